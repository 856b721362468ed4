#include "core/advice/quantcomparison.h"
#include "core/engine/request.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestQuantComparison : public QObject {
    Q_OBJECT

    Sizer m_sizer;

    std::string picksOf(const Scenario& scenario)
    {
        const QuantComparison comparison = compareQuants(scenario, {}, m_sizer);
        std::string picks;
        for (std::size_t index = 0; index < comparison.picks.size(); ++index)
            picks += quantPickNames[comparison.picks[index]] + ' ' + comparison.rows[index].scenario.quant().name + ';';
        return picks;
    }

    /// -1 where nothing was measured.
    static double figureOf(const std::vector<Outcome>& rows, const std::vector<QualityTable>& tables)
    {
        const auto quality = qualityOf(rows.front(), qualityTableFor(rows, tables));
        return quality ? quality->row->value : -1;
    }

    static Outcome llamaIn(const char* quant) { return Outcome(scenarioOf(llama8b(), {}, quant)); }

private Q_SLOTS:
    void picksFitAndAreFastEnough()
    {
        Scenario scenario = outcomeOf(llama8b(), card(24), 8192).scenario;
        QCOMPARE(picksOf(scenario), "recommended Q6_K;best-quality Q8_0;fastest IQ4_XS;");
        scenario.settings.set(demand::minSpeed, 5000);
        QCOMPARE(picksOf(scenario), "");
        QCOMPARE(picksOf(outcomeOf(gptOss120b(), card(80), 8192).scenario), "recommended MXFP4_MOE;");
        QCOMPARE(picksOf(outcomeOf(gptOss120b(), card(16), 8192).scenario), "");
    }

    void eachQuantPlacesItself()
    {
        const Scenario fixed = outcomeOf(llama70b(), card(24), 8192).scenario;
        const Scenario automatic = fixed.engine().placedAutomatically(fixed).value_or(fixed);
        std::map<std::string, Plan> plans;
        for (const Outcome& row : compareQuants(automatic, {}, m_sizer).rows)
            plans[row.scenario.quant().name] = row.plan;
        QVERIFY(plans["Q6_K"].layout.host.layers > plans["Q4_K_M"].layout.host.layers);
        QVERIFY(plans["Q6_K"].speed.expected < plans["Q4_K_M"].speed.expected);
    }

    void aRankingStandsInOnlyWithinOneModel()
    {
        const std::vector<QualityTable> tables{{.modelId = "ranked", .ranksOthers = true, .rows = {{"Q4_K_M", 0.03}}}};
        QCOMPARE(figureOf({llamaIn("Q4_K_M")}, tables), 0.03);
        QCOMPARE(figureOf({llamaIn("Q5_0")}, tables), -1);
        QCOMPARE(figureOf({Outcome(scenarioOf(gptOss120b()))}, tables), -1);
        Model other = *llama70b();
        other.id = "other";
        QCOMPARE(figureOf({llamaIn("Q4_K_M"), Outcome(scenarioOf(std::make_shared<const Model>(other)))}, tables), -1);
    }

    void aModelsOwnTableIsNotFilledFromAnother()
    {
        const std::vector<QualityTable> tables{
            {.modelId = llama8b()->id, .subject = QualitySubject::BlockTypes, .rows = {{"Q4_K", 0.5}, {"Q6_K", 0.1}}},
            {.modelId = "ranked", .ranksOthers = true, .rows = {{"Q4_K_M", 0.03}, {"Q8_0", 0.001}}}};
        QCOMPARE(figureOf({llamaIn("Q4_K_M"), llamaIn("Q6_K")}, tables), 0.5);
        QCOMPARE(figureOf({llamaIn("Q8_0"), llamaIn("Q4_K_M"), llamaIn("Q6_K")}, tables), -1);
        QVERIFY(!divergencesOf(llamaIn("Q6_K"), llamaIn("Q4_K_M"), tables));
    }

    void aPublishersFigureIsOfThatFileAlone()
    {
        const Outcome theirs = llamaIn("someone/Llama-GGUF:Q4_K_M");
        QualityTable table{.rows = {{"Q4_K_M", 0.02, "someone", theirs.plan.weights}}};
        QVERIFY(qualityOf(theirs, &table));
        QVERIFY(!qualityOf(llamaIn("Q4_K_M"), &table) && !qualityOf(llamaIn("other/Llama-GGUF:Q4_K_M"), &table));
        table.rows.front().size += mebibytes(200);
        QVERIFY(!qualityOf(theirs, &table));
    }

    void aFragileCacheIsSpared()
    {
        const Scenario scenario = outcomeOf(llama8b(), card(8), 32'768).scenario;
        std::vector<QualityTable> tables{
            {.modelId = llama8b()->id, .subject = QualitySubject::Cache, .rows = {{"q8_0", 0.005}}}};
        QCOMPARE(compareQuants(scenario, tables, m_sizer).recommendation.fix, FixKind::EightBitCache);
        tables.front().rows.front().value = 0.1;
        QVERIFY(compareQuants(scenario, tables, m_sizer).recommendation.outcome.scenario.cache == scenario.cache);
    }

    void aCacheHasAFigureOnlyWhereItWasMeasured()
    {
        std::vector<QualityTable> tables{
            {.modelId = llama8b()->id, .subject = QualitySubject::Cache, .rows = {{"q8_0", 0.1}}}};
        Scenario scenario = scenarioOf(llama8b());
        scenario.cache = {CacheType::Q8_0, CacheType::Q4_0};
        QVERIFY(!cacheQualityOf(scenario, tables));
        scenario.cache.values = CacheType::Q8_0;
        QVERIFY(cacheQualityOf(scenario, tables));
        tables.front().modelId = "other";
        QVERIFY(!cacheQualityOf(scenario, tables));
    }
};

QTEST_APPLESS_MAIN(TestQuantComparison)
#include "tst_quantcomparison.moc"
