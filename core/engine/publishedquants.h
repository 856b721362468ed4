#pragma once

#include "core/engine/quants.h"

namespace rigfit {

/// Throws if its quant is no variant of a known mix.
Quant publishedQuant(const PublishedFile& file);

bool loads(const EngineModel& engine, const PublishedFile& file);

/// The listed files of the model that the engine can fetch, by publisher and then largest first.
std::vector<Quant> publishedQuantsFor(const Model& model, const EngineModel& engine);

/// Takes the address of a listed file, any other `OWNER/REPOSITORY:QUANT`, and a publisher's own name such as
/// UD-Q4_K_XL, which is a listed file if there is one. Nothing for a plain mix's name. It does not ask what an engine
/// loads.
std::optional<Quant> findPublishedQuant(std::string_view name, const Model& model);

/// The same weights under another engine, or else the plain mix of a published file, if the engine has either.
std::optional<Quant> carriedOver(const Quant& quant, const Model& model, const EngineModel& engine);

/// The size of the language model's tensors in a published quant, whose plain mix takes `plain`.
Bytes publishedBytes(const Quant& quant, const Model& model, Bytes plain);

} // namespace rigfit
