#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/engine/scenario.h"

namespace rigfit {

/// What `OWNER/REPOSITORY:QUANT` or an Ollama tag stands for.
struct Download {
    ModelPtr model;
    Quant quant;
    const EngineModel* engine = nullptr; ///< Ollama for a tag, and else nothing
};

/// From resources/published. Empty for a model that has no list.
std::vector<PublishedFile> publishedFilesOf(const std::string& modelId);

/// Takes a listed tag, or a GGUF repository with any quant, also after `hf.co/`. With no quant, a repository gives
/// Q4_K_M or else its first file, as llama.cpp does. `NAME` is no tag here: Ollama reads it as `NAME:latest`.
/// One of `ownModels` that was read from the file overrules the list. Throws if only what follows the colon is unknown.
std::optional<Download> findDownload(std::string_view address, const Catalogue& catalogue,
                                     std::span<const ModelPtr> ownModels = {});

/// The one of the user's models that was read from this file, if any.
ModelPtr ownCopyOf(const PublishedFile& file, std::span<const ModelPtr> ownModels);

/// Every listed tag, with the id of its model. This reads no model.
std::vector<std::pair<std::string, PublishedFile>> ollamaTags();

/// Under the engine that the download asks for, unless `keepEngine`. An engine that cannot fetch a tag gets its plain
/// mix, or else its own default. Throws if the engine cannot load a repository's file.
Scenario withDownload(Scenario scenario, const Download& download, Sizer& sizer, bool keepEngine = false);

} // namespace rigfit
