#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

#include <QString>

#include <span>

/// Which of the user's models are one and the same. Fine-tunes share a header, so what a model holds does not tell.
namespace rigfit {

/// From what the model holds and where it was read: a file's real path, or its address on the Hub.
std::string idOf(const Model& model, const QString& origin);

/// A model that was typed or pasted has no origin, and its name stands in for one.
ModelPtr identified(Model model);

/// A model from outside the catalogue as it is stored, with its id.
Json ownModelToJson(const Model& model);
ModelPtr ownModelFromJson(const Fields& fields);

/// A model that was just read, under the id and the name of the entry that its file has already, if any.
ModelPtr asEntryOf(std::span<const ModelPtr> entries, const ModelPtr& model);

/// The entry that a plan's copy of a model was made from. Without one it is the copy, under an id that no entry has.
ModelPtr originalOf(std::span<const ModelPtr> entries, const ModelPtr& copy);

} // namespace rigfit
