#pragma once

namespace rigfit {

/// To be called before any regular expression is used.
void prepareProcess();

} // namespace rigfit
