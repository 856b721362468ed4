#include "app/common/catalogue/tariffsjson.h"
#include "app/gui/application.h"
#include "app/gui/tabs/costpanel.h"
#include "app/gui/widgets/numberfield.h"
#include "tests/support/desk.h"

#include <QSignalSpy>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

NumberField* typeInto(const CostPanel& panel, const char* name, const QString& text)
{
    auto* field = panel.findChild<NumberField*>(name);
    field->selectAll();
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    return field;
}

QString settledTitle(const CostPanel& panel)
{
    return QTest::qWaitFor([&] { return !panel.isSearching(); }) ? panel.findChild<ChartView*>()->figure().title
                                                                 : QString();
}

QStringList costOfSmall(const QStringList& more)
{
    return QStringList{"cost", "--model", "llama-3.1-8b", "--gpu", "rtx-3060-12gb"} + more;
}

} // namespace

class TestCost : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void everyTariffIsDatedAndOfTheCatalogue()
    {
        const Catalogue catalogue;
        const Tariffs tariffs = builtInTariffs(catalogue);
        QVERIFY(tariffs.rentals.size() > 50 && tariffs.apis.size() > 50);
        for (const RentalOffer& offer : tariffs.rentals)
            QVERIFY(offer.usdPerHour > 0 && offer.date.size() == 10 && !offer.provider.empty());
        for (const auto& [id, offer] : tariffs.apis) {
            const auto entries = catalogue.modelEntries();
            QVERIFY2(std::ranges::count(entries, id, &ModelEntry::id) == 1, id.c_str());
            QVERIFY(offer.usdOutput > 0 && offer.date.size() == 10 && !offer.source.empty());
        }
    }

    void theCommandTakesEveryInput()
    {
        const Home home;
        QStringList options{"--json"};
        for (const std::string_view name : costInputNames.spellings)
            options << "--" + QString::fromStdString(std::string(name)).replace('_', '-') << "12";
        const Json json = home.json(costOfSmall(options));
        for (const CostInput input : costInputNames.values())
            QVERIFY(json["inputs"][costInputNames[input]] == (Json{{"value", 12.0}, {"given", true}}));
        QCOMPARE(json["ways"][1]["monthly"].get<double>(), 12 * 365.25);
        const auto least =
            std::ranges::min_element(json["ways"], {}, [](const Json& way) { return way["monthly"].get<double>(); });
        QVERIFY(json["cheapest"] == (*least)["way"]);

        for (const QStringList& bad : {QStringList{"--hours", "25"}, {"--months", "0"}, {"--price", "1.500"}})
            QCOMPARE(home.run("rigfit-cli", costOfSmall(bad)).status, 2);
    }

    void theCommandSaysWhatItAssumesAndLacks()
    {
        const Home home;
        const QString text = home.run("rigfit-cli", costOfSmall({})).out;
        for (const char* part :
             {"an API is cheapest", "Assumed: Requests a day 100", "expect to pay more", "median of"})
            QVERIFY2(text.contains(part), part);
        QVERIFY(home.run("rigfit-cli", costOfSmall({"--currency", "VND"})).out.contains("exchange rate"));
        QVERIFY(home.run("rigfit-cli", costOfSmall({"--csv"})).out.contains("Write-off (months)"));
        QVERIFY(home.run("rigfit-cli", {"cost", "--model", "gemma-3-1b"}).out.contains("No API price"));
    }

    void theViewIsExported()
    {
        const Home home;
        QCOMPARE(home.run("rigfit", {"--view", "cost", "--export", "cost.md"}).status, 0);
        QVERIFY(home.read("cost.md").contains("requests a day") && !QImage(home.path("cost-chart-1.png")).isNull());
    }

    void thePanelFollowsAndRemembers()
    {
        const Home home;
        Desk desk(home);
        desk.session.useModel(desk.session.findModel("llama-3.1-8b"));
        CostPanel panel(desk.session, desk.preferences);
        panel.resize(900, 480);
        panel.show();
        QVERIFY(settledTitle(panel).startsWith("At 100 requests a day, an API"));
        QCOMPARE(panel.findChild<NumberField*>("cost_months")->placeholderText(), "36");

        typeInto(panel, "cost_requests", "250");
        typeInto(panel, "cost_kwh_price", "0");
        const NumberField* price = typeInto(panel, "cost_price", "0");
        QVERIFY(settledTitle(panel).startsWith("At 250 requests a day, owning"));
        const QSignalSpy refusals(&desk.session, &Session::refused);
        QCOMPARE(typeInto(panel, "cost_hours", "25")->text(), "");
        QCOMPARE(refusals.size(), 1);
        QVERIFY(Desk(home).session.library().costInputs == desk.session.library().costInputs);

        desk.session.useGpus({desk.session.catalogue().gpuNamed("rtx-a6000")});
        QVERIFY(settledTitle(panel).startsWith("At 250 requests a day, an API") && price->text().isEmpty());
        typeInto(panel, "cost_requests", "");
        QVERIFY(settledTitle(panel).startsWith("At 100 "));
        for (const Language language : languageCodes.values()) {
            desk.preferences.setLanguage(language);
            QVERIFY(!settledTitle(panel).isEmpty());
            QCoreApplication::processEvents();
            QCOMPARE(panel.size(), QSize(900, 480));
        }
    }
};

QTEST_MAIN(TestCost)
#include "tst_cost.moc"
