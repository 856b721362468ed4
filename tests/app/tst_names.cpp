#include "app/common/catalogue/devicenames.h"
#include "app/common/catalogue/modelnames.h"
#include "app/common/wording/appfault.h"
#include "core/engines/registry.h"
#include "tests/support/appfixtures.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

void addRows(Cases cases)
{
    QTest::addColumn<QString>("wanted");
    for (const auto& [name, wanted] : cases)
        QTest::newRow(name) << QString(wanted);
}

/// What `find` gives for the row's name; or `?` and the choices, `~` and the base model, or nothing for no match.
QString outcomeOf(const std::function<std::string(const char*)>& find)
{
    try {
        return QString::fromStdString(find(QTest::currentDataTag()));
    } catch (const Error& error) {
        if (error.code() != Fault::AmbiguousName && error.code() != AppFault::DerivedModel)
            return {};
        return (error.code() == Fault::AmbiguousName ? "? " : "~ ") +
               QString::fromStdString(std::get<std::string>(error.values().back()));
    }
}

} // namespace

class TestNames : public QObject {
    Q_OBJECT

    Catalogue m_catalogue;
    Home m_home;

private Q_SLOTS:
    void gpusAreFoundAsPeopleWriteThem_data()
    {
        addRows({{"4090", "rtx-4090"},
                 {"RTX4090", "rtx-4090"},
                 {"ＲＴＸ　４０９０", "rtx-4090"},
                 {"4090 48G", "rtx-4090-48gb"},
                 {"英伟达4090笔记本", "rtx-4090-laptop"},
                 {"NVIDIA GeForce RTX 3090 Ti", "rtx-3090-ti"},
                 {"NVIDIA H100 80GB HBM3", "h100-sxm-80gb"},
                 {"Intel(R) Arc(TM) B580 Graphics", "arc-b580"},
                 {"7900xtx", "rx-7900-xtx"},
                 {"7900xt", "rx-7900-xt"},
                 {"4060ti:16GB", "rtx-4060-ti-16gb"},
                 {"strix halo", "ryzen-ai-max-395:128GiB"},
                 {"spark", "dgx-spark:128GiB"},
                 {"m4max 64gb", "m4-max-40c:64GiB"},
                 {"macbook pro m4", "m4-10c:32GiB"},
                 {"macbook m4 pro 48", "m4-pro-20c:48GiB"},
                 {"华为昇腾910B4", "ascend-910b4"},
                 {"3060", "? rtx-3060-8gb, rtx-3060-12gb"},
                 {"m4max", "? m4-max-32c, m4-max-40c"},
                 {"mac studio m3", "? m3-ultra-60c, m3-ultra-80c"},
                 {"rx 6700", "? rx-6700-xt"},
                 {"3090 12gb", ""},
                 {"A16", ""},
                 {"409", ""},
                 {"m4 pro 24gb 48gb", ""},
                 {" ", ""}});
    }

    void gpusAreFoundAsPeopleWriteThem()
    {
        QTEST(outcomeOf([&](const char* name) { return m_catalogue.gpuNamed(name).spec(); }), "wanted");
    }

    void modelsAreFoundAsPeopleWriteThem_data()
    {
        addRows({{"llama3.1 8b", "llama-3.1-8b"},
                 {"llama3 8B instruct", "llama-3-8b"},
                 {"llama 405b", "llama-3.1-405b"},
                 {"通义千问3 8B", "qwen3-8b"},
                 {"qwen3 30b", "qwen3-30b-a3b"},
                 {"gptoss20b", "gpt-oss-20b"},
                 {"phi4", "phi-4"},
                 {"meta-llama/Llama-3.1-8B", "llama-3.1-8b"},
                 {"meta-llama/Meta-Llama-3.1-8B-Instruct", "llama-3.1-8b"},
                 {"mistralai/Mistral-Nemo-Base-2407", "mistral-nemo-12b"},
                 {"https://huggingface.co/Qwen/Qwen3-8B/tree/main?x=1", "qwen3-8b"},
                 {"devstral 2", "devstral-2-123b"},
                 {"llama 4 maverick", "llama-4-maverick"},
                 {"qwen3 32b fp8", "qwen3-32b-fp8"},
                 {"maverick", "? llama-4-maverick"},
                 {"llama3.1", "? llama-3.1-8b, llama-3.1-70b, llama-3.1-405b"},
                 {"glm 4.5", "? glm-4.5-air"},
                 {"NousResearch/Hermes-3-Llama-3.1-8B", "~ llama-3.1-8b"},
                 {"Qwen/Qwen3-30B-A3B-Instruct-2507", "~ qwen3-30b-a3b"},
                 {"someone/Qwen3-8B", "~ qwen3-8b"},
                 {"deepseek-ai/DeepSeek-R1-Distill-Llama-8B", ""},
                 {"llama 3.1 80b", ""},
                 {"gemma 3 7b", ""},
                 {"qwen 38b", ""}});
    }

    void modelsAreFoundAsPeopleWriteThem()
    {
        QTEST(outcomeOf([&](const char* name) { return modelCalled("--model", name, m_catalogue).model->id; }),
              "wanted");
    }

    void aFileOrRepositoryNamesItsModelAndQuant_data()
    {
        addRows({{"models/Qwen3-8B-Q6_K.gguf", "qwen3-8b Q6_K"},
                 {R"(C:\llm\google_gemma-3-27b-it-IQ4_XS.gguf)", "gemma-3-27b IQ4_XS"},
                 {"Meta-Llama-3.1-8B-Instruct.i1-Q4_K_M.gguf", "llama-3.1-8b Q4_K_M"},
                 {"Qwen3-235B-A22B-UD-Q2_K_XL-00001-of-00002.gguf", "qwen3-235b-a22b UD-Q2_K_XL"},
                 {"qwen2.5-7b-instruct-q4_k_m.gguf", "qwen2.5-7b Q4_K_M"},
                 {"hub/models--Qwen--Qwen3-14B/snapshots/40c0", "qwen3-14b "},
                 {"someone/Qwen3-14B-GGUF:Q3_K_M", "qwen3-14b Q3_K_M"},
                 {"Qwen/Qwen3-32B-AWQ", "qwen3-32b AWQ"},
                 {"Qwen/Qwen3-32B-FP8", "qwen3-32b-fp8 "},
                 {"Qwen/Qwen2.5-14B-Instruct-GPTQ-Int8", "qwen2.5-14b INT8"},
                 {"unsloth/Qwen3-4B-unsloth-bnb-4bit", "qwen3-4b NF4"},
                 {"mlx-community/Qwen3-4B-8bit", "qwen3-4b MLX8"},
                 {"Qwen3-8B-abliterated.Q5_K_M.gguf", "qwen3-8b Q5_K_M inexact"},
                 {"DeepSeek-R1-0528-Qwen3-8B-Q8_0.gguf", "qwen3-8b Q8_0 inexact"},
                 {"Qwen3-8B/other-Q4_0.gguf", "qwen3-8b Q4_0 inexact"},
                 {"Qwen3-8B/Other-70B-Q4_0.gguf", ""},
                 {"Qwen3-80B-Q4_0.gguf", ""},
                 {"model.gguf", ""}});
    }

    void aFileOrRepositoryNamesItsModelAndQuant()
    {
        const auto described = [&](const char* name) {
            const auto named = modelInName(name, m_catalogue);
            if (!named)
                return std::string();
            return named->model->id + ' ' + named->quant + (named->isExact ? "" : " inexact");
        };
        QTEST(outcomeOf(described), "wanted");
    }

    void quantsAreFoundAsPeopleWriteThem_data()
    {
        addRows({{"q4km", "Q4_K_M"},
                 {"q8", "Q8_0"},
                 {"fp16", "F16"},
                 {"bfloat16", "BF16"},
                 {"iq2xs", "IQ2_XS"},
                 {"q5k", "? Q5_K_M, Q5_K_S"},
                 {"q4kz", ""}});
    }

    void quantsAreFoundAsPeopleWriteThem()
    {
        QTEST(outcomeOf([](const char* name) { return quantNamed(name, *llama8b(), Engine::LlamaCpp).name; }),
              "wanted");
    }

    void everyEntryIsFoundByItsOwnNames()
    {
        for (const ModelEntry& entry : m_catalogue.allEntries()) {
            for (const std::string& name : {entry.name, entry.location.empty() ? entry.id : entry.location})
                QCOMPARE(modelCalled("--model", name, m_catalogue).model->id, entry.id);
        }
        for (const DevicePtr& device : m_catalogue.devices())
            QCOMPARE(m_catalogue.gpuNamed(device->name).device->id, device->id);
    }

    void optionsTakeTheseNames()
    {
        const Json answer =
            m_home.json({"estimate", "--model", "hf.co/unsloth/Qwen3-8B-GGUF/blob/main/Qwen3-8B-Q6_K.gguf", "--gpu",
                         "CPU", "--ram", "DDR5 6000:32GB", "--cache-type-k", "fp16"});
        QVERIFY(answer["model"]["id"] == "qwen3-8b" && answer["quant"] == "Q6_K" && answer["devices"].empty());
        QCOMPARE(m_catalogue.ramNamed("ddr4 3200").id, "ddr4-3200-2ch");
        QCOMPARE(m_catalogue.ramNamed("DDR4-3200 8 channels").id, "ddr4-3200-8ch");
    }

    void aDeviceWithNoEngineIsPlannedUnderTheGenericOne()
    {
        QVERIFY(m_home.json({"estimate", "--gpu", "mtt-s80", "--quant", "AWQ"})["engine"] == "generic");
        QVERIFY(m_home.json({"estimate", "--gpu", "mtt-s80", "--model", "qwen3:8b"})["engine"] == "generic");
        QVERIFY(m_home.run("rigfit-cli", {"estimate", "--gpu", "mtt-s80"}).out.contains("generic estimate"));
        const Finished refused = m_home.run("rigfit-cli", {"estimate", "--gpu", "mtt-s80", "--engine", "llama.cpp"});
        QVERIFY(refused.status == 2 && refused.err.contains("generic engine"));
        const auto offers = [&](const char* engine) {
            return m_home.run("rigfit-cli", {"rigs", "--engine", engine}).out.contains("MTT");
        };
        QVERIFY(offers("generic") && !offers("llama.cpp") && !offers("vllm"));
    }

    void aCardThatRocmLeavesOutUsesVulkan()
    {
        QCOMPARE(Rig{.gpus = {m_catalogue.gpuNamed("rx 580")}}.activeBackend(), Backend::Vulkan);
        QCOMPARE(m_home.run("rigfit-cli", {"estimate", "--gpu", "rx 580", "--engine", "vllm"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(TestNames)
#include "tst_names.moc"
