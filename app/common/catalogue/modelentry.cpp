#include "app/common/catalogue/modelentry.h"

#include "app/common/wording/tr.h"

#include <QCollator>
#include <QDate>

#include <algorithm>

namespace rigfit {
namespace {

/// The name up to its first word with a digit: Gemma 4, Qwen3.5, Mistral Small 4.
std::string seriesOf(const ModelEntry& entry)
{
    return entry.name.substr(0, entry.name.find(' ', entry.name.find_first_of("0123456789")));
}

/// 0 for an unknown date.
int monthNumberOf(const ModelFacts& facts)
{
    const QDate first = QDate::fromString(qs(facts.releaseMonth() + "-01"), Qt::ISODate);
    return first.isValid() ? (12 * first.year()) + first.month() : 0;
}

} // namespace

void putCurrentFirst(std::vector<ModelEntry>& entries)
{
    constexpr int currentMonths = 12;
    std::map<std::string, int> seriesMonths;
    int newest = 0;
    for (const ModelEntry& entry : entries) {
        int& month = seriesMonths[seriesOf(entry)];
        month = std::max(month, monthNumberOf(entry.facts));
        newest = std::max(newest, month);
    }
    std::map<std::pair<Recency, std::string>, int> groupMonths;
    for (ModelEntry& entry : entries) {
        const int month = seriesMonths[seriesOf(entry)];
        const Recency ifDated = newest - month <= currentMonths ? Recency::Current : Recency::Earlier;
        entry.recency = month == 0 ? Recency::Undated : ifDated;
        int& ofGroup = groupMonths[{entry.recency, entry.group}];
        ofGroup = std::max(ofGroup, month);
    }

    // Each entry's keys are worked out once: a look-up by name pays for this sort.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    struct Ranked {
        std::tuple<Recency, int, std::string, int> rank;
        QString name;
        ModelEntry entry;
    };
    std::vector<Ranked> ranked;
    ranked.reserve(entries.size());
    for (const ModelEntry& entry : entries) {
        ranked.push_back({{entry.recency, -groupMonths[{entry.recency, entry.group}], nameKey(entry.group),
                           -seriesMonths[seriesOf(entry)]},
                          qs(entry.name),
                          entry});
    }
    std::ranges::sort(ranked, [&](const Ranked& one, const Ranked& other) {
        return one.rank == other.rank ? collator(one.name, other.name) : one.rank < other.rank;
    });
    std::ranges::transform(ranked, entries.begin(), &Ranked::entry);
}

} // namespace rigfit
