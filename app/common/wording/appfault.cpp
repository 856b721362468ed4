#include "app/common/wording/appfault.h"

#include "app/common/wording/tr.h"

namespace rigfit {

namespace {

QString sentenceFor(AppFault fault)
{
    using enum AppFault;
    switch (fault) {
    case Unexpected: return Tr::tr("This failed in a way that RigFit did not expect: %1.");
    case FileUnreadable: return Tr::tr("The file cannot be read: %1.");
    case FileUnwritable: return Tr::tr("The file cannot be written: %1. Any earlier version of it is unchanged.");
    case FileTooLarge: return Tr::tr("The file is larger than the limit of %1.");
    case AmbiguousNumber:
        return Tr::tr("%1 cannot take “%2”: the point could mark decimals or thousands. Write it without the point.");
    case OptionMissing: return Tr::tr("%1 is needed as well.");
    case OptionsConflict: return Tr::tr("%1 and %2 cannot be used together.");
    case MoreValuesThanGpus: return Tr::tr("%1 takes one value for each GPU. Values given: %2; GPUs: %3.");
    case ShardMissing: return Tr::tr("The model is split into shards, and %1 is missing.");
    case DerivedModel:
        return Tr::tr("%1: “%2” is not in the catalogue. It may be a fine-tune or another revision of %3. Choose that "
                      "model, or give this one's config.json or GGUF file.");
    case UnknownRepository:
        return Tr::tr("%1: “%2” is neither a file nor a repository that the catalogue knows. Give its config.json or "
                      "GGUF file, or add it from Hugging Face in the window.");
    case NoVisionTower:
        return Tr::tr("This model describes no vision tower that RigFit can estimate. Give its mmproj file.");
    case CommandModelUnknown:
        return Tr::tr(
            "The command's model “%1” is neither on this machine nor in the catalogue. Give --model as well or, in the window, choose the model and paste the command without it.");
    case NotOurFormat: return Tr::tr("This is not a %1 file.");
    case NewerFormat: return Tr::tr("A newer RigFit wrote this file (format version %1). Update RigFit to open it.");
    case WouldOverwrite:
        return Tr::tr(
            "This file is damaged, newer or not a plan, so RigFit will not overwrite it. Choose another name.");
    case Cancelled: return Tr::tr("Cancelled.");
    }
    return {};
}

class AppFaults : public std::error_category {
public:
    const char* name() const noexcept override { return "rigfit app"; }
    std::string message(int code) const override { return sentenceFor(static_cast<AppFault>(code)).toStdString(); }
};

} // namespace

std::error_code make_error_code(AppFault fault)
{
    static const AppFaults category;
    return {static_cast<int>(fault), category};
}

} // namespace rigfit
