#pragma once

#include <QCoreApplication>

#include <optional>

namespace rigfit {

/// Qt's application, which takes a tenth of an estimate to start. A command in English has no use for it.
class LazyApplication {
public:
    LazyApplication(int count, char** words) : m_count(count), m_words(words) {}

    void start();
    QStringList arguments();

private:
    int m_count;
    char** m_words;
    std::optional<QCoreApplication> m_application;
};

} // namespace rigfit
