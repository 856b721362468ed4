#include "core/advice/decision.h"
#include "core/engine/request.h"
#include "core/plan/curves.h"
#include "core/plan/speedups.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

RigRow option(Count gib, double bandwidth, std::optional<double> price, const char* quant = "Q4_K_M")
{
    return {Outcome(scenarioOf(llama8b(), {card(gib, bandwidth)}, quant)), {.price = price}};
}

} // namespace

class TestDecision : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCheapestThatLacksNothingIsBest()
    {
        const std::vector options{option(4, 900, 100), option(24, 30, 200), option(24, 900, {}), option(24, 1800, 900),
                                  option(24, 900, 500)};
        QVERIFY(lackOf(options[0]) == Lack::Memory && lackOf(options[1]) == Lack::Speed);
        QCOMPARE(bestOption(options), 4U);
        QCOMPARE(bestOption(std::span(options).first(3)), 2U);
        QCOMPARE(bestOption(std::span(options).first(2)), 1U);
    }

    void atOnePriceMoreBitsWin()
    {
        QCOMPARE(bestOption(std::vector{option(24, 900, 500), option(24, 900, 500, "Q8_0")}), 1U);
    }

    void anEasierNeedOrTwoBitsDoNotWinByBeingCheap()
    {
        RigRow larger = option(24, 900, 900);
        larger.outcome.scenario.context = Tokens(16'384);
        QCOMPARE(bestOption(std::vector{option(24, 900, 500), larger}), 1U);
        QCOMPARE(bestOption(std::vector{option(24, 900, 500, "IQ2_XXS"), option(24, 900, 900)}), 1U);
        larger.outcome.scenario.context = larger.outcome.scenario.trainedContext() * 2;
        QVERIFY(lackOf(larger) == Lack::Training);
    }

    void aLongWaitIsALack()
    {
        Scenario scenario = option(24, 900, 500).outcome.scenario;
        scenario.settings.set(demand::maxFirstToken, Outcome(scenario).service().firstToken.expected * 0.9);
        QVERIFY(lackOf({Outcome(scenario), {}}) == Lack::Wait);
    }

    void aPlanThatCrawlsIsOfferedWhatKeepsItOnTheGpu()
    {
        Sizer sizer;
        Scenario scenario = placingItself(scenarioOf(llama8b(), {card(16, 450)}));
        QVERIFY(speedUpsFor(Outcome(scenario), sizer).empty());
        scenario.context = Tokens(131'072);
        const Outcome crawl(scenario);
        const std::vector<Fix> offers = speedUpsFor(crawl, sizer);
        QVERIFY(crawl.plan.standing == Standing::FitsWithRam && !offers.empty());
        for (const Fix& offer : offers) {
            QVERIFY(offer.outcome.plan.standing == Standing::Fits);
            QVERIFY(paceOf(offer.outcome).each.expected > paceOf(crawl).each.expected);
            QVERIFY(scenario.engine().placesItself(offer.outcome.scenario));
        }
    }
};

QTEST_GUILESS_MAIN(TestDecision)
#include "tst_decision.moc"
