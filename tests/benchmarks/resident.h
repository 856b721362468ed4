#pragma once

#include <QFile>

/// A figure of Linux's /proc/self/status, such as VmRSS, in MiB.
inline double residentMib(const QByteArray& field)
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field) + field.size() + 1).simplified().split(' ').front().toDouble() / 1024;
}
