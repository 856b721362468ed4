#include "core/formats/gguf/ggufreader.h"
#include "core/formats/modeljson.h"
#include "core/formats/shardnames.h"
#include "core/plan/launch.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

GgufHeader headerOf(const GgufFile& file)
{
    return readGgufHeader(file.header(), file.fileSize());
}

ModelPtr modelIn(const GgufFile& file, std::string_view name = {})
{
    return std::make_shared<const Model>(readGgufModel({headerOf(file)}, name));
}

Plan planOf(const GgufFile& file)
{
    return plan(scenarioOf(modelIn(file), {card(24)}, "Q8_0"));
}

constexpr Count fullLayer = Count{8192} * 512;

} // namespace

class TestGguf : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sizesComeFromTheTensorTable()
    {
        const GgufFile file =
            GgufFile::tiny().vocabulary(50'000).tensor("blk.0.extra.weight", {256, 256, 1}, BlockType::Q2_K);
        QCOMPARE(modelIn(file)->vocabulary, 1000);
        QCOMPARE(planOf(file).weights.count(), file.tensorBytes().count());
        QCOMPARE(planOf(file).usage.total().kv.count(), 4 * fullLayer);
    }

    void otherQuantsMatchThoseOfTheConfig()
    {
        for (const char* quant : {"Q4_K_M", "IQ2_XS", "F16"})
            QCOMPARE(scenarioOf(modelIn(GgufFile::tiny()), {}, quant).sized->file,
                     scenarioOf(modelOf(tinyConfig()), {}, quant).sized->file);
    }

    void aPublishersMixKeepsItsName()
    {
        QCOMPARE(modelIn(GgufFile::tiny(), "Qwen3-8B-UD-Q4_K_XL.gguf")->format, "UD-Q4_K_XL");
        QCOMPARE(modelIn(GgufFile::tiny(), "Qwen3-8B-Q6_K_L.gguf")->format, "Q6_K_L");
        QCOMPARE(modelIn(GgufFile::tiny(), "QwQ-32B.gguf")->format, "Q8_0");
    }

    void newerTypesHaveTheirSizeAndName()
    {
        for (const auto& [type, fileType, name, bytes] :
             {std::tuple(40U, 39, "NVFP4", 144), std::tuple(41U, 40, "Q1_0", 36), std::tuple(42U, 41, "Q2_0", 72)}) {
            const GgufFile file = GgufFile::tiny()
                                      .number("general.file_type", fileType)
                                      .tensor("blk.0.attn_gate.weight", {256, 1, 1}, type, Bytes(bytes));
            const ModelPtr model = modelIn(file);
            QVERIFY(model->format == name && model->notes.empty());
            QCOMPARE(scenarioOf(model, {}, name).sized->file, file.tensorBytes());
        }
        QVERIFY(scenarioOf(llama8b(), {card(24)}, "NVFP4").sized->bitsPerWeight() < 6.1);
    }

    void ollamasArchitecturesAreSizedLikeTheirTwins()
    {
        for (const auto& [ollama, stock] :
             {std::pair<std::string, std::string>("gptoss", "gpt-oss"), {"olmo3", "olmo2"}, {"qwen25vl", "qwen2vl"}}) {
            const auto fileOf = [](const std::string& name) {
                return GgufFile::tiny(name).number(name + ".attention.sliding_window", 128);
            };
            QCOMPARE(planOf(fileOf(ollama)).usage.total().kv, planOf(fileOf(stock)).usage.total().kv);
            QVERIFY(modelIn(fileOf(ollama))->ollamaDialect && modelIn(fileOf(ollama))->isExact());
            QVERIFY(!modelIn(fileOf(stock))->ollamaDialect);
        }
        const GgufFile latent = GgufFile::tiny("glm4moelite")
                                    .number("glm4moelite.attention.kv_lora_rank", 96)
                                    .number("glm4moelite.rope.dimension_count", 32);
        QCOMPARE(planOf(latent).usage.total().kv.count(), Count{4} * 8192 * 128 * 2);
    }

    void ollamasFileHoldsItsProjectorAndDraftHead()
    {
        const GgufFile file = GgufFile::tiny()
                                  .tensor("v.blk.0.attn_q.weight", {512, 512, 1}, BlockType::F16)
                                  .tensor("mm.0.weight", {512, 512, 1}, BlockType::F16)
                                  .tensor("a.conv.weight", {512, 1024, 1}, BlockType::F16)
                                  .tensor("mtp.fc.weight", {512, 256, 1}, BlockType::F16);
        Model read = *modelIn(file);
        read.location = "/blobs/sha256-1";
        const Json stored = modelToJson(read);
        const auto model = std::make_shared<const Model>(modelFromJson(Fields(stored)));
        QVERIFY(*model == read);

        Sizer sizer;
        const Outcome outcome(withModel(scenarioOf(llama8b()), model, sizer));
        QCOMPARE(outcome.scenario.projector->weights, mebibytes(2));
        QCOMPARE(outcome.plan.usage.total().weights, planOf(GgufFile::tiny()).usage.total().weights);
        for (const Program& program : {programNamed("llama-server"), programNamed("llama-bench")}) {
            const Command command = commandFor(program, outcome);
            QVERIFY(command.needsStockGguf && std::ranges::count(command.words, read.location) == 0);
        }
        QVERIFY(!commandFor(programNamed("Ollama"), outcome).needsStockGguf);
    }

    void readsListsLayerByLayer()
    {
        QCOMPARE(
            planOf(GgufFile::tiny().numbers("llama.attention.head_count_kv", {0, 4, 0, 2})).usage.total().kv.count(),
            3 * fullLayer);
        const GgufFile sliding = GgufFile::tiny("gemma4")
                                     .number("gemma4.attention.sliding_window", 128)
                                     .numbers("gemma4.attention.sliding_window_pattern", {1, 1, 1, 0});
        QCOMPARE(planOf(sliding).usage.total().kv.count(), fullLayer + Count{3} * 768 * 512);
    }

    void anUnknownTypeIsSizedFromOffsets()
    {
        const GgufFile file = GgufFile::tiny()
                                  .tensor("blk.0.a.weight", {256, 256, 1}, 200, Bytes(9216))
                                  .tensor("blk.0.b.weight", {256, 512, 1}, 200, Bytes(18'432));
        QCOMPARE(planOf(file).weights, file.tensorBytes());
        QVERIFY(planOf(file).has(Caveat::UnknownTensorType));
        // Only the header has arrived.
        QCOMPARE(readGgufHeader(file.header(), Bytes(std::ssize(file.header()))).tensors.back().size.count(), 18'432);
    }

    void anUnfamiliarArchitectureIsInexact()
    {
        QVERIFY(!modelIn(GgufFile::tiny("future"))->isExact());
        QVERIFY(failsWith(Fault::Encoder, [] { modelIn(GgufFile::tiny("bert")); }));
        QVERIFY(
            failsWith(Fault::CannotSize, [] { modelIn(GgufFile::tiny("rwkv7").number("rwkv7.wkv.head_size", 64)); }));
    }

    void shardsMakeOneModel()
    {
        const auto shard = [](Count index) { return headerOf(GgufFile::tinyShard(index)); };
        QVERIFY(readGgufModel({shard(0), shard(1)}) == *modelIn(GgufFile::tiny()));
        QVERIFY(failsWith(Fault::ShardsDisagree, [&] { readGgufModel({shard(0)}); }));
        QVERIFY(failsWith(Fault::ShardsDisagree, [&] { readGgufModel({shard(0), shard(0)}); }));
        QCOMPARE(shardNames("m-00002-of-00002.gguf"),
                 (std::vector<std::string>{"m-00001-of-00002.gguf", "m-00002-of-00002.gguf"}));
        QCOMPARE(shardNames("best-of-both.gguf").size(), 1U);
        QCOMPARE(withoutShardNumbers("m-Q8_0-00002-of-00002"), "m-Q8_0");
        QCOMPARE(withoutShardNumbers("best-of-both"), "best-of-both");
    }

    void everyCutOfTheHeaderIsTruncated()
    {
        const std::string header = GgufFile::tiny().vocabulary(5).header();
        for (std::size_t length = 1; length < header.size(); ++length)
            QVERIFY(failsWith(Fault::HeaderTruncated,
                              [&] { readGgufHeader(std::string_view(header).substr(0, length), gibibytes(1)); }));
    }

    void refusesWhatAFileMerelyClaims()
    {
        const auto patched = [](std::size_t offset, int width, std::uint64_t value) {
            return [=] {
                readGgufHeader(GgufFile::tiny().header().replace(offset, width, littleEndian(value, width)),
                               gibibytes(1));
            };
        };
        QVERIFY(failsWith(Fault::GgufVersion, patched(4, 4, 0x03000000)));
        QVERIFY(failsWith(Fault::TooManyTensors, patched(8, 8, 1ULL << 60)));
        QVERIFY(failsWith(Fault::TooManyKeys, patched(16, 8, 1ULL << 60)));
        QVERIFY(failsWith(Fault::HeaderDamaged, patched(24, 8, 1ULL << 40)));
        QVERIFY(failsWith(Fault::HeaderDamaged,
                          [] { headerOf(GgufFile::tiny().tensor("x", {1LL << 40, 1LL << 40, 1}, 0, Bytes(1))); }));
        QVERIFY(failsWith(Fault::HeaderDamaged,
                          [] { modelIn(GgufFile::tiny().tensor("blk.9.x", {32, 1, 1}, BlockType::F32)); }));
    }

    void refusesTensorsThatCouldNotBeStored()
    {
        for (const char* name : {"blk.0.attn_q.weight", "blk.0.\xff"})
            QVERIFY(failsWith(Fault::HeaderDamaged,
                              [&] { modelIn(GgufFile::tiny().tensor(name, {32, 1, 1}, BlockType::F32)); }));
    }

    void aProjectorHasItsOwnLine()
    {
        QVERIFY(failsWith(Fault::IsProjector, [] { modelIn(GgufFile::projector()); }));
        QVERIFY(failsWith(Fault::NotAProjector, [] { readGgufProjector(headerOf(GgufFile::tiny())); }));
        Scenario scenario = scenarioOf(llama8b());
        const Memory before = plan(scenario).usage.gpus[0];
        scenario.projector = readGgufProjector(headerOf(GgufFile::projector()));
        const Memory after = plan(scenario).usage.gpus[0];
        QCOMPARE(after.used() - before.used(), after.projector);
        // llama.cpp reserves 121 MiB for a tower of Gemma 3's shape.
        QVERIFY(isNear((after.projector - GgufFile::projector().tensorBytes()).real(), mebibytes(121).real(), 0.01));
    }
};

QTEST_APPLESS_MAIN(TestGguf)
#include "tst_gguf.moc"
