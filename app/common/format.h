#pragma once

#include "core/base/names.h"

#include <QLocale>

namespace rigfit {

enum class SizeUnit : std::uint8_t { GiB, GB };
constexpr Names<SizeUnit, 2> sizeUnitNames{{"GiB", "GB"}};

/// How figures are written, in the current language. Everything that a user sees goes through here.
struct Format {
    SizeUnit unit = SizeUnit::GiB;

    QString unitName() const;
    double inUnit(Bytes bytes) const;
    Bytes fromUnit(double amount) const;
    /// "4.58", in the unit.
    QString amount(Bytes bytes) const;
    /// "4.58 GiB", or "63 MiB" where that says more.
    QString size(Bytes bytes) const;
    /// "4.58 GiB (4,912,898,304 bytes)"
    QString exactSize(Bytes bytes) const;

    static QString number(double value, int decimals = 0);
    /// With no more decimals than it needs.
    static QString plain(double value);
    static QString count(Count value);
    /// "32K" where that is exact, and "93,440" where not.
    static QString tokens(Tokens value);
    /// "8.03B"
    static QString parameters(Count value);
    /// Without its unit, and with no more digits than a prediction deserves.
    static QString speed(double tokensPerSecond);
    /// "61–91"
    static QString speedRange(double low, double high);
    static QString percent(double value, int decimals = 0);

    /// "3 s" or "2 min"
    static QString roughDuration(double seconds);

    bool operator==(const Format&) const = default;
};

/// A count as people type it in any of the three languages: 32768, 32,768, 32.768, 32K or 1,5K.
std::optional<double> typedTokens(const QString& text);

/// A number with a decimal point or a decimal comma. Only the language's own mark groups thousands.
std::optional<double> typedNumber(const QString& text);

} // namespace rigfit
