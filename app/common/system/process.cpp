#include "app/common/system/process.h"

#include <QByteArray>

namespace rigfit {

void prepareProcess()
{
#ifdef __MINGW32__
    // Qt gives each thread a stack for compiled patterns, as a thread_local. MinGW fails in destroying it when the
    // thread ends, and leaves a lock held for which the program's exit then waits for ever.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

} // namespace rigfit
