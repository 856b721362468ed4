#include "app/common/example.h"
#include "app/common/files.h"
#include "app/common/library.h"
#include "app/common/modelfile.h"
#include "app/common/planfile.h"
#include "core/base/fields.h"
#include "tests/support/appfixtures.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>
#include <nlohmann/json.hpp>

#ifdef Q_OS_UNIX

#include <csignal>
#include <sys/resource.h>
#endif

using namespace rigfit;
using namespace rigfit::fixtures;

class TestFiles : public QObject {
    Q_OBJECT

    Catalogue m_catalogue;
    Sizer m_sizer;

private Q_SLOTS:
    void catalogueModelsWithOddRowsHaveLlamaCppsSizes()
    {
        // Of these two, only Nemotron keeps a tensor that needs an importance matrix.
        for (const auto& [id, bytes] :
             {std::pair<const char*, Count>("nemotron-3-nano-30b-a3b", 17'914'946'304), {"qwen2.5-0.5b", 334'395'648}})
            QCOMPARE(scenarioOf(m_catalogue.findModel(id), {}, "IQ3_XXS").sized->file.count(), bytes);
    }

    void theCatalogueIsWhole()
    {
        QVERIFY(m_catalogue.models().size() > 100 && m_catalogue.devices().size() >= 189);
        for (const ModelPtr& model : m_catalogue.models())
            QVERIFY2(model->isExact() && plan(scenarioOf(model)).speed.expected > 0, model->id.c_str());
        for (const DevicePtr& device : m_catalogue.devices()) {
            const Gpu gpu = m_catalogue.gpuNamed(gpuOf(device).spec());
            const Bytes allocatable = Rig{.gpus = {gpu}}.allocatable(0);
            QVERIFY2(gpu.device == device && allocatable > gpu.size / 2 && allocatable <= gpu.size, device->id.c_str());
        }
        QCOMPARE(m_catalogue.ramNamed("DDR5-5600-2ch:64GiB"), Ram());
        QCOMPARE(Rig{.gpus = {m_catalogue.gpuNamed("DGX Spark")}}.usable(0), gibibytes(116));
    }

    void aConfigReadsTheSameHoweverItWasSaved()
    {
        const Home home;
        const QString text = QString::fromStdString(tinyConfig()).replace('\n', "\r\n");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        home.write("folder/config.json", tinyConfig());
        const std::string clean = identified(loadModel(home.path("folder")))->id;
        for (const QString& path : {home.write("模型 mô hình/config (1).JSON", "\xEF\xBB\xBF" + tinyConfig()),
                                    home.write("ps.txt", utf16.toStdString())})
            QCOMPARE(identified(loadModel(path))->id, clean);
        QCOMPARE(loadModel(home.path("模型 mô hình/config (1).JSON")).name, "模型 mô hình");
    }

    void anyShardFindsItsSiblings()
    {
        const Home home;
        const QString second = home.write("Tiny-Q8_0-00002-of-00002.gguf", GgufFile::tinyShard(1));
        QCOMPARE(errorOf([&] { loadModel(second); })->values().front(), Detail("Tiny-Q8_0-00001-of-00002.gguf"));
        const QString first =
            home.write("Tiny-Q8_0-00001-of-00002.gguf", GgufFile::tinyShard(0).header()); // still downloading
        const Model model = loadModel(second);
        QCOMPARE(model.name, "Tiny");
        QCOMPARE(model.location, first.toStdString());
        QCOMPARE(model.parameters(), modelOf(tinyConfig())->parameters());
    }

    void aFolderWithoutItsWeightsStillHasItsConfig()
    {
        const Home home;
        home.write("config.json", tinyConfig());
        home.write("model-00001-of-00001.safetensors", "version https://git-lfs.github.com/spec/v1\n");
        QCOMPARE(loadModel(home.path()).container, Container::None);
        const std::string table = R"({"model.layers.0.w": {"dtype": "BF16", "data_offsets": [0, 123456]}})";
        home.write("model-00001-of-00001.safetensors", littleEndian(table.size(), 8) + table);
        QCOMPARE(scenarioOf(identified(loadModel(home.path())), {}, "BF16", Engine::Vllm).sized->file.count(), 123'456);
    }

    void anErrorNamesTheFile()
    {
        const Home home;
        QCOMPARE(errorOf([&] { loadModel(home.write("page.gguf", "<html>")); })->file(),
                 home.path("page.gguf").toStdString());
        QVERIFY(failsWith(Fault::FileUnreadable, [&] { loadModel(home.path()); }));
        QFile::resize(home.write("huge.json", "{"), Count{1} << 33);
        QVERIFY(failsWith(Fault::FileTooLarge, [&] { loadModel(home.path("huge.json")); }));
    }

    void aPlanHoldsItsOwnModelsAndNoFolders()
    {
        const Home home;
        const ModelPtr model = identified(loadModel(home.write("private/Tiny-Q8_0.gguf", GgufFile::tiny())));
        Scenario scenario =
            scenarioOf(model, {customGpu("Mine", gibibytes(8), 300.5, 12), m_catalogue.gpuNamed("rtx-3090")}, "Q8_0");
        scenario.placement = {.gpuLayers = 3, .split = {3, 1.5}};
        scenario.rig.inUse = mebibytes(100);
        scenario.projector = loadProjector(home.write("private/mmproj.gguf", GgufFile::projector()));
        scenario.draft = scenarioOf(m_catalogue.findModel("qwen3-0.6b")).sized;
        savePlan(home.path("a.rigfit"), {scenario, {exampleScenario(m_catalogue, m_sizer)}}, m_catalogue);
        QVERIFY(!home.read("a.rigfit").contains("private"));

        QVERIFY(QDir(home.path("private")).removeRecursively());
        const Document opened = loadPlan(home.path("a.rigfit"), m_catalogue, m_sizer);
        QVERIFY(opened.scenario.rig == scenario.rig && opened.scenario.placement == scenario.placement);
        QCOMPARE(plan(opened.scenario).usage.total().used(), plan(scenario).usage.total().used());
        QVERIFY(opened.pinned == std::vector{exampleScenario(m_catalogue, m_sizer)});
    }

    /// The files in this folder are never to be edited: they stand for what users have stored.
    void versionOneFilesOpenWhole()
    {
        const Document document = loadPlan(TESTS_FOLDER "/data/version1/plan.rigfit", m_catalogue, m_sizer);
        const Scenario& scenario = document.scenario;
        QVERIFY(scenario.model().name == "Tiny" && scenario.quant().kind == Quant::Kind::Stored &&
                scenario.context == Tokens(4096));
        QVERIFY(scenario.rig.gpus[0].device->name == "Mine" && scenario.projector && scenario.draft &&
                scenario.rig.backend == Backend::Vulkan);
        QCOMPARE(plan(scenario).weights, GgufFile::tiny().tensorBytes());
        QCOMPARE(document.pinned.size(), 2U);
        QVERIFY(document.pinned[0].engine() == Engine::Vllm && document.pinned[0].tensorParallel == 2);
        QCOMPARE(document.pinned[1].model().parameters(), 7'000'000'000);

        const Library library = LibraryStore(TESTS_FOLDER "/data/version1", m_catalogue, m_sizer).load();
        QVERIFY(library.models.size() == 2 && library.gpus.size() == 1 && library.folders.size() == 1);
        QCOMPARE(library.measurements.front().speed, 41.5);
        QCOMPARE(library.activePrices(), (Prices{"CNY", {{"rtx-3090", 5200}}, 3000}));
    }

    void everyIdThatAStoredPlanMayNameRemains()
    {
        const Json ids = parseJson(readText(TESTS_FOLDER "/data/version1/ids.json"));
        for (const std::string& id : Fields(ids).texts("models"))
            QVERIFY2(m_catalogue.findModel(id), id.c_str());
        for (const std::string& id : Fields(ids).texts("gpus"))
            QCOMPARE(m_catalogue.gpuNamed(id).spec(), id);
    }

    void aDamagedOrNewerFileIsNeverOverwritten()
    {
        const Home home;
        const LibraryStore store(home.path(), m_catalogue, m_sizer);
        const Document document{exampleScenario(m_catalogue, m_sizer)};
        for (const auto& [ending, fault] :
             {std::pair(R"(, "version": 2})", Fault::NewerFormat), std::pair(R"(, "version")", Fault::NotJson)}) {
            const std::string library = R"({"format": "rigfit-library")" + std::string(ending);
            home.write("library.json", library);
            QVERIFY(failsWith(fault, [&] { store.update([](Library& changed) { changed.currency = "VND"; }); }));
            QCOMPARE(home.read("library.json").toStdString(), library);

            const std::string stored = R"({"format": "rigfit-plan")" + std::string(ending);
            QVERIFY(failsWith(fault, [&] { loadPlan(home.write("a.rigfit", stored), m_catalogue, m_sizer); }));
            QVERIFY(failsWith(Fault::WouldOverwrite, [&] { savePlan(home.path("a.rigfit"), document, m_catalogue); }));
            QCOMPARE(home.read("a.rigfit").toStdString(), stored);
        }
    }

    void aFailedWriteLeavesTheOldFile()
    {
        const Home home;
        QVERIFY(failsWith(Fault::FileUnwritable, [&] { writeFile(home.path("no/such/folder"), "new"); }));
#ifdef Q_OS_UNIX
        // A limit on the size of files fails a write half-way, as a full disk does.
        home.write("kept", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{10, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool failed =
            failsWith(Fault::FileUnwritable, [&] { writeFile(home.path("kept"), QByteArray(100, 'x')); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(failed);
        QCOMPARE(home.read("kept"), "old");
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"kept"});
#endif
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "tst_files.moc"
