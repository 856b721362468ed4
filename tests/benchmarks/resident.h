#pragma once

#include <QFile>

#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/// The most that this process has had resident, from Linux's /proc.
inline double peakResidentMib()
{
    const QByteArray field = "VmHWM:";
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field) + field.size()).simplified().split(' ').front().toDouble() / 1024;
}

/// What is allocated now. Resident memory would hide growth that fits in what was freed earlier.
inline double heapMib()
{
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return std::numeric_limits<double>::quiet_NaN();
#endif
}
