#include "core/base/jsonwriter.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;

namespace {

std::string written(const Json& json)
{
    JsonWriter out;
    out.value(json);
    return out.take();
}

} // namespace

class TestJsonWriter : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTreeIsLaidOutAsItIsPrinted()
    {
        const Json json{{"empty", Json::object()},
                        {"none", Json::array()},
                        {"nested", {{1, -2}, {{"a", nullptr}, {"b", {true, false}}}}},
                        {"numbers", {0.1, 0.0001, 1e-5, 100000.0, 1e15, 0.0, 2.0, -3.0, 9'007'199'254'740'993}},
                        {"a \"key\"\n", "tab\t, \\, \x1b[0m, 显卡"}};
        QCOMPARE(written(json), printJson(json));
    }

    void whatJsonCannotHoldIsReplaced()
    {
        QCOMPARE(written("cut \xE6\x98"), "\"cut \xEF\xBF\xBD\"");
        QCOMPARE(written(std::numeric_limits<double>::infinity()), "null");
    }

    void aNumberIsReadBackAsItWas()
    {
        for (const double number : {1e300, -2.2250738585072014e-308, 1e16, 1e-5, 0.1 + 0.2, 0.0}) {
            const Json read = Json::parse(written(number));
            QVERIFY(read.is_number_float() && read.get<double>() == number);
        }
    }

    void membersAndListsNest()
    {
        JsonWriter out;
        out.object([&] {
            out.member("bytes", gibibytes(8));
            out.key("gpus").objects(std::array{"a", "b"}, [&](const char* id) { out.member("id", id); });
            out.members(Json());
            out.members({{"more", 1.5}});
        });
        QCOMPARE(out.take(),
                 printJson(Json::parse(R"({"bytes": 8589934592, "gpus": [{"id": "a"}, {"id": "b"}], "more": 1.5})")));
    }
};

QTEST_APPLESS_MAIN(TestJsonWriter)
#include "tst_jsonwriter.moc"
