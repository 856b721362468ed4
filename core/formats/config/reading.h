#pragma once

#include "core/base/fields.h"
#include "core/formats/family.h"
#include "core/formats/parametercount.h"

#include <span>

namespace rigfit::config {

/// A config.json, with the part of it that describes the language model.
struct ConfigFile {
    Fields top;
    Fields written;
    std::string path; ///< of that part, for messages
    std::string modelType;
    std::string_view quantConfig;
    std::optional<ParameterCount> count;
};

/// What one reader made of a config.
struct Reading {
    Model model;
    std::vector<std::string> unexplained; ///< keys
    bool agreesWithCount = true;
};

/// `tied` overrules what the config and the reader's defaults say.
Reading readWith(const ConfigFile& file, const ConfigReader& reader, std::span<const FamilyPart> parts,
                 std::optional<bool> tied = {});

/// For a model of none of these families: the usual keys, or the family's rule that explains more of them.
Reading inferReading(const ConfigFile& file, std::span<const Family> known);

} // namespace rigfit::config
