#include "app/common/machine/probes.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rigfit {

std::optional<QString> outputOfProgram(const QString& program, const QStringList& arguments,
                                       std::chrono::milliseconds timeout)
{
    // Left to itself, Windows would also run one from the current folder, which may be that of a downloaded plan.
    const QString path = QStandardPaths::findExecutable(program);
    if (path.isEmpty())
        return QString();
    QProcess process;
    process.start(path, arguments, QIODevice::ReadOnly);
    if (process.waitForFinished(static_cast<int>(timeout.count())))
        return process.exitCode() == 0 ? QString::fromUtf8(process.readAllStandardOutput()) : QString();
    const bool timedOut = process.error() == QProcess::Timedout;
    process.kill();
    process.waitForFinished();
    return timedOut ? std::nullopt : std::optional(QString());
}

QString Sighting::outputOf(const Probes& probes, const QString& program, const QStringList& arguments)
{
    const auto output = probes.run(program, arguments);
    timedOut = timedOut || !output;
    return output.value_or(QString()).trimmed();
}

std::optional<Bytes> sizeIn(const QString& text, Bytes unit)
{
    const auto number = leadingNumber(text.toStdString());
    if (!number || number->value < 0 || number->value * unit.real() > limits::memory.real())
        return std::nullopt;
    return unit.scaled(number->value);
}

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption)
        .match(text)
        .captured(1);
}

} // namespace rigfit
