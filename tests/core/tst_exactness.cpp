#include "core/base/text.h"
#include "core/formats/config/configreader.h"
#include "core/formats/family.h"
#include "core/formats/gguf/ggufreader.h"
#include "core/formats/modeljson.h"
#include "tests/support/familycases.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <algorithm>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

std::string unexplainedIn(const Model& model)
{
    const auto note = std::ranges::find(model.notes, Caveat::UnexplainedParts, &Note::code);
    return note == model.notes.end() ? "" : std::get<std::string>(note->values.front());
}

/// Whether a reading may be shown: refused, inexact, or of the right shapes.
template <typename Read>
bool isHonest(const Model& right, Read read)
{
    try {
        const Model model = read();
        return !model.isExact() || (model.layers == right.layers && model.tensors == right.tensors);
    } catch (const Error&) {
        return true;
    }
}

Json& languagePartOf(Json& config)
{
    return config.contains("text_config") ? config["text_config"] : config;
}

} // namespace

class TestExactness : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withoutItsFamilyNoModelIsWrongAndExact()
    {
        for (const FamilyCase& each : familyCases()) {
            std::vector<Family> others = families();
            std::erase_if(others, [&](const Family& family) { return family.architecture == each.architecture; });
            QVERIFY2(isHonest(readConfig(each.config), [&] { return readConfigAmong(others, each.config); }),
                     each.name.c_str());
        }
    }

    /// A rule that is taken away leaves its key unread. So does a key under a name that the rule does not know.
    void aKeyThatNoRuleReadsIsNeverHarmlessIfItMatters()
    {
        for (const FamilyCase& each : familyCases()) {
            const Model right = readConfig(each.config);
            Json config = Json::parse(each.config);
            for (const auto& [key, value] : languagePartOf(config).items()) {
                // These are read apart, or say that something is not there.
                if (isListed(key, "model_type tie_* rope_* *nextn* mtp_* quantization*") || value == false ||
                    value == 0 || value.empty())
                    continue;
                Json hidden = config;
                languagePartOf(hidden)[key + "_v2"] = value;
                languagePartOf(hidden).erase(key);
                QVERIFY2(isHonest(right, [&] { return readConfig(hidden.dump()); }), (each.name + ' ' + key).c_str());
            }
        }
    }

    void anUnreadKeyIsNamed_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("named");
        QTest::newRow("a width") << R"("routed_expert_hidden_size": 128)" << "routed_expert_hidden_size";
        QTest::newRow("a switch") << R"("mhc": true)" << "mhc";
        QTest::newRow("a pattern") << R"("attention_pattern": "LLG")" << "attention_pattern";
        QTest::newRow("an object") << R"("memory": {"slots": 4})" << "memory";
        QTest::newRow("a usual part that is off") << R"("use_gated_mlp": false)" << "use_gated_mlp";
        QTest::newRow("layers that the family has not")
            << R"("layer_types": ["full_attention", "sliding_attention", "full_attention", "full_attention"])"
            << "layer_types";
        QTest::newRow("a third kind of layer")
            << R"("model_type": "gemma2", "layer_types": ["full_attention", "new", "new", "new"])" << "layer_types";
        QTest::newRow("against an assumption") << R"("model_type": "qwen3_moe", "use_qk_norm": false)" << "use_qk_norm";
        QTest::newRow("experts that the family has not")
            << R"("num_experts": 8, "num_experts_per_tok": 2)" << "num_experts, num_experts_per_tok";
        QTest::newRow("a kind of layer that the family has not")
            << R"("model_type": "gemma2", "layer_types": ["full_attention", "mamba", "mamba", "mamba"])"
            << "layer_types";
        QTest::newRow("no output matrix")
            << R"("architectures": ["LlamaForSequenceClassification"])" << "architectures";
        QTest::newRow("what people add")
            << R"("unsloth_version": "2026.1", "_name_or_path": "x", "description": "mine", "pad_token_id": 7, "lora_dropout": 0.1)"
            << "";
        QTest::newRow("what is off") << R"("use_mla": false, "num_loops_extra": 0, "kv_lora_rank": null, "extra": [])"
                                     << "";
        QTest::newRow("what transformers adds")
            << R"("layer_types": ["full_attention", "full_attention", "full_attention", "full_attention"], "sliding_window": 4096)"
            << "";
    }

    void anUnreadKeyIsNamed()
    {
        QFETCH(QString, changes);
        QFETCH(QString, named);
        const Model model = readConfig(tinyConfig(changes.toStdString()));
        QCOMPARE(unexplainedIn(model), named.toStdString());
        QCOMPARE(model.isExact(), named.isEmpty());
        const Json stored = modelToJson(model);
        QVERIFY(modelFromJson(Fields(stored)) == model);
    }

    void aGgufsUnexplainedKeyOrTensorIsNamed()
    {
        const auto read = [](const GgufFile& file) {
            return readGgufModel({readGgufHeader(file.header(), file.fileSize())}, {});
        };
        QVERIFY(read(GgufFile::tiny("llama")).isExact());
        QVERIFY(read(GgufFile::tiny("llama").number("llama.rope.dimension_count", 64).number("llama.extra_count", 0))
                    .isExact());
        QCOMPARE(unexplainedIn(read(GgufFile::tiny("llama").number("llama.memory_slots", 2))), "memory_slots");
        QCOMPARE(unexplainedIn(
                     read(GgufFile::tiny("llama").tensor("blk.1.indexer.proj.weight", {256, 4, 1}, BlockType::F32))),
                 "indexer.proj.weight");
        const Model wider = read(GgufFile::tiny("llama").number("llama.attention.key_length", 128));
        QVERIFY(!wider.isExact() && unexplainedIn(wider) == "attn_k.weight");
    }

    void anUnknownGgufsCacheFollowsItsTensors()
    {
        const auto read = [](const GgufFile& file) {
            return readGgufModel({readGgufHeader(file.header(), file.fileSize())}, {});
        };
        const Model right = read(GgufFile::tiny("new"));
        for (const auto& [key, value] :
             {std::pair("head_count_kv", 4), std::pair("key_length", 48), std::pair("value_length", 128)}) {
            const Model model = read(GgufFile::tiny("new").number(std::string("new.attention.") + key, value));
            QVERIFY2(!model.isExact() && model.layers == right.layers, key);
        }
        const GgufFile unusual = GgufFile::tiny("llama").text("general.architecture", "new");
        QVERIFY(failsWith(Fault::CannotInfer, [&] { read(unusual); }));
    }

    void aCountThatDisagreesIsInexact()
    {
        const Count parameters = readConfig(tinyConfig()).parameters();
        const auto isExactWith = [](const std::string& config, Count count) {
            return readConfig(config, {.count = ParameterCount{count}}).isExact();
        };
        QVERIFY(isExactWith(tinyConfig(), parameters));
        QVERIFY(!isExactWith(tinyConfig(), parameters * 98 / 100) &&
                !isExactWith(tinyConfig(), parameters * 102 / 100));
        QVERIFY(isExactWith(tinyConfig(R"("num_nextn_predict_layers": 1)"),
                            parameters + tiny::llamaLayer + tiny::predictor));
        QVERIFY(
            isExactWith(tinyConfig(R"("quantization_config": {"quant_method": "awq", "bits": 4})"), parameters / 4));
    }

    void aCountTellsWhatAnUnknownConfigDoesNot()
    {
        const std::string config = tinyConfig(R"("model_type": "new", "hidden_act": "silu")");
        const Count gated = readConfig(config).parameters();
        for (const Count count : {gated - 4 * tiny::hidden * 512, gated - 4 * tiny::hidden * 512 - tiny::table})
            QVERIFY(readConfig(config, {.count = ParameterCount{count}}).parameters() <= count);
    }

    void anUnknownFamilyIsReadByItsKeys_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<Count>("parameters");
        QTest::addColumn<Count>("cache");
        using namespace tiny;
        constexpr Count plain = ends + 4 * llamaLayer;
        QTest::newRow("no gate") << R"("hidden_act": "relu2")" << plain - 4 * hidden * 512 << 4 * full;
        QTest::newRow("a period") << R"("sliding_window": 128, "global_attn_every_n_layers": 4)" << plain
                                  << full + 3 * window;
        QTest::newRow("letters") << R"("sliding_window": 128, "sliding_window_pattern": "LG")" << plain
                                 << 2 * full + 2 * window;
        QTest::newRow("a window with no pattern") << R"("sliding_window": 128)" << plain << 4 * full;
        QTest::newRow("heads by layer") << R"("num_attention_heads_per_layer": [4, 8, 4, 4])"
                                        << plain + 2 * hidden * queries << 4 * full;
        QTest::newRow("loops") << R"("num_loops": 3)" << plain << 12 * full;
        QTest::newRow("experts")
            << R"("num_experts": 8, "num_experts_per_tok": 2, "moe_intermediate_size": 32, "share_expert_dim": 64, "mlp_layer_types": ["dense", "sparse", "sparse", "sparse"])"
            << plain + 3 * (routed(8, 32) + gated(64) - dense) << 4 * full;
    }

    void anUnknownFamilyIsReadByItsKeys()
    {
        QFETCH(QString, changes);
        QFETCH(Count, parameters);
        QFETCH(Count, cache);
        Json config = Json::parse(tinyConfig(changes.toStdString()));
        config["model_type"] = "new";
        const ModelPtr model = modelOf(config.dump());
        QVERIFY(!model->isExact() && unexplainedIn(*model).empty());
        QCOMPARE(model->parameters(), parameters);
        QCOMPARE(outcomeOf(model, card(24), tiny::context).plan.usage.total().kv.count(), cache);
    }

    void aNewNameForAKnownShapeFindsItsRule()
    {
        const auto jamba = std::ranges::find(familyCases(), "jamba", &FamilyCase::architecture);
        QVERIFY(jamba != familyCases().end());
        Json config = Json::parse(jamba->config);
        config["model_type"] = "new";
        const Model model = readConfig(config.dump());
        QVERIFY(!model.isExact() && model.layers == readConfig(jamba->config).layers);
    }

    void aRefusalNamesTheCause()
    {
        const auto isRefused = [](Fault fault, const std::string& config) {
            return failsWith(fault, [&] { readConfig(config); });
        };
        QVERIFY(isRefused(Fault::Encoder,
                          tinyConfig(R"("model_type": "gemma3_text", "use_bidirectional_attention": true)")));
        QVERIFY(isRefused(Fault::Encoder, tinyConfig(R"("architectures": ["LlamaBidirectionalModel"])")));
        QVERIFY(isRefused(Fault::CannotSize,
                          R"({"model_type": "mamba", "hidden_size": 768, "n_layer": 24, "state_size": 16})"));
        QVERIFY(isRefused(Fault::CannotSize, tinyConfig(R"("model_type": "new", "kv_source_layer_ids": [1])")));
        QVERIFY(isRefused(Fault::CannotInfer, R"({"model_type": "new", "width": 768, "depth": 24})"));
    }
};

QTEST_APPLESS_MAIN(TestExactness)
#include "tst_exactness.moc"
