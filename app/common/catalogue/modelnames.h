#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/base/namematcher.h"

namespace rigfit {

/// A model of the catalogue, as some other name tells it.
struct NamedModel {
    ModelPtr model;
    std::string quant;   ///< as the name spells it, for quantNamed(); empty if it has none
    bool isExact = true; ///< false for a fine-tune or another revision, which the user must be told of
};

Naming namingOf(const ModelEntry& entry);

/// The model and quant in the name of a file, folder, repository or Hub address, such as `models/Qwen3-8B-Q6_K.gguf` or
/// `Qwen/Qwen3-32B-AWQ`. Nothing is opened. Gives nothing rather than a model of another size.
std::optional<NamedModel> modelInName(std::string_view fileOrRepository, const Catalogue& catalogue);

/// The quant in the last part of a name that has one, whatever the model. Empty if there is none.
std::string quantInName(std::string_view fileOrRepository, bool isMlx);

/// `OWNER/NAME`, perhaps with `:QUANT`, or the address of a page of the Hub.
bool isOnTheHub(std::string_view name);

/// The one model that a name as people write it, a repository or an address means. Throws if that is not sure.
NamedModel modelCalled(const Detail& option, std::string_view name, const Catalogue& catalogue);

} // namespace rigfit
