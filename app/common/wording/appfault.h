#pragma once

#include "core/base/problem.h"

namespace rigfit {

/// Why a file, an option or a job of the app was refused. Each comment names the values that come with the code.
enum class AppFault : std::uint8_t {
    Unexpected,          // what the exception says
    FileUnreadable,      // the system's reason
    FileUnwritable,      // the system's reason
    FileTooLarge,        // limit
    AmbiguousNumber,     // option, text
    OptionMissing,       // option
    OptionsConflict,     // option, option
    MoreValuesThanGpus,  // option, values, GPUs
    ShardMissing,        // file name
    DerivedModel,        // option, name, the catalogue's model
    UnknownRepository,   // option, name
    NoVisionTower,       //
    CommandModelUnknown, // name
    NotOurFormat,        // expected format
    NewerFormat,         // version
    WouldOverwrite,
    Cancelled,
};

std::error_code
make_error_code(AppFault fault); // NOLINT(readability-identifier-naming): std::error_code looks for this name

} // namespace rigfit

template <>
struct std::is_error_code_enum<rigfit::AppFault> : std::true_type {};
