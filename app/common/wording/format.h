#pragma once

#include "core/base/names.h"

#include <QLocale>

#include <span>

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
    /// "91K": rounded down, so that it can be had.
    static QString roundTokens(Tokens value);
    /// "93,440 tokens", or "79,872 tokens (78K)" where that is exact.
    static QString exactTokens(Tokens value);
    static double billions(Count value) { return real(value) / 1e9; }
    /// "8.03B"
    static QString parameters(Count value);
    /// Without its unit, and with no more digits than a prediction deserves.
    static QString speed(double tokensPerSecond);
    /// "61–91"
    static QString speedRange(double low, double high);
    static QString percent(double value);
    /// "3,1", as llama.cpp takes them in any language.
    static QString shares(std::span<const double> values);

    /// To two significant digits, which is all that a prediction of a prompt deserves: "0.23", "1.2" or "1,700".
    static QString rough(double value);
    /// "0.70–3.0"
    static QString roughRange(double low, double high);
    /// "230 ms", "3.4 s", "25 min" or "2.5 h"
    static QString roughDuration(double seconds);
    /// "1.2–4.5 s", or "700 ms–3.0 s"
    static QString durationRange(double low, double high);
    /// With the digits to check a sum by: "12.50 ms" or "3.412 s".
    static QString duration(double seconds);

    bool operator==(const Format&) const = default;
};

} // namespace rigfit
