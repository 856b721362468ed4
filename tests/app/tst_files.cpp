#include "app/common/catalogue/example.h"
#include "app/common/storage/files.h"
#include "app/common/storage/librarystore.h"
#include "app/common/storage/modelfile.h"
#include "app/common/storage/planfile.h"
#include "app/common/wording/appfault.h"
#include "core/base/fields.h"
#include "tests/support/appfixtures.h"
#include "tests/support/familycases.h"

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
        QVERIFY(m_catalogue.models().size() > 100 && m_catalogue.devices().size() >= 230);
        // llama.cpp cannot convert Ouro, so there is nothing to be exact to.
        for (const ModelPtr& model : m_catalogue.models())
            QVERIFY2(model->isExact() == (model->family != "ouro") && plan(scenarioOf(model)).speed.expected > 0,
                     model->id.c_str());
        for (const DevicePtr& device : m_catalogue.devices()) {
            const Gpu gpu = m_catalogue.gpuNamed(gpuOf(device).spec());
            const Bytes allocatable = Rig{.gpus = {gpu}}.allocatable(0);
            QVERIFY2(gpu.device == device && allocatable >= gpu.size / 2 && allocatable <= gpu.size,
                     device->id.c_str());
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
        const std::string clean = idOf(loadModel(home.path("folder")), {});
        for (const QString& path : {home.write("模型 mô hình/config (1).JSON", "\xEF\xBB\xBF" + tinyConfig()),
                                    home.write("ps.txt", utf16.toStdString())})
            QCOMPARE(idOf(loadModel(path), {}), clean);
        QCOMPARE(loadModel(home.path("模型 mô hình/config (1).JSON")).name, "模型 mô hình");
    }

    void mistralsParamsAreReadAloneOrInAFolder()
    {
        const Home home;
        const QString file = home.write("Tiny-Instruct/params.json", tinyParams());
        for (const QString& path : {file, home.path("Tiny-Instruct")}) {
            const Model model = loadModel(path);
            QCOMPARE(model.name, "Tiny-Instruct");
            QCOMPARE(model.parameters(), tiny::ends + 4 * tiny::llamaLayer);
        }
        home.write("Tiny-Instruct/config.json", tinyConfig(R"("num_hidden_layers": 2)"));
        QCOMPARE(loadModel(home.path("Tiny-Instruct")).loadedLayers(), 2);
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
        QCOMPARE(model.location, QDir::toNativeSeparators(first).toStdString());
        QCOMPARE(model.parameters(), modelOf(tinyConfig())->parameters());
    }

    void anIndexChecksTheConfigsParameters()
    {
        const Home home;
        home.write("config.json", tinyConfig());
        for (const Count parameters : {modelOf(tinyConfig())->parameters(), Count{9'000'000}}) {
            home.write("model.safetensors.index.json",
                       R"({"weight_map": {"a": "model-1.safetensors"}, "metadata": {"total_parameters": )" +
                           std::to_string(parameters) + "}}");
            QCOMPARE(loadModel(home.path(".")).isExact(), parameters != 9'000'000);
        }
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
        QVERIFY(failsWith(AppFault::FileUnreadable, [&] { loadModel(home.path()); }));
        QFile::resize(home.write("huge.json", "{"), Count{1} << 33);
        QVERIFY(failsWith(AppFault::FileTooLarge, [&] { loadModel(home.path("huge.json")); }));
    }

    void aPlanHoldsItsOwnModelsAndNoFolders()
    {
        const Home home;
        const ModelPtr model = identified(loadModel(home.write("private/Tiny-Q8_0.gguf", GgufFile::tiny())));
        Scenario scenario =
            scenarioOf(model, {customGpu("Mine", gibibytes(8), 300.5, 12), m_catalogue.gpuNamed("rtx-3090")}, "Q8_0");
        llamacpp::setPlacement(scenario.settings, {.gpuLayers = 3, .split = {3, 1.5}});
        scenario.rig.inUse = mebibytes(100);
        scenario.projector = loadProjector(home.write("private/mmproj.gguf", GgufFile::projector()));
        scenario.draft = scenarioOf(m_catalogue.findModel("qwen3-0.6b")).sized;
        savePlan(home.path("a.rigfit"), {scenario, {{exampleScenario(m_catalogue, m_sizer), "办公室 <1>"}}},
                 m_catalogue);
        QVERIFY(!home.read("a.rigfit").contains("private"));

        QVERIFY(QDir(home.path("private")).removeRecursively());
        const Document opened = loadPlan(home.path("a.rigfit"), m_catalogue, m_sizer);
        QVERIFY(opened.scenario.rig == scenario.rig && opened.scenario.settings == scenario.settings);
        QCOMPARE(plan(opened.scenario).usage.total().used(), plan(scenario).usage.total().used());
        QVERIFY((opened.pinned == std::vector<Pin>{{exampleScenario(m_catalogue, m_sizer), "办公室 <1>"}}));
    }

    /// The files in this folder are never to be edited: they stand for what users have stored.
    void versionOneFilesOpenWhole()
    {
        const Document document = loadPlan(testsFile("data/version1/plan.rigfit"), m_catalogue, m_sizer);
        const Scenario& scenario = document.scenario;
        QVERIFY(scenario.model().name == "Tiny" && scenario.quant().kind == Quant::Kind::Stored &&
                scenario.context == Tokens(4096));
        QVERIFY(scenario.rig.gpus[0].device->name == "Mine" && scenario.projector && scenario.draft &&
                scenario.rig.backend == Backend::Vulkan);
        QCOMPARE(plan(scenario).weights, GgufFile::tiny().tensorBytes());
        QCOMPARE(document.pinned.size(), 2U);
        QVERIFY(document.pinned[0].scenario.engine().name() == "vLLM" &&
                document.pinned[0].scenario.count(vllm::tensorParallel) == 2);
        QCOMPARE(document.pinned[1].scenario.model().parameters(), 7'000'000'000);

        const Library library = LibraryStore(testsFile("data/version1"), m_catalogue, m_sizer).load();
        QVERIFY(library.models.size() == 2 && library.gpus.size() == 1 && library.folders.size() == 1);
        QCOMPARE(library.measurements.front().speed, 41.5);
        QCOMPARE(library.activePrices(), (Prices{.currency = "CNY", .own = {{"rtx-3090", 5200}}, .hostPc = 3000}));
    }

    void everyIdThatAStoredPlanMayNameRemains()
    {
        const Json ids = parseJson(readText(testsFile("data/version1/ids.json")));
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
        for (const auto& [ending, fault] : std::map<std::string, std::error_code>{
                 {R"(, "version": 2})", AppFault::NewerFormat}, {R"(, "version")", Fault::NotJson}}) {
            const std::string library = R"({"format": "rigfit-library")" + ending;
            home.write("library.json", library);
            QVERIFY(failsWith(fault, [&] { store.update([](Library& changed) { changed.currency = "VND"; }); }));
            QCOMPARE(home.read("library.json").toStdString(), library);

            const std::string stored = R"({"format": "rigfit-plan")" + ending;
            QVERIFY(failsWith(fault, [&] { loadPlan(home.write("a.rigfit", stored), m_catalogue, m_sizer); }));
            QVERIFY(
                failsWith(AppFault::WouldOverwrite, [&] { savePlan(home.path("a.rigfit"), document, m_catalogue); }));
            QCOMPARE(home.read("a.rigfit").toStdString(), stored);
        }
    }

    void anEntryThatCannotBeReadIsKeptAndTheRestLoads()
    {
        const Home home;
        Json json = parseJson(readText(testsFile("data/version1/library.json")));
        Json measurement = json["measurements"][0];
        measurement["scenario"]["engine"] = "future";
        json["measurements"].insert(json["measurements"].begin(), measurement);
        json["models"].push_back({{"name", "No layers"}});
        json["gpus"].push_back("a word");
        json["folders"].push_back(7);
        json["prices"]["CNY"]["devices"]["a/b"] = -1;
        json["prices"]["CNY"]["host_pc"] = "dear";
        json["prices"]["EUR"] = {1, 2};
        home.write(".local/share/rigfit/library.json", printJson(json));

        const LibraryStore store(home.path(".local/share/rigfit"), m_catalogue, m_sizer);
        const Library library = store.update([](Library& changed) { changed.currency = "CNY"; });
        QVERIFY(library.models.size() == 2 && library.gpus.size() == 1 && library.measurements.size() == 1);
        QCOMPARE(library.activePrices(), (Prices{.currency = "CNY", .own = {{"rtx-3090", 5200}}}));
        QCOMPARE(library.unread.entries().size(), 7U);

        const Finished cleared = home.run("rigfit-cli", {"calibrate", "--gpu", "rtx-3060-12gb", "--clear"});
        QVERIFY2(cleared.status == 0 && cleared.err.contains("7 stored items cannot be read"), qPrintable(cleared.err));
        const Json after = parseJson(readText(store.path()));
        QVERIFY(after["measurements"] == Json::array({measurement}) && after["models"][2] == json["models"][2]);
        for (const char* key : {"gpus", "folders", "prices"})
            QVERIFY2(after[key] == json[key], key);

        QVERIFY(failsWith(Fault::OutOfRange,
                          [&] { store.update([](Library& changed) { changed.prices["USD"].own["t4"] = -1; }); }));
        QCOMPARE(store.update([](Library& changed) { changed.prices["CNY"].hostPc = 9; }).unread.entries().size(), 6U);
    }

    void aPinThatCannotBeReadOutlivesASave()
    {
        const Home home;
        Json json = parseJson(readText(testsFile("data/version1/plan.rigfit")));
        json["pinned"][0]["engine"] = "future";
        const QString path = home.write("a.rigfit", printJson(json));
        Document document = loadPlan(path, m_catalogue, m_sizer);
        QCOMPARE(document.pinned.size(), 1U);
        QVERIFY(home.run("rigfit-cli", {"estimate", path}).err.contains("a.rigfit#/pinned/0"));
        document.pinned.resize(mostPinned, {document.scenario});
        savePlan(path, document, m_catalogue);
        QVERIFY(parseJson(readText(path))["pinned"].back() == json["pinned"][0]);
        QCOMPARE(std::ssize(loadPlan(path, m_catalogue, m_sizer).pinned), mostPinned);
    }

    void fineTunesWithOneHeaderAreTwoEntries()
    {
        const Home home;
        const LibraryStore store(home.path(), m_catalogue, m_sizer);
        const auto import = [&](const QString& path) {
            const ModelPtr model = identified(loadModel(path));
            return store.update([&](Library& library) { library.add(asEntryOf(library.models, model)); }).models;
        };
        import(home.write("law/Tiny-Q8_0.gguf", GgufFile::tiny()));
        const ModelPtr second = import(home.write("code/Tiny-Q8_0.gguf", GgufFile::tiny())).at(1);
        QVERIFY(QFile::link(home.path("law"), home.path("link")));
        // On Windows that made a shortcut, which no path passes through.
        const QString sameFolder = thisSystem == System::Windows ? "code/../law" : "link";
        QCOMPARE(import(home.path(sameFolder + "/Tiny-Q8_0.gguf")).size(), 2U);
        import(home.write("law/step-500/config.json", tinyConfig()));
        import(home.write("code/step-500/config.json", tinyConfig()));
        QCOMPARE(import(home.path("code/step-500")).size(), 4U);

        savePlan(home.path("a.rigfit"), {scenarioOf(second, {}, "Q8_0")}, m_catalogue);
        const Document opened = loadPlan(home.path("a.rigfit"), m_catalogue, m_sizer);
        QCOMPARE(withOwnModels(opened, store.load().models, m_sizer).scenario.model().location, second->location);
    }

    void aModelStoredWithoutAnIdKeepsTheOneThatWasPrinted()
    {
        const Home home;
        const QString file = home.write("Tiny-Q8_0.gguf", GgufFile::tiny());
        Json json = parseJson(readText(testsFile("data/version1/library.json")));
        json["models"][0]["location"] = file.toStdString();
        home.write(".local/share/rigfit/library.json", printJson(json));
        const LibraryStore store(home.path(".local/share/rigfit"), m_catalogue, m_sizer);
        const ModelPtr other = identified(loadModel(home.write("Other-Q8_0.gguf", GgufFile::tiny())));
        const Library library = store.update([&](Library& changed) {
            for (const ModelPtr& model : {other, identified(loadModel(file))})
                changed.add(asEntryOf(changed.models, model));
        });
        QCOMPARE(library.models.size(), 3U);
        QVERIFY(home.json({"estimate", "--model", "my-a759c19c03"})["model"]["name"] == "Tiny");

        const Document stored = loadPlan(testsFile("data/version1/plan.rigfit"), m_catalogue, m_sizer);
        QCOMPARE(withOwnModels(stored, library.models, m_sizer).scenario.model().location,
                 QDir::toNativeSeparators(file).toStdString());
        // Another fine-tune that took the plan's id is not the plan's model.
        Model usurper = *other;
        usurper.id = stored.scenario.model().id;
        const Model kept = withOwnModels(stored, std::vector{identified(usurper)}, m_sizer).scenario.model();
        QVERIFY(kept.name == "Tiny" && kept.id != usurper.id);
    }

    void aModelsFileTakesOptionsLikeAPlan()
    {
        const Home home;
        home.write("qwen3-8b/config.json", tinyConfig());
        for (const char* path : {"qwen3-8b/config.json", "qwen3-8b"}) {
            const Json answer = home.json({"estimate", path, "--context", "4K"});
            QVERIFY(answer["context"] == 4096 && answer["model"]["parameters"] == modelOf(tinyConfig())->parameters());
        }
        QCOMPARE(home.run("rigfit-cli", {"estimate", "qwen3-8b", "--model", "qwen3-4b"}).status, 2);
    }

    void aFailedWriteLeavesTheOldFile()
    {
        const Home home;
        QVERIFY(failsWith(AppFault::FileUnwritable, [&] { writeFile(home.path("no/such/folder"), "new"); }));
#ifdef Q_OS_UNIX
        // A limit on the size of files fails a write half-way, as a full disk does.
        home.write("kept", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{10, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool failed =
            failsWith(AppFault::FileUnwritable, [&] { writeFile(home.path("kept"), QByteArray(100, 'x')); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(failed);
        QCOMPARE(home.read("kept"), "old");
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"kept"});
#endif
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "tst_files.moc"
