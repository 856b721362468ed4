#include "tests/benchmarks/processes.h"

#include <QDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace rigfit::benchmarks {
namespace {

/// Strings as exec takes them.
class CStrings {
public:
    explicit CStrings(const QStringList& texts)
    {
        for (const QString& text : texts)
            m_bytes << text.toLocal8Bit();
        for (QByteArray& bytes : m_bytes)
            m_pointers.push_back(bytes.data());
        m_pointers.push_back(nullptr);
    }

    char* const* data() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char*> m_pointers;
};

/// QProcess forks, which from a process with a window would add a millisecond to each run.
void spawn(const fixtures::Home& home, const QStringList& words)
{
    const CStrings arguments(words);
    const CStrings environment({"HOME=" + home.path(), "XDG_RUNTIME_DIR=" + home.path(), "LC_ALL=C.UTF-8",
                                "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                                "XAUTHORITY=" + qEnvironmentVariable("XAUTHORITY")});
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, qPrintable(home.path()));
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, "errors", O_WRONLY | O_CREAT | O_APPEND, 0600);
    pid_t child = 0;
    int status = 1;
    if (posix_spawn(&child, *arguments.data(), &actions, nullptr, arguments.data(), environment.data()) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0)
        qFatal("%s failed: %s", qPrintable(words.join(' ')), home.read("errors").constData());
}

} // namespace

Process::Process(const fixtures::Home& home, const QString& line) : m_home(home), m_words(QProcess::splitCommand(line))
{
    m_words.front() = fixtures::programFile(m_words.front());
}

void Process::operator()() const
{
    spawn(m_home, m_words);
}

double Process::peakResidentMib() const
{
    spawn(m_home, QStringList{fixtures::programFile("peak-memory")} + m_words);
    return m_home.read("errors").trimmed().split('\n').back().toDouble();
}

} // namespace rigfit::benchmarks
