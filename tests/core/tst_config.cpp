#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/formats/config/configreader.h"
#include "core/formats/family.h"
#include "core/formats/modeljson.h"
#include "core/formats/safetensors.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <set>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestConfig : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sizesEachKindOfLayer_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(layerCases()); ++index)
            QTest::newRow(layerCases()[index].name) << index;
    }

    void sizesEachKindOfLayer()
    {
        QFETCH(int, index);
        const LayerCase& kind = layerCases()[index];
        const ModelPtr model = modelOf(tinyConfig(kind.changes));
        Scenario scenario = scenarioOf(model);
        scenario.context = Tokens(4096);
        const Memory total = plan(scenario).usage.total();
        QCOMPARE(total.kv.count(), kind.cacheBytes);
        QCOMPARE(total.state.count(), kind.stateBytes);
        QVERIFY(model->isExact());

        const Json stored = parseJson(printJson(modelToJson(*model)));
        QVERIFY(modelFromJson(Fields(stored)) == *model);
    }

    void countsPublishedParameters()
    {
        QCOMPARE(llama8b()->parameters(), 8'030'261'248 + 64); // with llama.cpp's rope factors
        QCOMPARE(gptOss120b()->parameters(), 116'829'156'672);
        QVERIFY(isNear(real(gptOss120b()->activeParameters()), 5.13e9, 0.005));
    }

    void countsATiedTableOnce()
    {
        QCOMPARE(modelOf(tinyConfig())->parameters() -
                     modelOf(tinyConfig(R"("tie_word_embeddings": true)"))->parameters(),
                 256'000);
    }

    void countsSharedExpertsAsActive()
    {
        const ModelPtr model =
            modelOf(tinyConfig(R"("model_type": "qwen2_moe", "num_experts": 8, "num_experts_per_tok": 2,
            "moe_intermediate_size": 32, "shared_expert_intermediate_size": 64)"));
        QCOMPARE(model->parameters() - model->activeParameters(), 256'000 + 4 * 6 * 3 * 256 * 32);
    }

    void readsTheNestedLanguageModel()
    {
        const std::string vision =
            R"({"model_type": "siglip_vision_model", "hidden_size": 1152, "intermediate_size": 4304,
            "num_hidden_layers": 27, "image_size": 896, "patch_size": 14})";
        const Model model = readConfig(R"({"model_type": "gemma3", "vision_config": )" + vision + R"(, "text_config": {
            "model_type": "gemma3_text", "hidden_size": 2560, "intermediate_size": 10240, "num_hidden_layers": 34}})");
        QCOMPARE(model.parameters(), 3'880'263'168);
        QCOMPARE(model.trainedContext.count(), 131'072);
        QVERIFY(isNear(model.vision->weights.real(), 2 * 419'816'304.0, 0.005));
    }

    void tellsNullFromAbsent()
    {
        std::string config = tinyConfig(R"("model_type": "mistral")");
        QCOMPARE(readConfig(config).layers[0].attention->window.count(), 4096);
        config.insert(1, R"("sliding_window": null,)");
        QCOMPARE(readConfig(config).layers[0].attention->window.count(), 0);
    }

    void readsWhatPythonWrites()
    {
        std::string config = tinyConfig(R"("num_hidden_layers": 4.0)");
        config.insert(1, R"("_limit": [0.0, Infinity, -Infinity], "loss": NaN,)");
        config.insert(1, R"("note": )" + Json("a \" NaN \" b").dump() + ",");
        QVERIFY(readConfig(config) == readConfig(tinyConfig()));
    }

    void marksAnUnfamiliarDecoderInexact()
    {
        const Plan answer = plan(scenarioOf(modelOf(tinyConfig(R"("model_type": "future_lm")"))));
        QCOMPARE(answer.usage.total().kv.count(), 4 * 8192 * 512);
        QVERIFY(answer.has(Caveat::UnfamiliarArchitecture));
    }

    void anUnfamiliarListOfExpertLayersMayHaveSpaces()
    {
        for (const std::string list : {R"("1,3")", R"("1, 3")", "[1, 3]"}) {
            const Model model = readConfig(tinyConfig(R"("model_type": "unheard_of", "num_experts": 4,
                "num_experts_per_tok": 2, "moe_intermediate_size": 128, "moe_layers_enum": )" +
                                                      list));
            QVERIFY(model.layers[1].hasExperts() && !model.layers[2].hasExperts() && model.layers[3].hasExperts());
        }
    }

    void namesTheCauseOfBadInput()
    {
        const std::vector<std::tuple<std::string, Fault, std::string>> cases{
            {" \n", Fault::FileEmpty, ""},
            {"<!doctype html>", Fault::WebPage, ""},
            {"version https://git-lfs.github.com/spec/v1", Fault::LfsPointer, ""},
            {tinyConfig().substr(0, 60), Fault::NotJson, ""},
            {std::string(100'000, '['), Fault::JsonTooDeep, ""},
            {"[1, 2]", Fault::NotAModel, ""},
            {R"({"name": "my-package"})", Fault::NotAModel, ""},
            {tinyConfig(R"("num_hidden_layers": null)"), Fault::KeyMissing, "num_hidden_layers"},
            {tinyConfig(R"("num_hidden_layers": 1000000000)"), Fault::OutOfRange, "num_hidden_layers"},
            {tinyConfig(R"("hidden_size": 1.5)"), Fault::OutOfRange, "hidden_size"},
            {R"({"llm_config": )" + tinyConfig(R"("hidden_size": 1.5)") + '}', Fault::OutOfRange,
             "llm_config.hidden_size"},
            {tinyConfig(R"("vocab_size": "many")"), Fault::KeyInvalid, "vocab_size"},
            {tinyConfig(R"("num_key_value_heads": 0)"), Fault::OutOfRange, "num_key_value_heads"},
            {tinyConfig(R"("intermediate_size": [512, 512])"), Fault::ListTooShort, "intermediate_size"},
            {tinyConfig(R"("model_type": "xlm-roberta")"), Fault::Encoder, "xlm-roberta"},
            {tinyConfig(R"("model_type": "deepseek_v41", "compress_ratios": [0, 2])"), Fault::CannotSize,
             "deepseek_v41"},
            {tinyConfig(R"("model_type": "new_hybrid", "layer_types": ["mamba"])"), Fault::CannotSize, "new_hybrid"},
        };
        for (const auto& [text, fault, named] : cases) {
            const auto error = errorOf([&] { readConfig(text); });
            QVERIFY2(error && error->code() == fault, text.substr(0, 300).c_str());
            QVERIFY2(named.empty() || error->values().front() == Detail(named), named.c_str());
        }
    }

    void anUnknownFormatIsRefusedByName()
    {
        for (const auto& [method, fault] :
             {std::pair<std::string, Fault>("exl2", Fault::QuantNotLoadable), {"hqq", Fault::FormatUnknown}}) {
            const ModelPtr model =
                modelOf(tinyConfig(R"("quantization_config": {"bits": 4.25, "quant_method": ")" + method + R"("})"));
            const auto error = errorOf([&] { defaultQuant(*model, Engine::Vllm); });
            QVERIFY(error && error->code() == fault && error->values().front() == Detail(method));
            QCOMPARE(defaultQuant(*model, Engine::LlamaCpp).name, "Q4_K_M");
        }
    }

    void anMlxModeSetsTheWidth()
    {
        for (const auto& [scheme, bits] :
             {std::pair(R"("bits": 4, "mode": "affine")", 4.5),
              std::pair(R"("bits": 4, "group_size": 32, "mode": "mxfp4")", 4.25),
              std::pair(R"("bits": 4, "mode": "nvfp4")", 4.5), std::pair(R"("bits": 8, "mode": "mxfp8")", 8.25)}) {
            const ModelPtr model = modelOf(tinyConfig(R"("quantization": {)" + std::string(scheme) + '}'));
            QVERIFY(isNear(sizeModel(model, Engine::Generic, defaultQuant(*model, Engine::Generic))->bitsPerWeight(),
                           bits, 0.005));
            QVERIFY(failsWith(Fault::QuantNotLoadable, [&] { defaultQuant(*model, Engine::Vllm); }));
        }
    }

    void aQuantizationConfigSelectsItsFormat()
    {
        const auto loaded = [](std::string_view scheme) {
            const ModelPtr model = modelOf(tinyConfig(R"("quantization_config": )" + std::string(scheme)));
            return sizeModel(model, Engine::Vllm, defaultQuant(*model, Engine::Vllm));
        };
        constexpr Count attention = Count{4} * 3 * 256 * 256;
        constexpr Count feedForward = Count{4} * 3 * 256 * 512;
        constexpr Count sixteenBitParts = Count{2} * (2 * 256'000 + 9 * 256);
        QCOMPARE(loaded(R"({"quant_method": "fp8"})")->file.count(), attention + feedForward + sixteenBitParts);
        QCOMPARE(
            loaded(R"({"quant_method": "fp8", "ignored_layers": ["model.layers.*.self_attn", "gate"]})")->file.count(),
            2 * attention + feedForward + sixteenBitParts);
        QCOMPARE(loaded(R"({"quant_method": "fp8", "ignore": ["model.layers.1.mlp.down_proj"]})")->file.count(),
                 attention + feedForward + feedForward / 12 + sixteenBitParts);
        const SizedPtr awq = loaded(R"({"quant_method": "awq", "bits": 4, "group_size": 32})");
        QCOMPARE(awq->quant.name, "AWQ");
        QCOMPARE(awq->file.count(), (attention + feedForward) * 37 / 64 + sixteenBitParts); // 4.625 bits
        QVERIFY(failsWith(Fault::QuantNotLoadable, [&] { loaded(R"({"bits": 4, "group_size": 64})"); }));
        QCOMPARE(readConfig(tinyConfig(), {R"({"quantization": {"quant_algo": "NVFP4"}})"}).format, "NVFP4");
    }

    void safetensorsGiveExactSizes()
    {
        const std::string table = R"({"__metadata__": {"format": "pt"},
            "model.embed_tokens.weight": {"dtype": "BF16", "data_offsets": [0, 1000]},
            "model.layers.0.mlp.up_proj.qweight": {"dtype": "I32", "data_offsets": [1000, 78777]},
            "visual.blocks.0.weight": {"dtype": "BF16", "data_offsets": [78777, 80000]},
            "mtp.fc.weight": {"dtype": "BF16", "data_offsets": [80000, 90000]}})";
        Model model = readConfig(tinyConfig());
        applyCheckpointSizes(model, readSafetensorsHeader(littleEndian(table.size(), 8) + table));
        const Plan answer = plan(scenarioOf(std::make_shared<const Model>(model), {card(24)}, "BF16", Engine::Vllm));
        QCOMPARE(answer.weights.count(), 80'000);
        QVERIFY(failsWith(Fault::HeaderDamaged, [&] { readSafetensorsHeader(littleEndian(1ULL << 40, 8) + table); }));
    }

    void readsNumbersAsPeopleTypeThem()
    {
        QCOMPARE(parseTokens("32k"), 32'768.0);
        QCOMPARE(parseTokens(" 1.5 M"), 1'572'864.0);
        QCOMPARE(parseSize("1.2GB"), 1.2e9);
        QCOMPARE(parseSize("512 mib"), 536'870'912.0);
        QVERIFY(!parseSize("16") && !parseNumber("nan") && !parseNumber("1,5") && !parseTokens(""));
        QVERIFY(failsWith(Fault::Overflow, [] { (void)(gibibytes(1 << 20) * (Count{1} << 20)); }));
    }

    void eachNameBelongsToOneFamily()
    {
        std::set<std::string_view> modelTypes;
        for (const Family& family : families()) {
            QCOMPARE(&familyNamed(family.architecture), &family);
            for (const ConfigReader& reader : family.readers) {
                for (const std::string_view type : reader.modelTypes)
                    QVERIFY(modelTypes.insert(type).second);
            }
        }
        QVERIFY(!familyNamed("unheard-of").isKnown());
    }
};

QTEST_APPLESS_MAIN(TestConfig)
#include "tst_config.moc"
