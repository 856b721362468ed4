#include "core/advice/ownership.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;
using enum CostInput;

namespace {

constexpr double days = 365.25 / 12;

RentalOffer rentedCard(const char* id, Count gib, double bandwidth, double usdPerHour)
{
    Device device = *card(gib, bandwidth).device;
    device.id = id;
    return {std::make_shared<const Device>(device), usdPerHour};
}

QString rented(const Outcome& own, const std::vector<RentalOffer>& offers, double hourlyRequests = 1)
{
    QStringList names;
    for (const Rental& rental : cheapestRentals(own, offers, hourlyRequests)) {
        const std::vector<Gpu>& gpus = rental.outcome.scenario.rig.gpus;
        names << QString("%1 %2").arg(gpus.size()).arg(gpus.front().device->id.c_str());
    }
    return names.join(", ");
}

Costs smallCosts(const CostInputs& given, const Prices& prices = {}, Count gib = 24)
{
    const Outcome outcome = outcomeOf(llama8b(), card(gib), 8192);
    const Tariffs tariffs{{rentedCard("big", 48, 1000, 0.5)}, {{outcome.scenario.model().id, {1, 4}}}};
    return costsOf(outcome, {.price = prices.fromUsd(3600), .watts = 500}, tariffs, prices, given);
}

} // namespace

class TestOwnership : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWayCostsWhatItsInputsSay()
    {
        const Costs costs = smallCosts({{Requests, 200}, {Hours, 10}, {Idle, 20}, {KwhPrice, 0.3}, {ApiCached, 50}});
        const double seconds = costs.outcome.service().seconds();
        const double busyHours = 200 * seconds / 3600;
        const double electricity = (busyHours + 0.2 * (10 - busyHours)) * 0.5 * 0.3 * days;
        const double api = 200 * days * (2048 + 0.5 * 5632 + 512 * 4) / 1e6;
        QCOMPARE(costs.line(Way::Own)->at(200), 100 + electricity);
        QCOMPARE(costs.line(Way::Own)->end, 10 * 3600 / seconds);
        QCOMPARE(costs.line(Way::Rent)->at(200), 0.5 * 10 * days);
        QCOMPARE(costs.line(Way::Api)->at(200), api);
        QCOMPARE(costs.cheapest()->way, Way::Api);
        QCOMPARE(costs.paybackMonths().value_or(0), 3600 / (api - electricity));
    }

    void electricityStopsAtTheHoursThatItIsOn()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.batch = 8;
        const Costs costs = costsOf(Outcome(scenario), {.price = 0, .watts = 1000}, {}, {}, {{KwhPrice, 1}});
        const CostLine& own = costs.lines.front();
        QVERIFY(own.levelFrom < own.end);
        QCOMPARE(own.at(own.end), 8 * days);
        QCOMPARE(costs.requests(), 800.0);
    }

    void paybackNeedsAPriceASavingAndTheCapacity()
    {
        QVERIFY(!smallCosts({{Price, 0}}).paybackMonths());
        QCOMPARE(smallCosts({{Requests, 1}}).paybackMonths(), CostLine::endless);
        const Costs flooded = smallCosts({{Requests, 1e6}});
        QVERIFY(!flooded.paybackMonths());
        QCOMPARE(flooded.cheapest()->way, Way::Api);
    }

    void linesCrossOnlyWhereBothServe()
    {
        const std::vector<CostLine> lines{{.way = Way::Own, .fixed = 100, .slope = 0.1, .levelFrom = 100, .end = 500},
                                          {.way = Way::Rent, .fixed = 300, .end = 1000},
                                          {.way = Way::Api, .slope = 0.5}};
        const std::vector<Crossing> crossings = crossingsOf(lines);
        QCOMPARE(crossings.size(), 2U);
        QCOMPARE(crossings[0].requests, 220.0);
        QVERIFY(crossings[0].cheaperBelow == Way::Api && crossings[0].cheaperAbove == Way::Own);
        QCOMPARE(crossings[1].requests, 600.0);

        std::vector<std::pair<Way, double>> starts;
        for (const Lead& lead : leadsOf(lines))
            starts.emplace_back(lead.way, lead.from);
        QVERIFY((starts == std::vector<std::pair<Way, double>>{
                               {Way::Api, 0}, {Way::Own, 220}, {Way::Api, 500}, {Way::Rent, 600}, {Way::Api, 1000}}));
    }

    void theRentalIsTheCheapestThatIsFastEnough()
    {
        const Outcome own = outcomeOf(llama70b(), card(80), 8192);
        const std::vector offers{rentedCard("slow", 80, 100, 0.1), rentedCard("small", 16, 900, 0.2),
                                 rentedCard("fast", 80, 3000, 2)};
        QCOMPARE(rented(own, offers), "4 small");
        QCOMPARE(rented(own, offers, 1e6), "4 small, 1 fast");
        QCOMPARE(rented(own, {offers.front()}), "");
    }

    void owningDoesNotWinJustBecauseOneRentalIsFull()
    {
        const Tariffs tariffs{{rentedCard("slow", 24, 400, 0.1), rentedCard("fast", 24, 2000, 0.15)}};
        const auto costsAt = [&](double requests) {
            return costsOf(outcomeOf(llama8b(), card(24), 8192), {.price = 3600, .watts = 500}, tariffs, {},
                           {{Requests, requests}});
        };
        const Costs light = costsAt(10);
        QCOMPARE(light.inputs.at(Rent), 0.1);
        QVERIFY(light.line(Way::Rent)->end < light.line(Way::Own)->end);
        QCOMPARE(leadsOf(light.allLines).size(), 1U);
        QCOMPARE(costsAt(light.line(Way::Own)->end).inputs.at(Rent), 0.15);
    }

    void theSameCardsAreRentedIfNoDearer()
    {
        const RentalOffer same = rentedCard("same", 24, 1000, 0.3);
        const Outcome own = outcomeOf(llama8b(), gpuOf(same.device), 8192);
        QCOMPARE(rented(own, {rentedCard("other", 24, 1000, 0.3), same}), "1 same");
        QCOMPARE(rented(own, {same, rentedCard("other", 24, 1000, 0.29)}), "1 other");
    }

    void aMacsEngineGivesWayOnRentedCards()
    {
        const Outcome own(scenarioOf(llama8b(), {mac(32)}, "MLX4", engineNamed("", "mlx")));
        QCOMPARE(rented(own, {rentedCard("big", 48, 1000, 0.5)}), "1 big");
    }

    void whatHasNoPriceHasNoLine()
    {
        QVERIFY(smallCosts({}, {.currency = "VND"}).lines.empty());
        QCOMPARE(smallCosts({{ApiInput, 1}, {ApiOutput, 2}}, {.currency = "VND"}).lines.size(), 1U);
        QVERIFY(!smallCosts({}, {}, 4).line(Way::Own));
        const Costs inYuan = smallCosts({}, {.currency = "CNY", .perUsd = 7});
        for (const CostLine& line : smallCosts({}).lines)
            QCOMPARE(inYuan.line(line.way)->at(100), 7 * line.at(100));
    }

    void aKeptPriceStaysWithItsRigAndCurrency()
    {
        const Scenario one = scenarioOf(llama8b());
        KeptCostInputs kept;
        for (const CostInput input : {Price, Months, Watts})
            kept[scopeOf(input, one, "USD")][input] = 12;
        QCOMPARE(inputsFor(kept, one, "USD").size(), 3U);
        QVERIFY((inputsFor(kept, one, "EUR") == CostInputs{{Months, 12}, {Watts, 12}}));
        QVERIFY((inputsFor(kept, withGpus(one, {card(24), card(24)}), "USD") == CostInputs{{Months, 12}}));
    }
};

QTEST_APPLESS_MAIN(TestOwnership)
#include "tst_ownership.moc"
