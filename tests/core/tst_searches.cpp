#include "core/advice/modelsearch.h"
#include "core/advice/rigsearch.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

DevicePtr priced(Count gib, double bandwidth, std::optional<double> dollars)
{
    Device device = *card(gib, bandwidth).device;
    device.launchPriceUsd = dollars;
    return std::make_shared<const Device>(device);
}

} // namespace

class TestSearches : public QObject {
    Q_OBJECT

    Sizer m_sizer;

private Q_SLOTS:
    void rigsAreFilteredPricedAndRanked()
    {
        const std::vector devices{priced(24, 900, 1000), priced(48, 800, 5000), priced(80, 3000, std::nullopt)};
        const std::vector<Outcome> rigs = rigsThatHold(scenarioOf(llama70b()), devices);
        const RigSelection all = selectRigs(rigs, {.fewestCards = true}, {.hostPc = 500});
        QCOMPARE(all.rows.front().price, 2500.0);
        QVERIFY(all.rows.front().unbeaten && !all.rows[all.rows.size() - 2].unbeaten && !all.rows.back().price);

        QCOMPARE(selectRigs(rigs, {.leastSpeed = 500}, {}).binding, Binding::Speed);
        QCOMPARE(selectRigs(rigs, {.vendor = Vendor::Amd}, {}).binding, Binding::Memory);
        QCOMPARE(selectRigs(rigs, {.budget = 100}, {}).binding, Binding::Budget);
        QCOMPARE(selectRigs(rigs, {.budget = 2000}, {}).rows.size(), 1U);
        const RigSelection inDong = selectRigs(rigs, {.fewestCards = true}, {"VND", {{devices[1]->id, 9e7}}});
        QCOMPARE(std::ranges::count_if(inDong.rows, [](const RigRow& row) { return row.price.has_value(); }), 1);
    }

    void rigsIncludeOneGpuWithExpertsInRam()
    {
        const std::vector<Outcome> rigs =
            rigsThatHold(scenarioOf(gptOss120b(), {}, "MXFP4_MOE"), std::vector{card(16).device});
        QVERIFY(rigs.front().scenario.rig.gpus.size() == 1 && rigs.front().scenario.count(llamacpp::cpuMoeLayers) > 20);
        QVERIFY(rigs.back().scenario.rig.gpus.size() == 8 && !rigs.back().plan.layout.readsRam());
    }

    void modelsKeepTheRigAndContext()
    {
        const Scenario base = outcomeOf(llama8b(), card(16), 32'768).scenario;
        const std::vector<Outcome> rows = modelsFor(base, std::vector{llama8b(), gptOss120b()}, m_sizer);
        QCOMPARE(rows[0].scenario.quant().name, "Q6_K");
        QVERIFY(rows[1].plan.verdict() == Verdict::Fits && rows[1].scenario.context == base.context &&
                rows[1].scenario.rig == base.rig);
    }
};

QTEST_APPLESS_MAIN(TestSearches)
#include "tst_searches.moc"
