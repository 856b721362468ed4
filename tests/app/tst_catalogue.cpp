#include "app/common/catalogue/catalogue.h"
#include "app/common/catalogue/factsjson.h"
#include "app/common/catalogue/modelscores.h"
#include "app/common/catalogue/publishedruns.h"
#include "core/advice/modelsearch.h"
#include "core/engine/copyquants.h"
#include "core/formats/family.h"
#include "tests/support/appfixtures.h"

#include <QDate>
#include <QTest>
#include <nlohmann/json.hpp>

#include <algorithm>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

ModelEntry entryOf(const char* group, const char* name, const char* released)
{
    return {.name = name, .group = group, .facts = {.released = released}};
}

QStringList column(const Json& rows, const char* pointer)
{
    QStringList texts;
    for (const Json& row : rows)
        texts << QString::fromStdString(row.value(Json::json_pointer(pointer), ""));
    return texts;
}

} // namespace

class TestCatalogue : public QObject {
    Q_OBJECT

    Home m_home;
    Catalogue m_catalogue;
    Sizer m_sizer;

    Json underVllm(const QString& command, const QStringList& more) const
    {
        return m_home.json(QStringList{command, "--engine", "vllm", "--gpu", "h100-sxm-80gb"} + more);
    }

    QString vllmLine(const QStringList& more) const
    {
        return m_home.run("rigfit-cli", QStringList{"command", "--engine", "vllm", "--gpu", "h100-sxm-80gb"} + more)
            .out;
    }

private Q_SLOTS:
    void currentSeriesComeFirstAndGroupsStayTogether()
    {
        std::vector entries{entryOf("Old", "Old 1 7B", "2003-01"),
                            entryOf("Fir", "Fir 2 8B", "2009-02-28"),
                            entryOf("Ash", "Ash 1B", ""),
                            entryOf("Fir", "Fir 3 14B", "2010-01-05"),
                            entryOf("Fir", "Fir 3 4B", ""),
                            entryOf("Elm", "Elm 1 9B", "2009-03"),
                            entryOf("Oak", "Oak 5 30B", "2010-02"),
                            entryOf("Fir", "Fir 3.5 27B", "2010-03-20"),
                            entryOf("Fir", "Fir 3 32B", "2008-01-01")};
        putCurrentFirst(entries);
        QStringList order;
        for (const ModelEntry& entry : entries)
            order << QString::fromStdString(entry.name) + (entry.recency == Recency::Current ? "*" : "");
        QCOMPARE(order.join(", "), "Fir 3.5 27B*, Fir 3 4B*, Fir 3 14B*, Fir 3 32B*, Oak 5 30B*, Elm 1 9B*, "
                                   "Fir 2 8B, Old 1 7B, Ash 1B");
        QVERIFY(entries.back().recency == Recency::Undated);
    }

    void aDeviceIsTheSameWhetherItIsReadAloneOrWithAll()
    {
        const Catalogue catalogue;
        const DevicePtr alone = catalogue.gpuNamed("rtx-4090").device;
        QCOMPARE(std::ranges::count(catalogue.devices(), alone), 1);
        const Json listed = Json::parse(resourceText("devices.json")).at("devices");
        QCOMPARE(catalogue.devices().size(), listed.size()); // so each has a line of its own
        for (const Json& device : listed) {
            const std::string id = device.at("id");
            QCOMPARE(Catalogue().gpuNamed(id).device->name, device.at("name").get<std::string>());
        }
    }

    void everyPublishedRunIsFoundOnItsLine()
    {
        const Catalogue catalogue;
        Sizer sizer;
        for (const char* file : {"measurements.json", "load-tests.json", "speculation.json"}) {
            const Json listed = Json::parse(resourceText(file))["runs"];
            const auto model = listed.front()["model"].get<std::string>();
            PublishedRuns runs(catalogue, sizer, file);
            const std::vector<PublishedRun> all = runs.all();
            QVERIFY(std::ranges::equal(all, listed, {}, [](const PublishedRun& run) { return run.fields.json(); }));
            if (listed.front().contains("total_tok_s"))
                QCOMPARE(std::ssize(runs.ofModel(model)),
                         std::ranges::count_if(listed, [&](const Json& run) { return run["model"] == model; }));
        }
    }

    void everyFactIsWellFormedAndHasItsSource()
    {
        for (const ModelEntry& entry : m_catalogue.modelEntries()) {
            const ModelFacts& facts = entry.facts;
            const Json stored = Json::parse(resourceText("models/" + entry.id + ".json")).at("facts");
            const QString day = QString::fromStdString(facts.released + "-01").left(10);
            QVERIFY2(facts.released.empty() || QDate::fromString(day, Qt::ISODate).isValid(), entry.id.c_str());
            for (const std::string key : {"released", "licence"})
                QCOMPARE(stored.contains(Json::json_pointer("/sources/" + key)), stored.contains(key));
            QVERIFY2(!entry.location.empty(), entry.id.c_str());
            const Json written = factsToJson(facts);
            QVERIFY(factsFromJson(Fields(written)) == facts && m_catalogue.findModel(entry.id)->facts == facts);
        }
    }

    void everyTierHasScoresAndAgreesWithItsIndex()
    {
        const ModelScores scores = publishedScores();
        for (const ModelEntry& entry : m_catalogue.modelEntries()) {
            const auto& strength = entry.facts.strength;
            QVERIFY2(scores.contains(entry.id) == strength.has_value(), entry.id.c_str());
            if (!strength)
                continue;
            // The index is rounded, so one on a floor may be of either tier.
            const auto tierAt = [](double index) {
                return 1 + std::ranges::count_if(tierFloors, [&](double floor) { return index < floor; });
            };
            QVERIFY2(strength->tier == tierAt(strength->index) || strength->tier == tierAt(strength->index - 0.05),
                     entry.id.c_str());
            const std::vector<Score>& own = scores.at(entry.id);
            const bool isIndependent =
                std::ranges::any_of(own, [](const Score& one) { return !one.measuredBy.empty(); });
            QVERIFY2(!strength->isFirm || (own.size() > 1 && isIndependent), entry.id.c_str());
        }
    }

    void modelsLeadWithPicksThatShowTheirScores()
    {
        const Json rows = m_home.json({"models", "--gpu", "rtx-4090", "--vision"});
        QVERIFY(rows[0]["pick"] == "strongest" && rows[0]["shortfalls"].empty() && rows[0]["model"]["tier"] == 1);
        QVERIFY(rows[0]["model"]["scores"].size() > 1 && rows.back()["shortfalls"][0] == "memory");
        QVERIFY(std::ranges::all_of(rows, [](const Json& row) { return row["model"]["abilities"]["vision"] == true; }));
        const QString text = m_home.run("rigfit-cli", {"models", "--gpu", "rtx-4090", "--min-speed", "9999"}).out;
        QVERIFY(text.contains("None of these is usable") && text.contains("too slow") && !text.contains(u'★'));
    }

    void answersAndListsGiveTheFactsThatAreKnown()
    {
        const Json model = m_home.json({"estimate", "--model", "qwen3.6-27b", "--gpu", "rtx-4090"})["model"];
        QVERIFY(model["released"] == "2026-04-22" && model["released_basis"] == "release");
        QVERIFY(model["licence"] == "Apache-2.0" && model["repository"] == "Qwen/Qwen3.6-27B");
        QVERIFY(model["abilities"] ==
                Json({{"coding", false}, {"reasoning", true}, {"vision", true}, {"tools", true}}));

        const Json listed = m_home.json({"list", "models"});
        const QStringList ids = column(listed, "/id");
        const Json& undated = listed[ids.indexOf("falcon-h1-7b")];
        QVERIFY(!undated.contains("released") && !undated.contains("current") &&
                !undated["abilities"].contains("tools"));
        QVERIFY(listed[0]["current"] == true && ids.indexOf("gemma-4-31b") < ids.indexOf("llama-3.1-8b"));
        QVERIFY(m_home.run("rigfit-cli", {"list", "models"}).out.contains("reasoning, vision, tools"));

        const Json own =
            m_home.json({"estimate", "--model", m_home.write("config.json", tinyConfig()), "--gpu", "none"});
        QVERIFY(!own["model"].contains("repository") && !own["model"].contains("abilities"));
    }

    void aCopyIsAFormatOfItsParentWithItsOwnBytes()
    {
        const auto copies = m_catalogue.allEntries().subspan(m_catalogue.modelEntries().size());
        QVERIFY(copies.size() >= 9);
        for (const ModelEntry& entry : copies) {
            const ModelPtr copy = m_catalogue.findModel(entry.id);
            const ModelPtr parent = m_catalogue.findModel(entry.copyOf);
            QVERIFY2(parent != nullptr && parent->copyOf.empty() && copy->facts == parent->facts, entry.id.c_str());
            QVERIFY(copy->parameters() == parent->parameters() && copy->layers.size() == parent->layers.size());
            QVERIFY(copyQuantsFor(*parent, Engine::LlamaCpp).empty());
            const SizedPtr alone = m_sizer(copy, Engine::Generic, quantNamed(copy->format, *copy, Engine::Generic));
            QVERIFY(alone->isQuantized());
            // One that has no repository is no more than the parent's computed format of that name.
            const std::string& name = entry.location.empty() ? copy->format : entry.location;
            const SizedPtr format = m_sizer(parent, Engine::Generic, quantNamed(name, *parent, Engine::Generic));
            QVERIFY2(format->model == parent && format->file == alone->file, entry.id.c_str());
            QVERIFY(entry.location.empty() || m_catalogue.asFormatOfParent(alone, m_sizer) == format);
        }
    }

    void copiesAreListedAsQuantsAndNotAsModels()
    {
        for (const QStringList& ids :
             {column(m_home.json({"list", "models"}), "/id"), column(underVllm("models", {}), "/model/id")})
            QVERIFY(ids.contains("qwen3-32b") && ids.contains("llama-4-maverick") && ids.filter("-fp8").isEmpty());
        const QStringList quants = column(underVllm("list", {"quants", "--model", "qwen3-32b"}), "/id");
        QVERIFY(quants.contains("FP8") && quants.contains("Qwen/Qwen3-32B-FP8"));
        QVERIFY(
            column(underVllm("compare", {"--model", "qwen3-32b"}), "/model/repository").contains("Qwen/Qwen3-32B-FP8"));
        const Finished refused = m_home.run(
            "rigfit-cli", {"estimate", "--model", "qwen3-32b", "--quant", "Qwen/Qwen3-32B-FP8", "--gpu", "none"});
        QVERIFY(refused.status == 2 && refused.err.contains("FP8"));
    }

    void aCopyGivesOneAnswerHoweverItIsNamed()
    {
        const QString repository = "nvidia/Gemma-4-31B-IT-NVFP4";
        const Json byId = underVllm("estimate", {"--model", "gemma-4-31b-nvfp4"});
        QVERIFY(byId["model"]["id"] == "gemma-4-31b-nvfp4" && byId["model"]["copy_of"] == "gemma-4-31b");
        for (const QStringList& naming :
             {QStringList{"--model", "gemma-4-31b", "--quant", repository},
              QStringList{"--model", "gemma-4-31b", "--quant", "gemma-4-31b-nvfp4"},
              QStringList{"--command", vllmLine({"--model", "gemma-4-31b-nvfp4"}).trimmed()}}) {
            const Json answer = underVllm("estimate", naming);
            QVERIFY(answer["model"]["id"] == "gemma-4-31b" &&
                    answer["model"]["repository"] == repository.toStdString());
            for (const char* key : {"quant", "weights_bytes", "weights_basis", "kv_bytes", "speed"})
                QVERIFY2(answer[key] == byId[key], key);
        }
        // NVIDIA left the attention at 16 bits, which the format's own design does not.
        QVERIFY(underVllm("estimate", {"--model", "gemma-4-31b", "--quant", "NVFP4"})["weights_bytes"] <
                byId["weights_bytes"]);
    }

    void aCopyIsServedFromItsRepositoryAsItIs()
    {
        for (const auto& [model, repository] :
             {std::pair("qwen3-32b", "Qwen/Qwen3-32B-FP8"),
              std::pair("nemotron-3-nano-30b-a3b", "nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-NVFP4")}) {
            const QString line = vllmLine({"--model", model, "--quant", repository});
            QVERIFY2(line.contains(QString("serve ") + repository) && !line.contains("--quantization"),
                     qPrintable(line));
        }
        QVERIFY(vllmLine({"--model", "qwen3-32b", "--quant", "FP8"}).contains("--quantization fp8"));
    }

    void aSearchLeavesOutWhatTheEngineLacks()
    {
        const std::vector<ModelPtr> all = m_catalogue.models();
        const auto isMissing = [](const ModelPtr& model) { return familyNamed(model->family).mlx.missing; };
        const auto missing = std::ranges::count_if(all, isMissing);
        const Scenario base = scenarioOf(llama8b(), {mac(512)}, "MLX4", Engine::Mlx);
        const std::vector<Outcome> rows = modelsFor(base, all, m_sizer);
        QCOMPARE(std::ssize(rows), std::ssize(all) - missing);
        const QString text = m_home.run("rigfit-cli", {"models", "--engine", "mlx", "--gpu", "m3-ultra-80c"}).out;
        QVERIFY(missing > 0 && text.contains(QString("cannot run %1 other model").arg(missing)));
    }
};

QTEST_GUILESS_MAIN(TestCatalogue)
#include "tst_catalogue.moc"
