#pragma once

#include "app/hub/hubrepository.h"
#include "core/base/units.h"

#include <optional>
#include <vector>

namespace rigfit {

/// A model that a repository offers: its config.json or params.json, or one GGUF file with all its shards.
struct HubChoice {
    QString path; ///< of the first shard
    std::vector<std::pair<QString, Bytes>> files;

    bool isConfig() const { return path == u"config.json" || path == u"params.json"; }
    Bytes size() const;
};

/// The choice that the address means: its file, its tag, or else the config, Q4_K_M or the smallest. A draft or a
/// next-token head is meant only if it is named. Nothing if no model has the tag, or is the GGUF file that it names.
std::optional<std::size_t> meantChoice(const std::vector<HubChoice>& choices, const HubRepository& repository);

} // namespace rigfit
