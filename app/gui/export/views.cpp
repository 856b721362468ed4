#include "app/gui/export/views.h"

#include "app/common/catalogue/modelscores.h"
#include "app/common/catalogue/tariffsjson.h"
#include "app/common/storage/files.h"
#include "app/common/tables/costtable.h"
#include "app/common/tables/modelstable.h"
#include "app/common/tables/quanttables.h"
#include "app/common/tables/rigstable.h"
#include "app/common/tables/tables.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/microbatchwords.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/working.h"
#include "app/gui/figures/costfigure.h"
#include "app/gui/figures/figures.h"
#include "app/gui/figures/pricefigure.h"
#include "app/gui/figures/quantfigures.h"
#include "app/gui/figures/strengthfigure.h"
#include "core/advice/rigsearch.h"

namespace rigfit {
namespace {

class Views {
public:
    Views(const Session& session, const Format& format, Theme theme, std::vector<Outcome> compared)
        : m_session(session), m_outcome(session.outcome()), m_format(format), m_colors(Colors::of(theme)),
          m_quality(session.catalogue().qualityTables(session.scenario().model())),
          m_quants(compareQuants(session.scenario(), m_quality, session.sizer())), m_compared(std::move(compared))
    {
        if (m_compared.empty()) {
            std::ranges::copy_if(m_quants.rows, std::back_inserter(m_compared),
                                 [&](const Outcome& quant) { return m_quants.isLeading(quant); });
        }
        m_charted = widestFirst(m_compared);
    }

    Report of(View view) const
    {
        switch (view) {
        case View::Memory: return alone({memory()}, memoryTable(m_outcome, m_format));
        case View::Speed: return alone({speed()}, speedTable(m_outcome));
        case View::Users:
            return {.title = Tr::tr("Speed against users"), .figures = {load()}, .table = loadTable(m_outcome)};
        case View::Quants: return quants();
        case View::Quality: return alone({quality()}, quantsTable(m_quants, m_compared, m_format));
        case View::Pinned: return pinned();
        case View::Rigs: return rigs();
        case View::Models: return models();
        case View::Cost: return cost();
        default: return whole();
        }
    }

private:
    static Report alone(std::vector<Figure> figures, Table table)
    {
        return {.title = figures.front().title,
                .subtitle = figures.front().subtitle,
                .figures = figures,
                .table = std::move(table)};
    }

    Figure memory() const { return memoryFigure(m_outcome, m_format, m_colors); }
    Figure speed() const { return speedFigure(m_outcome, m_session.measurementsOnCurve(), m_colors); }
    Figure load() const { return loadFigure(m_outcome, m_colors); }

    Figure quality() const { return qualityFigure(m_charted, m_quants.rows, m_quants.quality, m_format, m_colors); }

    /// Those that have something to show.
    std::vector<Figure> comparedFigures(std::span<const Outcome> outcomes, Figure measured) const
    {
        std::vector<Figure> figures;
        for (const MemorySide side : memorySidesOf(outcomes))
            figures.push_back(comparedMemoryFigure(outcomes, side, m_outcome.scenario, m_format, m_colors));
        if (Figure speeds = comparedSpeedFigure(outcomes, m_format, m_colors); !speeds.curves.empty())
            figures.push_back(std::move(speeds));
        if (!measured.marks.empty())
            figures.push_back(std::move(measured));
        return figures;
    }

    Report quants() const
    {
        Report report = alone(comparedFigures(m_charted, quality()), quantsTable(m_quants, m_compared, m_format));
        report.summary = quantAdviceLines(m_quants, m_quality, m_format);
        return report;
    }

    Report pinned() const
    {
        std::vector<Outcome> outcomes = m_session.pinnedOutcomes();
        if (outcomes.empty())
            outcomes.push_back(m_outcome);
        const QualityTable* table = m_session.catalogue().qualityTableOf(outcomes);
        return alone(comparedFigures(outcomes, qualityFigure(outcomes, {}, table, m_format, m_colors)),
                     comparisonTable(outcomes, table, m_format));
    }

    Report rigs() const
    {
        const RigQuery query{.scenario = m_outcome.scenario,
                             .filter = {.fewestCards = true},
                             .prices = m_session.library().activePrices()};
        const Market& market = m_session.catalogue().market();
        const RigAdvice advice = adviseRigs(query, m_session.devices(), market, m_session.sizer());
        Report report =
            alone({priceFigure(advice, query, market, m_colors)}, rigsTable(advice, query, market, m_format));
        report.summary = rigAdviceLines(advice, query);
        return report;
    }

    Report models() const
    {
        const RankedModels ranked =
            rankModels(modelsFor(m_outcome.scenario, m_session.catalogue().models(), m_session.sizer()));
        return alone({strengthFigure(ranked, m_outcome, m_colors)},
                     modelsTable(ranked, m_outcome, publishedScores(), m_format));
    }

    Report cost() const
    {
        const Catalogue& catalogue = m_session.catalogue();
        const Prices prices = m_session.library().activePrices();
        const Scenario& scenario = m_outcome.scenario;
        const Costs costs =
            costsOf(m_outcome, machineOf(scenario, catalogue.market(), prices), builtInTariffs(catalogue), prices,
                    inputsFor(m_session.library().costInputs, scenario, prices.currency));
        return {.title = Tr::tr("Buy, rent or use an API?"),
                .figures = {costFigure(costs, m_colors)},
                .table = costTable(costs)};
    }

    Report whole() const
    {
        Report report{.title = scenarioName(m_outcome), .subtitle = settingsLine(m_outcome)};
        report.summary = {verdictLine(m_outcome, m_format),
                          joinedSentences({contextSentence(m_outcome), speedSentence(m_outcome),
                                           cacheQualitySentence(m_outcome.scenario, m_quality)}),
                          quantAdviceLines(m_quants, m_quality, m_format).front()};
        if (const auto offer = microBatchOfferFor(m_outcome))
            report.summary << microBatchSentences(*offer, m_format);
        const std::vector<Figure> compared = comparedFigures(m_charted, quality());
        report.figures = {memory(), speed(), compared.front()};
        if (m_outcome.scenario.batch > 1) // the page holds four, and the table has the figures of the last
            report.figures.insert(report.figures.begin() + 2, load());
        else if (compared.size() > 1)
            report.figures.push_back(compared.back());
        report.table = quantsTable(m_quants, m_compared, m_format);
        report.sections = {{Tr::tr("Assumptions"), assumptionsOf(m_outcome, m_format)},
                           {Tr::tr("Sources"), sourcesOf(m_outcome)}};
        return report;
    }

    const Session& m_session;
    const Outcome& m_outcome;
    Format m_format;
    Colors m_colors;
    std::span<const QualityTable> m_quality;
    QuantComparison m_quants;
    std::vector<Outcome> m_compared;
    std::vector<Outcome> m_charted; ///< those, widest first
};

} // namespace

void exportView(const QString& path, View view, const Session& session, const Format& format, const ExportStyle& style,
                std::vector<Outcome> compared)
{
    const FileType type = fileTypeOf(path);
    const Report report = Views(session, format, style.theme, std::move(compared)).of(view);
    if (type == FileType::Csv)
        writeFile(path, toCsv(report.table));
    else if (type == FileType::Markdown)
        writeMarkdown(path, report, style);
    else
        writeFile(path, encode(view == View::Report ? pageOf(report, style.theme) : drawingOf(report.figures, style),
                               type, style.scale));
}

} // namespace rigfit
