#include "app/gui/export/views.h"

#include "app/common/catalogue/modelscores.h"
#include "app/common/catalogue/tariffsjson.h"
#include "app/common/storage/files.h"
#include "app/common/tables/costtable.h"
#include "app/common/tables/modelstable.h"
#include "app/common/tables/rigstable.h"
#include "app/common/tables/tables.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/microbatchwords.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/working.h"
#include "app/gui/figures/costfigure.h"
#include "app/gui/figures/figures.h"
#include "app/gui/figures/pricefigure.h"
#include "app/gui/figures/strengthfigure.h"
#include "core/advice/rigsearch.h"

namespace rigfit {
namespace {

class Views {
public:
    Views(const Session& session, const Format& format, Theme theme, std::vector<Outcome> compared)
        : m_session(session), m_outcome(session.outcome()), m_format(format), m_colors(Colors::of(theme)),
          m_quality(session.catalogue().qualityTables()), m_quants(compareQuants(session.scenario(), session.sizer())),
          m_compared(std::move(compared))
    {
        if (m_compared.empty()) {
            std::ranges::copy_if(m_quants, std::back_inserter(m_compared),
                                 [&](const Outcome& quant) { return isComparedAtFirst(quant, session.scenario()); });
        }
    }

    Report of(View view) const
    {
        switch (view) {
        case View::Memory: return alone({memory()}, memoryTable(m_outcome, m_format));
        case View::Speed: return alone({speed()}, speedTable(m_outcome));
        case View::Users:
            return {.title = Tr::tr("Speed against users"), .figures = {load()}, .table = loadTable(m_outcome)};
        case View::Quants: return comparison(m_compared, m_quants);
        case View::Quality:
            return alone({quality(m_compared, m_quants)}, comparisonTable(m_compared, m_quality, m_format));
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

    Figure quality(std::span<const Outcome> outcomes, std::span<const Outcome> others) const
    {
        return qualityFigure(outcomes, others, m_quality, m_format, m_colors);
    }

    Report comparison(std::span<const Outcome> outcomes, std::span<const Outcome> others) const
    {
        std::vector figures{comparedMemoryFigure(outcomes, m_outcome.scenario, m_format, m_colors),
                            comparedSpeedFigure(outcomes, m_format, m_colors)};
        if (Figure measured = quality(outcomes, others); !measured.marks.empty())
            figures.push_back(std::move(measured));
        return alone(std::move(figures), comparisonTable(outcomes, m_quality, m_format));
    }

    Report pinned() const
    {
        const std::vector<Outcome> outcomes = m_session.pinnedOutcomes();
        return comparison(outcomes.empty() ? std::span(&m_outcome, 1) : std::span(outcomes), {});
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
                          joinedSentences({contextSentence(m_outcome), speedSentence(m_outcome)}),
                          recommendationSentence(recommend(m_outcome.scenario, m_session.sizer()), m_format)};
        if (const auto offer = microBatchOfferFor(m_outcome))
            report.summary << microBatchSentences(*offer, m_format);
        const Figure measured = quality(m_compared, m_quants);
        report.figures = {memory(), speed(), comparedMemoryFigure(m_compared, m_outcome.scenario, m_format, m_colors),
                          measured.marks.empty() ? comparedSpeedFigure(m_compared, m_format, m_colors) : measured};
        if (m_outcome.scenario.batch > 1) { // the page holds four, and the table has the figures of the last
            report.figures.pop_back();
            report.figures.insert(report.figures.begin() + 2, load());
        }
        report.table = comparisonTable(m_compared, m_quality, m_format);
        report.sections = {{Tr::tr("Assumptions"), assumptionsOf(m_outcome, m_format)},
                           {Tr::tr("Sources"), sourcesOf(m_outcome)}};
        return report;
    }

    const Session& m_session;
    const Outcome& m_outcome;
    Format m_format;
    Colors m_colors;
    std::span<const QualityTable> m_quality;
    std::vector<Outcome> m_quants;
    std::vector<Outcome> m_compared;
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
