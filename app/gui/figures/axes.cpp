#include "app/gui/figures/axes.h"

#include "app/common/wording/format.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

QString tickLabel(double value, double step)
{
    return Format::number(value, std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9))));
}

} // namespace

Axis linearAxis(const QString& title, double most)
{
    constexpr double mostIntervals = 7;
    most = std::max(most, 1e-3);
    const double decade = std::pow(10, std::floor(std::log10(most / mostIntervals)));
    double step = decade;
    for (const double multiple : {2, 5, 10}) {
        if (most / step > mostIntervals)
            step = multiple * decade;
    }
    const auto intervals = static_cast<int>(std::ceil(most / step));
    Axis axis{title, 0, intervals * step};
    for (int tick = 0; tick <= intervals; ++tick)
        axis.ticks.push_back({tick * step, tickLabel(tick * step, step)});
    return axis;
}

Axis contextAxis(ContextRange range)
{
    Axis axis{Tr::tr("Context length (tokens)"), contextPosition(range.first), contextPosition(range.last)};
    for (auto power = static_cast<int>(std::ceil(axis.least)); power <= axis.most; ++power)
        axis.ticks.push_back({static_cast<double>(power), Format::tokens(Tokens(Count{1} << power))});
    return axis;
}

double contextPosition(Tokens context)
{
    return std::log2(context.real());
}

Axis usersAxis(Count last)
{
    Axis axis{Tr::tr("Users at once"), 0, usersPosition(last)};
    for (Count users = 1; users <= last; users *= 2)
        axis.ticks.push_back({usersPosition(users), Format::count(users)});
    return axis;
}

double usersPosition(Count users)
{
    return std::log2(real(users));
}

Count usersAt(double position)
{
    return std::llround(std::exp2(position));
}

Axis logAxis(const QString& title, double least, double most)
{
    constexpr double clearance = 0.12; // decades
    Axis axis{title, std::log10(least) - clearance, std::log10(most) + 2 * clearance};
    const bool wide = axis.most - axis.least > 2.6;
    for (auto power = static_cast<int>(std::floor(axis.least)); power <= axis.most; ++power) {
        for (const double multiple : wide ? std::vector{1.0} : std::vector{1.0, 2.0, 5.0}) {
            const double value = multiple * std::pow(10, power);
            if (const double position = std::log10(value); position >= axis.least && position <= axis.most)
                axis.ticks.push_back({position, tickLabel(value, value)});
        }
    }
    return axis;
}

} // namespace rigfit
