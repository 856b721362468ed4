#include "app/common/machine/probes.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigfit {
namespace {

/// As CUDA reads its variable: indexes or the starts of UUIDs, in the order given, up to the first that names no card.
QList<QStringList> visibleCards(const QList<QStringList>& cards, const QString& mask)
{
    if (mask.isNull())
        return cards;
    QList<QStringList> visible;
    for (const QString& item : mask.split(u',')) {
        const QString name = item.trimmed();
        const auto card = std::ranges::find_if(cards, [&](const QStringList& fields) {
            return name.startsWith(u"GPU-") ? fields.last().startsWith(name) : fields.first() == name;
        });
        if (card == cards.end() || visible.contains(*card))
            break;
        visible << *card;
    }
    return visible;
}

} // namespace

Sighting probeNvidia(const Probes& probes, const QStringList& programs)
{
    Sighting seen;
    QString table;
    for (const QString& program : programs) {
        if (table.isEmpty() && !seen.timedOut)
            table = seen.outputOf(probes, program,
                                  {QStringLiteral("--query-gpu=index,name,memory.total,memory.free,uuid"),
                                   QStringLiteral("--format=csv,noheader,nounits")});
    }
    QList<QStringList> cards;
    for (const QString& line : table.split(u'\n')) {
        const QStringList fields = line.trimmed().split(QStringLiteral(", "));
        if (fields.size() >= 4 && parseNumber(fields[0].toStdString()))
            cards << fields;
    }
    const QList<QStringList> visible = visibleCards(cards, probes.visibleDevices);
    seen.hiddenGpus = static_cast<int>(cards.size() - visible.size());
    for (const QStringList& fields : visible)
        seen.gpus.push_back({fields[1], sizeIn(fields[2], mebibytes(1)), sizeIn(fields[3], mebibytes(1))});
    return seen;
}

} // namespace rigfit
