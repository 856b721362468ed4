#pragma once

#include <QCoreApplication>

/// One translation context for the whole product, so that a phrase is translated once.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    /// With a count. English needs no translator for anything else, and so no application to install one in.
    static QString tr(const char* text, std::nullptr_t, int count);
};

namespace rigfit {

inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace rigfit
