#include "app/gui/export/summary.h"

#include "app/common/tables/pinstable.h"
#include "app/common/tables/sidebyside.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/summarywords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/optionfigures.h"

#include <QDate>
#include <QLocale>

namespace rigfit {
namespace {

Figure decidingFigure(const Decision& decision, const Format& format, const Colors& colors)
{
    const Options& options = decision.options;
    const Measure measure = decision.arePins || decision.chosen > 0 ? decidingMeasure(options) : Measure::Speed;
    Figure figure = measureFigure(options, measure, format, colors);
    figure.subtitle = figure.footnote = QString(); // the table above it has them
    for (std::size_t index = 0; index < figure.bars.size(); ++index) {
        Bar& bar = figure.bars[index];
        const Lack lack = lackOf(options.rows[index]);
        if (lack == Lack::Memory && measure != Measure::Price)
            bar.totalLabel.clear();
        bar.emphasized = index == decision.chosen;
        figure.partColors[index] = bar.emphasized ? colors.weights : colors.overhead;
        bar.verdictLabel = lack == Lack::Nothing ? Tr::tr("Meets the need") : lackName(lack);
        bar.verdictColor = colors.verdict(lack == Lack::Nothing ? Verdict::Fits : Verdict::TooBig);
    }
    return figure;
}

} // namespace

Report summaryOf(const Decision& decision, const Market& market, const Format& format, const Colors& colors)
{
    const Options& options = decision.options;
    const RigRow& chosen = options.rows[decision.chosen];
    const QDate today = QDate::currentDate();

    std::vector<Table> tables = sideBySide(options, decision.chosen);
    tables.back().notes = {joinedSentences(
        {Tr::tr("Speeds and waits are estimates; measure once on the real machine before a large purchase."),
         pricesSentence(market, options.prices, today)})};
    return {
        .title = reportTitle(options),
        .subtitle = QLocale().toString(today, QLocale::LongFormat),
        .sections = {{Tr::tr("The need"), needSentences(options, decision.chosen)},
                     {.heading = Tr::tr("Recommendation"),
                      .paragraphs = {decision.sentence, resultSentence(chosen), qualityWarning(chosen)},
                      .voice = Section::Voice::Conclusion},
                     {.heading = Tr::tr("The options"), .tables = std::move(tables)},
                     {.heading = Tr::tr("What decides it"), .figures = {decidingFigure(decision, format, colors)}}}};
}

} // namespace rigfit
