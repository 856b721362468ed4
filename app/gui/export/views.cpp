#include "app/gui/export/views.h"

#include "app/common/catalogue/modelscores.h"
#include "app/common/catalogue/tariffsjson.h"
#include "app/common/storage/files.h"
#include "app/common/tables/costtable.h"
#include "app/common/tables/modelstable.h"
#include "app/common/tables/pinoptions.h"
#include "app/common/tables/pinstable.h"
#include "app/common/tables/quanttables.h"
#include "app/common/tables/rigstable.h"
#include "app/common/tables/tables.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/costwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/microbatchwords.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/summarywords.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/working.h"
#include "app/gui/export/markdown.h"
#include "app/gui/export/pages.h"
#include "app/gui/export/summary.h"
#include "app/gui/figures/costfigure.h"
#include "app/gui/figures/figures.h"
#include "app/gui/figures/optionfigures.h"
#include "app/gui/figures/pricefigure.h"
#include "app/gui/figures/quantfigures.h"
#include "app/gui/figures/strengthfigure.h"
#include "core/advice/rigsearch.h"

namespace rigfit {
namespace {

Costs costsFor(const Outcome& outcome, const Session& session)
{
    const Catalogue& catalogue = session.catalogue();
    const Prices prices = session.library().activePrices();
    return costsOf(outcome, session.library().machineFor(outcome.scenario, catalogue.market(), prices),
                   builtInTariffs(catalogue), prices,
                   inputsFor(session.library().costInputs, outcome.scenario, prices.currency));
}

Section costSection(const Costs& costs, const Colors& colors)
{
    Section section{.heading = Tr::tr("Buy, rent or use an API?"),
                    .figures = {costFigure(costs, colors)},
                    .tables = {costTable(costs)}};
    section.tables.front().notes = {std::exchange(section.figures.front().footnote, {})};
    return section;
}

class Views {
public:
    Views(const Session& session, const Outcome& outcome, const Format& format, Theme theme,
          std::vector<Outcome> compared)
        : m_session(session), m_outcome(outcome), m_format(format), m_colors(Colors::of(theme)),
          m_quality(session.catalogue().qualityTables(outcome.scenario.model())),
          m_quants(compareQuants(outcome.scenario, m_quality, session.sizer())), m_compared(std::move(compared))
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
        case View::Memory: return alone(memory(), memoryTable(m_outcome, m_format));
        case View::Speed: return alone({speed()}, speedTable(m_outcome));
        case View::Users: return alone({load()}, loadTable(m_outcome));
        case View::Quants: return quants();
        case View::Quality: return alone({quality()}, quantsData());
        case View::Pinned: return pinned();
        case View::Rigs: return rigs();
        case View::Models: return models();
        default: return cost();
        }
    }

    /// What a report says of one plan after its summary. Each part states its scenario once, for all of its charts.
    Section part(ReportPart which, const QString& name) const
    {
        Section section = which == ReportPart::Quants ? quants().sections.front() : detail(name);
        if (which == ReportPart::Quants) {
            section.heading = Tr::tr("Which quant");
            section.paragraphs.prepend(section.tables.front().title);
            if (section.figures.size() > 2)
                section.figures.erase(section.figures.begin() + 1, section.figures.end() - 1);
        }
        for (Figure& figure : section.figures)
            figure.subtitle.clear();
        return section;
    }

    std::vector<Section> smallPrint() const
    {
        const auto sectionOf = [](const QString& heading, const QStringList& lines) {
            return Section{.heading = heading, .paragraphs = lines, .voice = Section::Voice::SmallPrint};
        };
        return {sectionOf(Tr::tr("Terms"), plainTerms()),
                sectionOf(Tr::tr("Assumptions"), assumptionsOf(m_outcome, m_format)),
                sectionOf(Tr::tr("Sources"), sourcesOf(m_outcome))};
    }

    Table quantsData() const { return quantsTable(m_quants, m_compared, m_format); }

private:
    static Report alone(const std::vector<Figure>& figures, const Table& table, const QStringList& summary = {})
    {
        return {.title = figures.front().title,
                .subtitle = figures.front().subtitle,
                .sections = {{.paragraphs = summary, .figures = figures, .tables = {table}}},
                .data = table};
    }

    std::vector<Figure> memory() const
    {
        std::vector<MemorySide> sides = memorySidesOf(std::span(&m_outcome, 1));
        std::ranges::sort(sides);
        std::vector<Figure> figures(sides.size());
        std::ranges::transform(sides, figures.begin(),
                               [&](MemorySide side) { return memoryFigure(m_outcome, side, m_format, m_colors); });
        return figures;
    }

    Figure speed() const
    {
        const bool isThePlan = m_outcome.scenario == m_session.scenario();
        return speedFigure(m_outcome, isThePlan ? m_session.measurementsOnCurve() : std::vector<Measurement>(),
                           m_colors);
    }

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
        return alone(comparedFigures(m_charted, quality()), quantsData(),
                     quantAdviceLines(m_quants, m_quality, m_format));
    }

    Report pinned() const
    {
        std::vector<Pin> pins = m_session.pins();
        if (pins.empty())
            pins.push_back({m_outcome.scenario});
        const Options options = optionsOf(pins, m_session.catalogue().market(), m_session.library(), m_format);
        std::vector<Figure> figures;
        for (const Measure measure : measureNames.values())
            figures.push_back(measureFigure(options, measure, m_format, m_colors));
        return alone(figures, pinsTable(options, m_session.catalogue().qualityTableOf(options.outcomes()), m_format),
                     pins.size() > 1 ? QStringList{choiceSentence(options)} : QStringList());
    }

    Report rigs() const
    {
        const RigQuery query = usualRigQuery(m_outcome.scenario, m_session);
        const Market& market = m_session.catalogue().market();
        const RigAdvice advice = adviseRigs(query, m_session.devices(), market, m_session.sizer());
        return alone({priceFigure(advice, query, market, m_colors)}, rigsTable(advice, query, market, m_format),
                     rigAdviceLines(advice, query));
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
        const Costs costs = costsFor(m_outcome, m_session);
        return alone({costFigure(costs, m_colors)}, costTable(costs));
    }

    Section detail(const QString& name) const
    {
        Section section{
            .heading = Tr::tr("“%1” in detail").arg(name),
            .paragraphs = {scenarioLine(m_outcome),
                           joinedSentences({verdictSentence(m_outcome, m_format), contextSentence(m_outcome)}),
                           joinedSentences(
                               {speedSentence(m_outcome), cacheQualitySentence(m_outcome.scenario, m_quality)})},
            .figures = memory()};
        section.paragraphs.removeAll(QString());
        if (const auto offer = microBatchOfferFor(m_outcome))
            section.paragraphs << microBatchSentences(*offer, m_format);
        section.figures.push_back(speed());
        if (m_outcome.scenario.batch > 1)
            section.figures.push_back(load());
        return section;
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

Report reportOf(const ExportChoice& choice, const Session& session, const Format& format, Theme theme)
{
    if (choice.view != View::Report)
        return Views(session, session.outcome(), format, theme, choice.compared).of(choice.view);

    const Decision decision = decisionOf(session, format);
    Report report = summaryOf(decision, session.catalogue().market(), format, Colors::of(theme));
    // The detail is of what is recommended, unless that is another machine than the one plan's.
    const std::vector<RigRow>& rows = decision.options.rows;
    const std::size_t place =
        decision.arePins || rows[decision.chosen].rig() == rows.front().rig() ? decision.chosen : 0;
    const Outcome& outcome = rows[place].outcome;
    const bool isThePlan = outcome.scenario == session.scenario();
    const Views views(session, outcome, format, theme, isThePlan ? choice.compared : std::vector<Outcome>());
    std::vector<Section> later;
    for (const ReportPart part : choice.parts) {
        if (part == ReportPart::Sources) {
            std::ranges::move(views.smallPrint(), std::back_inserter(later));
        } else if (part == ReportPart::Cost) {
            const Costs costs = costsFor(rows[decision.chosen].outcome, session);
            if (costs.line(Way::Own) == nullptr || costs.lines.size() < 2) // there is nothing to compare
                continue;
            later.push_back(costSection(costs, Colors::of(theme)));
            if (rows[decision.chosen].machine.price > 0.0)
                report.sections.push_back(
                    {Tr::tr("Without buying"),
                     {joinedSentences(
                         {Tr::tr(
                              "If the data may leave our hands, the machine can be rented, or the model used as an online service (an API)."),
                          costConclusion(costs)})}});
        } else {
            later.push_back(views.part(part, decision.options.names[static_cast<qsizetype>(place)]));
        }
    }
    if (!later.empty())
        later.front().startsPage = true;
    std::ranges::move(later, std::back_inserter(report.sections));
    report.data = (isThePlan ? views : Views(session, session.outcome(), format, theme, choice.compared)).quantsData();
    return report;
}

Drawing drawingOf(const Report& report, View view, const ExportStyle& style)
{
    return view == View::Report ? pagesOf(report, style) : drawingOf(report.figures(), style);
}

void exportView(const QString& path, const ExportChoice& choice, const Session& session, const Format& format,
                const ExportStyle& style)
{
    const FileType type = fileTypeOf(path);
    const Report report = reportOf(choice, session, format, style.theme);
    if (type == FileType::Csv)
        writeFile(path, toCsv(report.data));
    else if (type == FileType::Markdown)
        writeMarkdown(path, report, style);
    else
        writeFile(path, encode(drawingOf(report, choice.view, style), type, style.scale));
}

} // namespace rigfit
