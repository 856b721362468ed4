#include "app/common/system/process.h"

#include <QByteArray>

namespace rigfit {

void prepareProcess()
{
    // Our patterns meet too little text to repay compiling to machine code. And Qt then keeps a thread_local, which
    // MinGW fails to destroy when a thread ends, leaving a lock held that the program's exit waits for.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace rigfit
