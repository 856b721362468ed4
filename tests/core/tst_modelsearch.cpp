#include "core/advice/modelranking.h"
#include "core/engine/request.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

ModelPtr changed(const ModelPtr& model, const std::function<void(Model&)>& change)
{
    Model copy = *model;
    change(copy);
    return std::make_shared<const Model>(std::move(copy));
}

ModelPtr scored(const ModelPtr& model, const std::string& id, std::optional<Strength> strength)
{
    return changed(model, [&](Model& copy) {
        copy.id = id;
        copy.facts.strength = strength;
    });
}

QString idsOf(const RankedModels& ranked)
{
    QStringList ids;
    for (const Outcome& row : ranked.rows)
        ids << QString::fromStdString(row.scenario.model().id);
    return ids.join(' ');
}

Scenario on(Count gib, double bandwidth = 1000)
{
    return scenarioOf(llama8b(), {card(gib, bandwidth)});
}

} // namespace

class TestModelSearch : public QObject {
    Q_OBJECT

    Sizer m_sizer;

    RankedModels ranked(const Scenario& base, const std::vector<ModelPtr>& models, const ModelFilter& filter = {})
    {
        return rankModels(modelsFor(base, models, m_sizer), filter);
    }

    Outcome advised(const Scenario& base, const ModelPtr& model) { return ranked(base, {model}).rows.at(0); }

private Q_SLOTS:
    void usableModelsLeadAndOnlyFirmTiersArePicked()
    {
        const std::vector models{scored(llama8b(), "unscored", {}), scored(llama70b(), "crawls", {{1, 155, true}}),
                                 scored(llama8b(), "boasts", {{1, 150, false}}),
                                 scored(llama8b(), "weak", {{5, 120, true}}),
                                 scored(llama8b(), "firm", {{3, 140, true}})};
        const RankedModels all = ranked(on(12, 400), models);
        QCOMPARE(idsOf(all), "firm boasts weak unscored crawls");
        QVERIFY(all.picks == std::vector{ModelPick::Strongest});
        QVERIFY(shortfallsOf(all.rows.back()) == std::vector{Shortfall::Speed});
        QCOMPARE(ranked(on(12, 400), models, {.onlyUsable = true}).rows.size(), 4U);
        QVERIFY(ranked(on(12, 400), {models[0], models[2]}).picks.empty());
    }

    void picksAreTheStrongestTheFastestNearItAndOneOnTheGpu()
    {
        const ModelPtr experts = scored(gptOss120b(), "experts", {{1, 150, true}});
        const ModelPtr dense = scored(qwen27b(), "dense", {{2, 146, true}});
        const RankedModels three = ranked(on(24), {scored(llama8b(), "small", {{2, 143, true}}), dense, experts});
        QCOMPARE(idsOf(three), "experts small dense");
        QVERIFY(three.picks == std::vector({ModelPick::Strongest, ModelPick::Fastest, ModelPick::OnGpu}));
        QVERIFY(ranked(on(24), {scored(llama8b(), "weak", {{4, 130, true}}), dense}).picks.size() == 1);
    }

    void aTwoBitFileYieldsToFourBitsOfTheSameTier()
    {
        const RankedModels both = ranked(
            on(28), {scored(llama70b(), "squeezed", {{2, 147, true}}), scored(qwen27b(), "whole", {{2, 143, true}})});
        QCOMPARE(idsOf(both), "whole squeezed");
        QVERIFY(shortfallsOf(both.rows[1]).empty() && both.rows[1].scenario.sized->bitsPerWeight() < 3);
        QCOMPARE(rankedTier(both.rows[1]), 3);
    }

    void shortfallsNameTheContextTheMemoryAndTheWait()
    {
        Scenario longer = on(80);
        longer.context = Tokens(16'384);
        QVERIFY(shortfallsOf(advised(longer, modelOf(tinyConfig()))) == std::vector{Shortfall::Context});
        QVERIFY(shortfallsOf(advised(scenarioOf(llama8b(), {mac(16)}), llama70b())) == std::vector{Shortfall::Memory});
        longer.settings.set(demand::maxFirstToken, 0.1);
        QVERIFY(shortfallsOf(advised(longer, llama70b())) == std::vector{Shortfall::Speed});
    }

    void aListedFileOfTheRecommendedWidthIsPreferred()
    {
        const ModelPtr listed = changed(llama8b(), [](Model& model) {
            model.published = {{.address = "me/L-GGUF:Q8_0", .quant = "Q8_0", .size = Bytes(8'540'000'000)},
                               {.address = "l:8b-q6_K", .quant = "Q6_K", .size = Bytes(6'600'000'000)},
                               {.address = "me/L-GGUF:Q6_K", .quant = "Q6_K", .size = Bytes(6'600'000'000)}};
        });
        QCOMPARE(advised(on(24), listed).scenario.quant().spec(), "me/L-GGUF:Q6_K");
        const ModelPtr narrow = changed(llama8b(), [](Model& model) {
            model.published = {{.address = "me/L-GGUF:Q4_K_M", .quant = "Q4_K_M", .size = Bytes(4'920'000'000)}};
        });
        QCOMPARE(advised(on(24), narrow).scenario.quant().spec(), "me/L-GGUF:Q4_K_M");
        QCOMPARE(advised(scenarioOf(llama8b(), {card(24)}, "Q4_K_M", Engine::Ollama), listed).scenario.quant().spec(),
                 "l:8b-q6_K");
    }

    void anUnlistedFileIsOfAUsualQuant()
    {
        for (Count gib = 24; gib <= 48; gib += 2)
            QVERIFY2(isUsual(*advised(on(gib), llama70b()).scenario.sized), qPrintable(QString::number(gib)));
    }

    void automaticPlacementDoesNotHideAFileThatStaysOnTheGpu()
    {
        const Outcome row = advised(Engine::LlamaCpp.placedAutomatically(on(32)).value(), llama70b());
        QVERIFY(shortfallsOf(row).empty() && row.scenario.sized->bitsPerWeight() < 4);
    }

    void filtersNeedEveryAbility()
    {
        const std::vector models{
            changed(scored(llama8b(), "agent", {}), [](Model& model) { model.facts.hasCodingScore = true; }),
            changed(scored(llama8b(), "both", {}),
                    [](Model& model) { model.facts.abilities = {{Ability::Coding, true}, {Ability::Vision, true}}; }),
            scored(llama8b(), "neither", {})};
        QCOMPARE(idsOf(ranked(on(24), models, {{Ability::Coding}})), "agent both");
        QCOMPARE(idsOf(ranked(on(24), models, {{Ability::Coding, Ability::Vision}})), "both");
    }

    void anotherRigOpensOnlyFirmlyStrongerModels()
    {
        const std::vector models{
            scored(llama8b(), "today", {{3, 140, true}}), scored(qwen27b(), "middle", {{2, 145, true}}),
            scored(qwen27b(), "peer", {{3, 141, true}}), scored(qwen27b(), "boasts", {{1, 150, false}}),
            scored(llama70b(), "best", {{1, 149, true}})};
        ModelGate gate(on(8, 300), models, m_sizer);
        QVERIFY(gate.openedBy(on(8, 900).rig).empty());
        QVERIFY(gate.openedBy(on(20).rig) == std::vector{models[1]});
        QVERIFY(gate.openedBy(on(80).rig) == std::vector({models[4], models[1]}));
    }
};

QTEST_APPLESS_MAIN(TestModelSearch)
#include "tst_modelsearch.moc"
