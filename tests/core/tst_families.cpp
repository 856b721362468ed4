#include "core/formats/config/configreader.h"
#include "core/formats/family.h"
#include "core/formats/modeljson.h"
#include "tests/support/familycases.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestFamilies : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sizesItsCase_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(familyCases()); ++index)
            QTest::newRow(familyCases()[index].name.c_str()) << index;
    }

    void sizesItsCase()
    {
        QFETCH(int, index);
        const FamilyCase& wanted = familyCases()[index];
        const ModelPtr model = modelOf(wanted.config);
        QCOMPARE(model->family, wanted.architecture);
        QCOMPARE(model->parameters(), wanted.parameters);
        QVERIFY2(model->isExact() == wanted.exact, "Read each key that matters, and list the others in Family::parts");

        Scenario scenario = scenarioOf(model);
        scenario.context = Tokens(tiny::context);
        const Memory total = plan(scenario).usage.total();
        QCOMPARE(total.kv.count(), wanted.cacheBytes);
        QCOMPARE(total.state.count(), wanted.stateBytes);

        const Json stored = parseJson(printJson(modelToJson(*model)));
        QVERIFY(modelFromJson(Fields(stored)) == *model);
    }

    void everyReaderHasACase()
    {
        std::set<std::string, std::less<>> architectures;
        std::set<std::string, std::less<>> types;
        for (const FamilyCase& each : familyCases()) {
            const Json config = Json::parse(each.config);
            architectures.insert(each.architecture);
            types.insert(config.value("model_type", ""));
            types.insert(config.value("/text_config/model_type"_json_pointer, ""));
        }
        QStringList missing;
        for (const Family& family : families()) {
            if (!architectures.contains(family.architecture))
                missing << QString::fromStdString(std::string(family.architecture));
            for (const ConfigReader& reader : family.readers) {
                if (std::ranges::none_of(reader.modelTypes, [&](auto type) { return types.contains(type); }))
                    missing << QString::fromStdString(std::string(reader.modelTypes.front()));
            }
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join(' ')));
    }
};

QTEST_APPLESS_MAIN(TestFamilies)
#include "tst_families.moc"
