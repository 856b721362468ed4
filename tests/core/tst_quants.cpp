#include "core/formats/family.h"
#include "core/quant/quantizer.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestQuants : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// As llama.cpp's tools/quantize/README.md publishes them for Llama 3.1 8B.
    void mixesHaveTheirPublishedWidths()
    {
        const std::map<std::string, double> published{
            {"IQ1_S", 2.0042},  {"IQ2_XXS", 2.3824}, {"IQ2_M", 2.9294},  {"Q2_K", 3.1593},   {"IQ3_XXS", 3.2548},
            {"IQ3_XS", 3.4977}, {"Q3_K_M", 3.9960},  {"IQ4_XS", 4.4597}, {"Q4_K_S", 4.6672}, {"Q4_K_M", 4.8944},
            {"Q5_K_M", 5.7036}, {"Q6_K", 6.5633},    {"Q8_0", 8.5008},   {"F16", 16.0005}};
        for (const auto& [quant, bits] : published)
            QVERIFY2(std::abs(scenarioOf(llama8b(), {}, quant).sized->bitsPerWeight() - bits) < 1e-4, quant.c_str());
        QCOMPARE(scenarioOf(llama8b()).sized->file.count(), 4'912'898'304);
        QVERIFY(isNear(inGib(scenarioOf(llama70b()).sized->file), 39.59, 0.0002));
        QCOMPARE(quantsFor(*gptOss120b(), Engine::LlamaCpp).size(), 29U + 3); // with F32, BF16 and NVFP4
    }

    void layersOfAKindShareTheirTensorsUntilOneIsEdited()
    {
        Model model = *llama8b();
        QCOMPARE(layerKindsOf(model).size(), 1U);
        model.layers[3].tensors.edit().pop_back();
        QCOMPARE(layerKindsOf(model).size(), 2U);
        QCOMPARE(model.layers[3].tensors.size() + 1, llama8b()->layers[3].tensors.size());
        QCOMPARE(llama8b()->parameters() - model.parameters(), Count{4096} * 14'336);
    }

    void sizingByKindOfLayerIsSizingEachTensor()
    {
        for (const ModelPtr& model : {llama70b(), gptOss120b(), qwen27b()}) {
            for (const Mix& mix : mixes()) {
                Quantizer quantizer(*model, mix, familyNamed(model->family).quantizer);
                std::map<Count, Bytes> byLayer;
                forEachTensor(*model, [&](const Tensor& tensor, Count layer) {
                    byLayer[layer] += quantizer.sizeOf(tensor, layer);
                });
                const SizedPtr sized = sizeModel(model, Engine::LlamaCpp, {Quant::Kind::Mix, std::string(mix.name)});
                for (Count layer = 1; layer < model->loadedLayers(); ++layer)
                    QCOMPARE(sized->layers[layer].dense.bytes + sized->layers[layer].experts.bytes, byLayer[layer]);
            }
        }
    }

    void aRowThatIsNoWholeBlockFallsBack()
    {
        // Rows of 288 take q5_0 for q4_K, at 22 bytes for 32 weights.
        const SizedPtr sized = scenarioOf(modelOf(tinyConfig(R"("hidden_size": 288)"))).sized;
        QCOMPARE(sized->lookupTables.count(), 1000 * 9 * 22);
    }

    void checkpointFormatsKeepTheirSixteenBitParts()
    {
        const auto gib = [](const ModelPtr& model, const char* quant) {
            return inGib(scenarioOf(model, {}, quant, Engine::Generic).sized->file);
        };
        QVERIFY(isNear(gib(llama8b(), "FP8"), 8.457, 0.0005));
        QVERIFY(isNear(gib(llama8b(), "GPTQ"), 5.334, 0.001));
        QVERIFY(isNear(gib(llama70b(), "MLX4"), 36.963, 0.0005));
        QCOMPARE(scenarioOf(llama8b(), {}, "fp32", Engine::Generic).sized->file.count(), 4 * llama8b()->parameters());
        QVERIFY(isNear(scenarioOf(llama8b(), {}, "4.4bpw").sized->bitsPerWeight(), 4.4, 1e-6));
    }
};

QTEST_APPLESS_MAIN(TestQuants)
#include "tst_quants.moc"
