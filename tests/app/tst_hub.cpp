#include "app/common/wording/appfault.h"
#include "app/hub/hubclient.h"
#include "app/hub/hubfault.h"
#include "tests/support/appfixtures.h"
#include "tests/support/fakehub.h"
#include "tests/support/familycases.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

const QByteArray listing = "/api/models/me/tiny/tree/main?recursive=true";
const QByteArray modelPath = "/me/tiny/resolve/main/Tiny-Q8_0.gguf";

FakeHub::Handler always(int status, const QByteArray& body = {}, const QByteArray& headers = {})
{
    return [=](const FakeHub::Request&) { return FakeHub::answer(status, body, headers); };
}

} // namespace

class TestHub : public QObject {
    Q_OBJECT

    std::atomic_bool m_cancelled = false;
    HubRepository m_repository{"me/tiny"};
    GgufFile m_file = GgufFile::tiny().vocabulary(200'000); // a header of 3.7 MB
    QByteArray m_content = QByteArray::fromStdString(m_file.header()) + QByteArray(9'000'000, 'w');
    HubChoice m_choice{"Tiny-Q8_0.gguf", {{"Tiny-Q8_0.gguf", Bytes(m_content.size())}}};

    HubClient clientOf(const FakeHub& hub, int patienceMs = 20'000)
    {
        return {{hub.url(), "secret", hub.url(), false, std::chrono::milliseconds(patienceMs)}, m_cancelled};
    }

private Q_SLOTS:
    void readsIdsAndAddresses()
    {
        for (const char* text : {" me/tiny ", "hf.co/me/tiny:Q4_K_M", "https://huggingface.co/me/tiny/",
                                 "https://mirror.example/me/tiny/tree/main?x=1"})
            QCOMPARE(HubRepository::parse(text).id, "me/tiny");
        const HubRepository file =
            HubRepository::parse("https://huggingface.co/me/tiny/blob/v2/sub/a%20b.gguf?download=true");
        QVERIFY(file.revision == "v2" && file.file == "sub/a b.gguf");
        for (const char* text : {"tiny", "../..", "me/tiny/../other"})
            QVERIFY(failsWith(HubFault::BadName, [&] { HubRepository::parse(text); }));
    }

    void anAddressMeansItsTagAndNeverADraft()
    {
        std::vector<HubChoice> choices;
        for (const char* path : {"mtp-m-Q8_0.gguf", "MTP/m-F16.gguf", "m-draft-Q4_K_M.gguf", "m-MTP-Q2_K.gguf",
                                 "m-UD-Q8_0.gguf", "m-Q8_0.gguf", "BF16/m-BF16-00001-of-00002.gguf"})
            choices.push_back({path, {{path, Bytes(1)}}});
        const auto meant = [&](const char* address) {
            const auto index = meantChoice(choices, HubRepository::parse(address));
            return index ? choices[*index].path : QString();
        };
        QCOMPARE(meant("me/m"), "m-MTP-Q2_K.gguf");
        QCOMPARE(meant("me/m:latest"), "m-MTP-Q2_K.gguf");
        QCOMPARE(meant("hf.co/me/m:q8_0"), "m-Q8_0.gguf");
        QCOMPARE(meant("me/m:UD-Q8_0"), "m-UD-Q8_0.gguf");
        QCOMPARE(meant("me/m:BF16"), "BF16/m-BF16-00001-of-00002.gguf");
        QCOMPARE(meant("me/m:F16"), "");
        QCOMPARE(meant("me/m/blob/main/mtp-m-Q8_0.gguf"), "mtp-m-Q8_0.gguf");
        QCOMPARE(meant("me/m/blob/main/mmproj-F16.gguf"), "");
        choices.push_back({"m-Q4_K_M.gguf"});
        QCOMPARE(meant("me/m"), "m-Q4_K_M.gguf");
    }

    void findsTheTokenWhereTheHubsToolsDo()
    {
        const Home home;
        home.write("hf/token", "in-home");
        home.write("secret", "in-path");
        QProcessEnvironment environment;
        const auto tokenWith = [&](const char* variable, const char* value) {
            environment.insert(variable, value);
            return HubSettings::from(environment, home.path(), {}).token;
        };
        QCOMPARE(tokenWith("HF_HOME", "~/hf"), "in-home");
        QCOMPARE(tokenWith("HF_TOKEN_PATH", "~/secret"), "in-path");
        QCOMPARE(tokenWith("HUGGING_FACE_HUB_TOKEN", "older"), "older");
        QCOMPARE(tokenWith("HF_TOKEN", "newer"), "newer");
    }

    void aMirrorNeverGetsTheToken()
    {
        const Home home;
        home.write(".cache/huggingface/token", "from-file\n");
        FakeHub hub;
        FakeHub mirror;
        QProcessEnvironment environment;
        environment.insert("HF_ENDPOINT", hub.url().toString() + '/');
        const HubSettings settings = HubSettings::from(environment, home.path(), mirror.url().toString());
        mirror.routes[listing] = always(308, {}, "Location: " + hub.url().toEncoded() + listing);
        hub.routes[listing] = always(200, R"([{"path": "config.json", "size": 1}])");
        QCOMPARE(HubClient(settings, m_cancelled).list(m_repository).size(), 1U);
        QVERIFY(!mirror.requests.at(0).headers.contains("authorization"));
        QCOMPARE(hub.requests.at(0).headers["authorization"], "Bearer from-file");

        environment.insert("HF_HUB_OFFLINE", "true");
        QVERIFY(failsWith(HubFault::OfflineMode, [&] {
            HubClient(HubSettings::from(environment, home.path(), {}), m_cancelled).list(m_repository);
        }));
        QCOMPARE(hub.requests.size(), 1);
    }

    void listsRealSizesAcrossPages()
    {
        FakeHub hub;
        hub.routes[listing] = always(
            200,
            R"([{"type": "directory", "path": "q8"}, {"type": "file", "path": "q8/m-00001-of-00002.gguf", "size": 135, "lfs": {"size": 5000}},
            {"type": "file", "path": "mmproj-F16.gguf", "size": 1}, {"type": "file", "path": "config.json", "size": 9}])",
            "Link: </page2>; rel=\"next\"");
        hub.routes["/page2"] = always(
            200,
            R"([{"type": "file", "path": "q8/m-00002-of-00002.gguf", "size": 4000}, {"type": "file", "path": "m-Q2_K.gguf", "size": 3000}])");
        const std::vector<HubChoice> choices = clientOf(hub).list(m_repository);
        QCOMPARE(choices.size(), 3U);
        QVERIFY(choices[0].isConfig() && choices[1].size() == Bytes(3000) && choices[2].size() == Bytes(9000));

        hub.serve("/me/tiny/resolve/main/config.json", QByteArray::fromStdString(tinyConfig()));
        QVERIFY(clientOf(hub).fetch(m_repository, choices[0]).isExact());
        hub.serve("/api/models/me/tiny/revision/main?expand=safetensors", R"({"safetensors": {"total": 9000000}})");
        QVERIFY(!clientOf(hub).fetch(m_repository, choices[0]).isExact());
        const Model model = clientOf(hub).fetch(m_repository, choices[0]);
        QVERIFY(model.name == "tiny" && model.location == "me/tiny" && model.layers.size() == 4);
    }

    void mistralsParamsStandInForAMissingConfig()
    {
        FakeHub hub;
        hub.routes[listing] = always(200, R"([{"type": "file", "path": "params.json", "size": 9}])");
        hub.serve("/me/tiny/resolve/main/params.json", QByteArray::fromStdString(tinyParams()));
        const std::vector<HubChoice> choices = clientOf(hub).list(m_repository);
        QVERIFY(choices.size() == 1 && choices[0].isConfig());
        QCOMPARE(clientOf(hub).fetch(m_repository, choices[0]).parameters(), tiny::ends + 4 * tiny::llamaLayer);

        hub.routes[listing] =
            always(200, R"([{"path": "params.json", "size": 9}, {"path": "config.json", "size": 9}])");
        const std::vector<HubChoice> ofBoth = clientOf(hub).list(m_repository);
        QVERIFY(ofBoth.size() == 1 && ofBoth[0].path == "config.json");
    }

    void readsAHeaderInRangesAndKeepsTheTokenHome()
    {
        FakeHub hub;
        FakeHub storage;
        hub.routes[modelPath] = always(307, {}, "Location: /renamed");
        hub.routes["/renamed"] = always(302, {}, "Location: " + storage.url().toEncoded() + "/blob?signed=1");
        storage.serve("/blob?signed=1", m_content);
        QCOMPARE(clientOf(hub).fetch(m_repository, m_choice).parameters(), modelOf(tinyConfig())->parameters());
        QCOMPARE(storage.requests.size(), 2);
        QCOMPARE(storage.requests[1].headers["range"], "bytes=2097152-4194303");
        QCOMPARE(hub.requests.back().headers["authorization"], "Bearer secret");
        QVERIFY(!storage.requests[0].headers.contains("authorization") &&
                !storage.requests[1].headers.contains("authorization"));
    }

    void survivesAnIgnoredRange()
    {
        FakeHub hub;
        // It announces far more than it sends, so only a reader that stops in time succeeds.
        hub.routes[modelPath] = [this](const FakeHub::Request&) {
            return "HTTP/1.1 200 OK\r\nContent-Length: 40000000000\r\n\r\n" + m_content;
        };
        QCOMPARE(clientOf(hub).fetch(m_repository, m_choice).name, "Tiny");
    }

    void eachFailureHasItsOwnFault()
    {
        const std::vector<std::pair<FakeHub::Handler, std::error_code>> cases{
            {always(403, {}, "X-Error-Code: GatedRepo"), HubFault::Gated},
            {always(401, {}, "X-Error-Code: GatedRepo\r\nWWW-Authenticate: Bearer realm=\"x\""), HubFault::Gated},
            {always(401), HubFault::Missing},
            {always(404, {}, "X-Error-Code: RevisionNotFound"), HubFault::Missing},
            {always(401, {}, "X-Error-Message: Invalid credentials in Authorization header"), HubFault::BadToken},
            {always(429, {}, "RateLimit: \"api\";r=0;t=42"), HubFault::RateLimited},
            {always(503), HubFault::Failed},
            {always(200, "<html>Sign in to the Wi-Fi"), Fault::WebPage},
            {always(200, "[]"), HubFault::NoModel},
            {always(302, {}, "Location: " + listing), HubFault::BadRedirect},
            {[](const FakeHub::Request&) { return FakeHub::answer(200, QByteArray(5000, ' ')).chopped(100); },
             HubFault::CutOff},
        };
        for (const auto& [handler, fault] : cases) {
            FakeHub hub;
            hub.routes[listing] = handler;
            const auto error = errorOf([&] { clientOf(hub).list(m_repository); });
            QCOMPARE(error->code(), fault);
            QVERIFY(fault != HubFault::RateLimited || error->values().front() == Detail(Count{42}));
        }
    }

    void aStallEndsAndCanBeCancelled()
    {
        FakeHub hub;
        hub.routes[listing] = [](const FakeHub::Request&) { return QByteArray(); };
        QVERIFY(failsWith(HubFault::Stalled, [&] { clientOf(hub, 100).list(m_repository); }));
        hub.routes[listing] = [this](const FakeHub::Request&) {
            m_cancelled = true;
            return QByteArray();
        };
        QVERIFY(failsWith(AppFault::Cancelled, [&] { clientOf(hub).list(m_repository); }));
        m_cancelled = false;

        HubClient client = clientOf(hub);
        hub.close();
        QVERIFY(failsWith(HubFault::Unreachable, [&] { client.list(m_repository); }));
    }
};

QTEST_GUILESS_MAIN(TestHub)
#include "tst_hub.moc"
