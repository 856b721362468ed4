#include "app/common/catalogue/example.h"
#include "app/common/catalogue/publishedfiles.h"
#include "app/common/storage/scenariojson.h"
#include "app/common/wording/working.h"
#include "core/engine/publishedquants.h"
#include "tests/support/appfixtures.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <set>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestPublished : public QObject {
    Q_OBJECT

    Scenario scenarioFor(const char* address)
    {
        return withDownload(exampleScenario(m_catalogue, m_sizer), findDownload(address, m_catalogue).value(), m_sizer);
    }

    Home m_home;
    Catalogue m_catalogue;
    Sizer m_sizer;

private Q_SLOTS:
    void everyListedFileHasOneAddressAndAKnownMix()
    {
        std::set<std::string> addresses;
        for (const ModelPtr& model : m_catalogue.models()) {
            for (const Quant& quant : publishedQuantsFor(*model, Engine::Ollama))
                QVERIFY2(quant.file->isListed() && addresses.insert(nameKey(quant.spec())).second,
                         quant.spec().c_str());
        }
        for (const auto& [id, tag] : ollamaTags())
            QVERIFY2(m_catalogue.findModel(id) && addresses.contains(nameKey(tag.address)), tag.address.c_str());
    }

    void anAddressGivesModelQuantAndEngine()
    {
        const Scenario tag = scenarioFor("Qwen3:30B");
        QVERIFY(tag.model().id == "qwen3-30b-a3b" && &tag.engine() == &Engine::Ollama);
        QCOMPARE(tag.trainedContext(), Tokens(262'144));
        QCOMPARE(scenarioFor("qwen3:30b-rigfit"), tag);
        QCOMPARE(scenarioFor("hf.co/unsloth/qwen3-4b-gguf").quant().spec(), "unsloth/Qwen3-4B-GGUF:Q4_K_M");
        QCOMPARE(scenarioFor("unsloth/Qwen3-4B-GGUF:UD-Q5_K_M").sized->basis(), WeightsBasis::Estimated);
        QVERIFY(!findDownload("qwen3", m_catalogue) && !findDownload("nobody/Unheard-Of-GGUF:Q4_0", m_catalogue));
        QVERIFY(failsWith(Fault::UnknownName, [&] { scenarioFor("qwen3:31b"); }));
        QCOMPARE(scenarioFor("someone/Qwen3-8B-GGUF:Q6_K").quant().spec(), "someone/Qwen3-8B-GGUF:Q6_K");
        QVERIFY(failsWith(Fault::UnknownName, [&] { scenarioFor("unsloth/Qwen3-4B-GGUF:Q9"); }));
        QVERIFY(m_home.json({"estimate", "--model", "qwen3:30b", "--engine", "llama.cpp"})["weights_basis"] ==
                "computed");
    }

    void theUsersOwnFileOverrulesTheList()
    {
        Model file = *llama8b();
        file.container = Container::Gguf;
        const auto resolved = [&](const char* name, const char* location, const char* address) {
            file.name = name;
            file.location = location;
            const std::array own{std::make_shared<const Model>(file)};
            return findDownload(address, m_catalogue, own).value().quant.kind;
        };
        const char* const address = "unsloth/Qwen3-4B-GGUF:Q4_K_M";
        QCOMPARE(resolved("x", "/models/unsloth/Qwen3-4B-Q4_K_M.gguf", address), Quant::Kind::Stored);
        QCOMPARE(resolved("x", "/models/other/Qwen3-4B-Q4_K_M.gguf", address), Quant::Kind::Published);
        QCOMPARE(resolved("qwen3:8b", "/blobs/sha256-1", "qwen3:8b"), Quant::Kind::Stored);
    }

    void aPlanKeepsAFileThatTheListDrops()
    {
        const Scenario scenario = scenarioFor("gemma4:e4b");
        Json json = scenarioToJson(scenario, m_catalogue, Paths::FileNamesOnly);
        QCOMPARE(scenarioFromJson(Fields(json), m_catalogue, m_sizer), scenario);
        json["published"]["address"] = "gemma4:withdrawn";
        const Scenario opened = scenarioFromJson(Fields(json), m_catalogue, m_sizer);
        QVERIFY(opened.sized->file == scenario.sized->file && opened.quant().spec() == "gemma4:withdrawn");
        json["published"]["address"] = "gemma4:e4b\nRUN";
        QVERIFY(failsWith(Fault::KeyInvalid, [&] { scenarioFromJson(Fields(json), m_catalogue, m_sizer); }));
    }

    void aRowsOptionsGiveItsFileAndEngine()
    {
        for (const char* line :
             {"compare --model qwen3:30b", "compare --model bartowski/google_gemma-4-26B-A4B-it-GGUF:Q4_K_M",
              "models --model qwen3:8b --gpu-layers all"}) {
            const Json rows = m_home.json(QString(line).split(' '));
            const auto published =
                std::ranges::find_if(rows, [](const Json& row) { return row.contains("published"); });
            const Json& row = published == rows.end() ? rows.front() : *published;
            QStringList arguments{"estimate"};
            for (const Json& word : row["options"])
                arguments << QString::fromStdString(word);
            const Json again = m_home.json(arguments);
            for (const char* key : {"engine", "weights_basis", "weights_bytes", "devices"})
                QVERIFY2(again[key] == row[key], line);
        }
    }

    void theWorkingSaysWhereSizeAndDefaultsComeFrom()
    {
        QStringList lines;
        for (const WorkingStep& step : workingOf(Outcome(scenarioFor("gemma4:e4b")), {}))
            lines << step.lines;
        for (const char* part :
             {"gemma4:e4b is listed at", "The list is of 20", "A bare", "micro-batch is", "vision tower"})
            QVERIFY2(lines.join(' ').contains(part), part);
    }
};

QTEST_GUILESS_MAIN(TestPublished)
#include "tst_published.moc"
