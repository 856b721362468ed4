#include "app/cli/lazyapplication.h"

#include <span>

namespace rigfit {

void LazyApplication::start()
{
    if (!m_application)
        m_application.emplace(m_count, m_words);
}

QStringList LazyApplication::arguments()
{
#ifdef Q_OS_WIN // where main's own are in a code page
    start();
    return QCoreApplication::arguments();
#else
    QStringList arguments;
    for (const char* word : std::span(m_words, m_count))
        arguments << QString::fromLocal8Bit(word);
    return arguments;
#endif
}

} // namespace rigfit
