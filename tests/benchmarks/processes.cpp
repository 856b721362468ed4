#include "tests/benchmarks/timing.h"
#include "tests/support/appfixtures.h"

#include <QTextStream>

namespace rigfit::benchmarks {
namespace {

/// Runs a program as a new user, on this display, and gives what it printed.
QByteArray run(const fixtures::Home& home, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

} // namespace

void report(const QString& what, double value, const QString& against, double reference, const char* unit)
{
    const double ratio = value / reference;
    const QString shown = ratio < 0.2 ? "1/" + QString::number(1 / ratio, 'f', 0) : QString::number(ratio, 'f', 2);
    QTextStream(stdout) << "| " << what << " | " << QString::number(value, 'g', 3) << ' ' << unit << " | " << against
                        << " | " << QString::number(reference, 'g', 3) << ' ' << unit << " | " << shown << " |\n";
}

double compareWithLlamaCpp(const QString& llamaFitParams, const QString& gguf)
{
    const fixtures::Home home;
    const auto times = medians(
        21, {[&] {
                 run(home, PROGRAMS_FOLDER "/rigfit-cli", {"estimate", "--model", gguf, "--gpu", "rtx-4090", "--json"});
             },
             [&] { run(home, llamaFitParams, {"-m", gguf, "-c", "8192", "--fit-print", "on"}); }});
    report("`rigfit-cli estimate` on the GGUF file", times[0], "`llama-fit-params`", times[1]);
    for (const QString line : {"rigs --model gpt-oss-120b", "models --gpu rtx-3060-12gb"}) {
        const auto search = [&] { run(home, PROGRAMS_FOLDER "/rigfit-cli", line.split(' ')); };
        report("`rigfit-cli " + line + '`', medians(21, {search}).front(), "`llama-fit-params`", times[1]);
    }
    return times[1];
}

void compareFirstPaint()
{
    const fixtures::Home home;
    for (const char* language : {"en", "zh_CN", "vi"}) {
        double resident = 0;
        const auto times = medians(
            51,
            {[&] {
                 resident =
                     run(home, PROGRAMS_FOLDER "/first-paint-rigfit", {"--language", language}).trimmed().toDouble();
             },
             [&] { run(home, PROGRAMS_FOLDER "/first-paint-empty", {}); }});
        report(QString("First paint, %1 (%2 MiB resident)").arg(language).arg(resident, 0, 'f', 0), times[0],
               "an empty Qt Charts window", times[1]);
    }
}

} // namespace rigfit::benchmarks
