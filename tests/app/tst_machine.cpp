#include "app/common/catalogue/catalogue.h"
#include "app/common/machine/detector.h"
#include "app/common/machine/modelscan.h"
#include "app/common/wording/appfault.h"
#include "core/hardware/devicematch.h"
#include "tests/support/appfixtures.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace rigfit;
using namespace rigfit::fixtures;

class TestMachine : public QObject {
    Q_OBJECT

    Catalogue m_catalogue;

    DetectedMachine detectWith(const Probes& probes) const { return detectMachine(m_catalogue.devices(), probes); }

    DetectedMachine detectIn(const Home& home, const QString& visibleDevices = {}) const
    {
        Probes probes = home.probes();
        probes.visibleDevices = visibleDevices;
        return detectWith(probes);
    }

    DetectedMachine detectOnWindows(const Home& home, const WindowsFacts& facts) const
    {
        Probes probes = home.probes(System::Windows);
        probes.askWindows = [&] { return facts; };
        return detectWith(probes);
    }

    static QString specsOf(const DetectedMachine& machine)
    {
        QStringList specs;
        for (const Gpu& gpu : machine.gpus)
            specs << QString::fromStdString(gpu.spec());
        for (const UnknownGpu& gpu : machine.unknownGpus)
            specs << '?' + gpu.name;
        return specs.join(", ");
    }

    static void addAmdCard(const Home& home, const QString& card, const std::map<QString, std::string>& files)
    {
        home.write("sys/class/drm/" + card + "/device/vendor", "0x1002\n");
        for (const auto& [name, content] : files)
            home.write("sys/class/drm/" + card + "/device/" + name, content + '\n');
    }

private Q_SLOTS:
    void driversNamesFindTheirDevice()
    {
        const std::vector<std::tuple<const char*, Count, const char*>> cases{
            {"NVIDIA GeForce RTX 3060", 12'288, "rtx-3060-12gb"},
            {"NVIDIA GeForce RTX 3060", 8192, "rtx-3060-8gb"},
            {"GeForce RTX 2080 SUPER", 8192, "rtx-2080-super"},
            {"NVIDIA GeForce RTX 4090", 24'564, "rtx-4090"},
            {"NVIDIA GeForce RTX 4090 D", 24'564, "rtx-4090-d"},
            {"NVIDIA GeForce RTX 5090 D v2", 24'455, "rtx-5090-d-v2"},
            {"NVIDIA GeForce RTX 4090 Laptop GPU", 16'376, "rtx-4090-laptop"},
            {"NVIDIA RTX 5000 Ada Generation", 32'760, "rtx-5000-ada"},
            {"NVIDIA RTX PRO 5000 72GB Blackwell", 73'415, "rtx-pro-5000-72gb"},
            {"NVIDIA RTX PRO 6000 Blackwell Workstation Edition", 97'887, "rtx-pro-6000"},
            {"NVIDIA RTX PRO 6000 Blackwell Max-Q Workstation Edition", 97'887, "rtx-pro-6000-max-q"},
            {"NVIDIA RTX PRO 6000 Blackwell Server Edition", 97'887, "rtx-pro-6000-server"},
            {"Tesla T4", 15'360, "t4"},
            {"Tesla V100-SXM2-32GB", 32'768, "v100-sxm2-32gb"},
            {"NVIDIA A100 80GB PCIe", 81'920, "a100-pcie-80gb"},
            {"NVIDIA H100 80GB HBM3", 81'559, "h100-sxm-80gb"},
            {"NVIDIA H100 PCIe", 81'559, "h100-pcie-80gb"},
            {"NVIDIA H200", 143'771, "h200-sxm-141gb"},
            {"NVIDIA H20-3e", 143'771, "h20-141gb"},
            {"NVIDIA B300 SXM6 AC", 275'040, "b300-288gb"},
            {"NVIDIA L40S", 46'068, "l40s"},
            {"NVIDIA L4", 23'034, "l4"},
            {"AMD Radeon RX 7900 XTX", 24'560, "rx-7900-xtx"},
            {"NVIDIA A10G", 23'028, "a10g"},
            {"NVIDIA A10-4Q", 4096, ""},
            {"NVIDIA GeForce RTX 3050 6GB Laptop GPU", 6144, ""},
            {"NVIDIA GeForce RTX 3050Ti Laptop GPU", 4096, "rtx-3050-ti-laptop"},
            {"NVIDIA GeForce RTX 2080 Super with Max-Q Design", 8192, ""},
            {"NVIDIA RTX 5000 Ada Generation Laptop GPU", 16'376, ""}};
        for (const auto& [name, mib, id] : cases) {
            const DevicePtr device = matchDevice(m_catalogue.devices(), name, mebibytes(mib));
            QVERIFY2((device ? device->id : "") == id, name);
        }
    }

    void readsNvidiaSmi()
    {
        const Home home;
        home.write("proc/meminfo", "MemTotal:       65536000 kB\n");
        home.write(
            "nvidia-smi",
            "0, NVIDIA GeForce RTX 4080 SUPER, 16376, 15348\r\n1, NVIDIA L40S, 46068 MiB, 45460 MiB\n2, GRID T4-8Q, 8192, [N/A]\n");
        const DetectedMachine machine = detectIn(home);
        const Rig rig = machine.appliedTo({});
        QVERIFY(rig.gpus.size() == 2 && rig.gpus[1].spec() == "l40s" && machine.unknownGpus.size() == 1);
        QCOMPARE(rig.usable(0), mebibytes(15'348));
        QCOMPARE(rig.ram.size, gibibytes(64));

        home.write("nvidia-smi", "0, NVIDIA GB10, [N/A], [N/A]");
        QCOMPARE(detectIn(home).gpus.at(0).spec(), "dgx-spark:128GiB");
    }

    void cudasMaskHidesGpusAndEachHasItsOwnUse()
    {
        const Home home;
        home.write(
            "nvidia-smi",
            "0, NVIDIA GeForce RTX 3090, 24576, 23000, GPU-aa11\n1, NVIDIA GeForce RTX 4090, 24564, 9000, GPU-bb22\n");
        const auto rigUnder = [&](const QString& mask) { return detectIn(home, mask).appliedTo({}); };
        const Rig whole = rigUnder({});
        QVERIFY(whole.usable(0) == mebibytes(23'000) && whole.usable(1) == mebibytes(9000));
        for (const char* mask : {"1", "GPU-bb", "1,-1,0"}) {
            const Rig rig = rigUnder(mask);
            QVERIFY2(rig.gpus.size() == 1 && rig.usable(0) == mebibytes(9000), mask);
        }
        QCOMPARE(rigUnder("1,0").gpus.at(1).spec(), "rtx-3090");
        QCOMPARE(detectIn(home, "").hiddenGpus, 2);
    }

    void backendsNameTheirDevices()
    {
        const auto names = [&](const char* name, const char* id) {
            return couldName(name, *m_catalogue.gpuNamed(id).device);
        };
        QVERIFY(names("AMD Radeon RX 7900 XTX (RADV NAVI31) (radv)", "rx-7900-xtx"));
        QVERIFY(names("Radeon 8060S Graphics (RADV GFX1151)", "ryzen-ai-max-395") && names("NVIDIA GB10", "dgx-spark"));
        QVERIFY(names("Apple M4 Max", "m4-max-40c") && !names("Apple M4", "m4-max-40c"));
    }

    void aProgramThatHangsIsGivenUpOn()
    {
        Probes probes = Home().probes();
        probes.run = [](const QString&, const QStringList&) {
            return outputOfProgram(programFile("sleeper"), {}, std::chrono::milliseconds(50));
        };
        const DetectedMachine machine = detectWith(probes);
        QVERIFY(machine.timedOut && machine.gpus.empty());
    }

    void aProgramIsRunOnlyFromThePath()
    {
        QVERIFY(outputOfProgram(programFile("rigfit-cli"), {"--version"}).value().startsWith("RigFit"));
        QCOMPARE(outputOfProgram(programFile("rigfit-cli"), {"--no-such"}).value(), "");
        const QString before = QDir::currentPath();
        QDir::setCurrent(QFileInfo(programFile("sleeper")).path());
        const auto output = outputOfProgram("sleeper", {});
        QDir::setCurrent(before);
        QCOMPARE(output.value(), "");
    }

    void thisSystemTellsItsRam() { QVERIFY(detectWith({}).ram > mebibytes(256)); }

    void readsWindowsAdaptersOfEveryVendor()
    {
        const Home home;
        const GraphicsAdapter radeon{"AMD Radeon RX 7900 XTX", 0x1002, 0x744C, mebibytes(24'517), gibibytes(32)};
        const GraphicsAdapter geforce{"NVIDIA GeForce RTX 3060", 0x10DE, 0x2504, mebibytes(12'115), gibibytes(32)};
        WindowsFacts facts{mebibytes(65'229),
                           {{"Intel(R) UHD Graphics 770", 0x8086, 0x4680, mebibytes(128), gibibytes(32)},
                            {"AMD Radeon(TM) Graphics", 0x1002, 0x164E, mebibytes(486), gibibytes(32)},
                            {"Intel(R) Arc(TM) A770 Graphics", 0x8086, 0x56A0, mebibytes(16'256), gibibytes(32)},
                            {"Moore Threads MTT S80", 0x1ED5, 0x0201, mebibytes(16'384), gibibytes(32)},
                            {"Elm 9000", 0x1234, 0x0001, gibibytes(20), gibibytes(32)},
                            geforce}};
        const DetectedMachine machine = detectOnWindows(home, facts);
        QCOMPARE(specsOf(machine), "arc-a770-16gb, mtt-s80, rtx-3060-12gb, ?Elm 9000");
        QCOMPARE(machine.appliedTo({}).ram.size, gibibytes(64));

        home.write("nvidia-smi", "0, NVIDIA GeForce RTX 3060, 12288, 11000");
        facts.adapters = {radeon, geforce, radeon, radeon}; // two cards, and a remote display
        facts.pciDevices = {R"(PCI\VEN_1002&DEV_744C&REV_C8\6&1)", R"(PCI\VEN_1002&DEV_744C&REV_C8\6&2)"};
        const DetectedMachine remote = detectOnWindows(home, facts);
        QCOMPARE(specsOf(remote), "rtx-3060-12gb, rx-7900-xtx, rx-7900-xtx");
        QCOMPARE(remote.appliedTo({}).usable(0), mebibytes(11'000));
    }

    void memorySetAsideForAnIntegratedGpuIsPartOfItsMachine()
    {
        const WindowsFacts facts{mebibytes(32'400),
                                 {{"AMD Radeon(TM) 8060S Graphics", 0x1002, 0x1586, gibibytes(96), gibibytes(16)}}};
        const Rig rig = detectOnWindows(Home(), facts).appliedTo({});
        QVERIFY(rig.gpus.at(0).spec() == "ryzen-ai-max-395:128GiB" && rig.usable(0) == gibibytes(96));
    }

    void readsArcCardsFromThePciList()
    {
        const Home home;
        home.write("usr/share/misc/pci.ids", "1000  Other\n\te20b  Decoy [Arc A380]\n8086  Intel Corporation\n"
                                             "\t4680  AlderLake-S GT1 [UHD Graphics 770]\n\t56a0  DG2 [Arc A770]\n"
                                             "\te20b  Battlemage G21 [Arc B580]\n");
        for (const auto& [card, id] : {std::pair("0", "0x4680"), std::pair("1", "0xe20b"), std::pair("2", "0x56a0")}) {
            home.write(QString("sys/class/drm/card%1/device/vendor").arg(card), "0x8086\n");
            home.write(QString("sys/class/drm/card%1/device/device").arg(card), id);
        }
        const auto withWindowTo = [&](const std::string& end) {
            home.write("sys/class/drm/card2/device/resource",
                       "0x0 0x0 0x0\n0x0 0x0 0x0\n0x4000000000 " + end + " 0x0\n");
            return specsOf(detectIn(home));
        };
        QCOMPARE(withWindowTo("0x43ffffffff"), "arc-b580, arc-a770-16gb");
        QCOMPARE(withWindowTo("0x41ffffffff"), "arc-b580, ?Arc A770");
        QCOMPARE(withWindowTo("0x400fffffff"), "arc-b580, ?Arc A770 (8/16 GB)");
    }

    void readsAmdgpu()
    {
        const Home home;
        home.write("usr/share/libdrm/amdgpu.ids",
                   "73BF,\tC0,\tAMD Radeon RX 6900 XT\n73BF,\tC3,\tAMD Radeon RX 6800\n");
        addAmdCard(home, "card0", {{"device", "0x164e"}, {"mem_info_vram_total", "536870912"}});
        for (const char* card : {"card1", "card1-DP-1"})
            addAmdCard(home, card,
                       {{"device", "0x73bf"},
                        {"revision", "0xc3"},
                        {"mem_info_vram_total", "17163091968"},
                        {"mem_info_vram_used", "1073741824"}});
        const DetectedMachine machine = detectIn(home);
        QVERIFY(machine.gpus.size() == 1 && machine.gpus[0].spec() == "rx-6800" && machine.unknownGpus.empty());
        QCOMPARE(machine.appliedTo({}).usable(0).count(), 17'163'091'968 - 1'073'741'824);

        const Home strix;
        strix.write("proc/meminfo", "MemTotal: 130000000 kB\n");
        addAmdCard(strix, "card0",
                   {{"device", "0x1586"}, {"mem_info_vram_total", "536870912"}, {"mem_info_gtt_total", "66571993088"}});
        const Rig rig = detectIn(strix).appliedTo({});
        QVERIFY(rig.gpus.at(0).spec() == "ryzen-ai-max-395:128GiB" && rig.usable(0) == gibibytes(62));
    }

    void readsAMac()
    {
        const Home home;
        home.write("sysctl/hw.memsize", "103079215104\n");
        home.write("sysctl/machdep.cpu.brand_string", "Apple M3 Max\n");
        home.write("sysctl/iogpu.wired_limit_mb", "90000\n");
        home.write("sysctl/kern.osproductversion", "14.6\n");
        home.write("system_profiler", "      Total Number of Cores: 30\n");
        const Rig rig = detectWith(home.probes(System::Mac)).appliedTo({});
        QVERIFY(rig.gpus.at(0).spec() == "m3-max-30c:96GiB" && rig.olderMacOs && rig.usable(0) == mebibytes(90'000));
    }

    void readsBothOfOllamasTreesAndLlamaCppsCache()
    {
        const Home home;
        const auto manifest = [](const char* digest) {
            return QString(
                       R"({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:%1"}]})")
                .arg(digest)
                .toStdString();
        };
        const QString store = ".ollama/models/";
        home.write(store + "blobs/sha256-01", GgufFile::tiny());
        home.write(store + "blobs/sha256-a1", R"({"layers": [{"mediaType": "application/vnd.ollama.image.tensor"}]})");
        home.write(store + "blobs/sha256-a3", manifest("01"));
        const QString list =
            home.write(store + "blobs/sha256-b1",
                       R"({"manifests": [{"digest": "sha256:a1"}, {"digest": "sha256:a2"}, {"digest": "sha256:a3"}]})");
        home.write(store + "manifests-v2/ollama.com/library/tiny/a", manifest("01"));
        const QString named = home.path(store + "manifests-v2/ollama.com/library/tiny/b");
        QVERIFY(thisSystem == System::Windows ? QFile::copy(list, named) : QFile::link(list, named));
        home.write(store + "manifests/registry.ollama.ai/library/tiny/a", manifest("99"));
        home.write(store + "manifests/registry.ollama.ai/me/tiny/old", manifest("01"));
        const QMap<System, QString> caches{
            {System::Linux, ".cache"}, {System::Windows, "AppData/Local"}, {System::Mac, "Library/Caches"}};
        home.write(caches[thisSystem] + "/llama.cpp/Usual.gguf", GgufFile::tiny());
        home.write("moved/Moved.gguf", GgufFile::tiny());
        home.write("hf/hub/Hub.gguf", GgufFile::tiny());

        QProcessEnvironment environment;
        environment.insert("OLLAMA_MODELS", home.path(store));
        const auto found = [&] {
            const ScanResult result =
                scanModels(usualStores(environment, home.path()), [](const QString&, int) { return true; });
            std::vector<std::string> names(result.skipped.size(), "skipped");
            std::ranges::transform(result.models, std::back_inserter(names), &Model::name);
            return names;
        };
        QCOMPARE(found(), (std::vector<std::string>{"tiny:a", "tiny:b", "me/tiny:old", "Usual"}));
        environment.insert("LLAMA_CACHE", home.path("moved"));
        environment.insert("HF_HOME", "~/hf");
        QCOMPARE(found(), (std::vector<std::string>{"tiny:a", "tiny:b", "me/tiny:old", "Hub", "Moved"}));
    }

    void aPipeInASearchedFolderIsSkipped()
    {
#ifdef Q_OS_UNIX
        const Home home;
        for (const char* folder : {"a", "b", "c"})
            home.write(QString(folder) + "/model.safetensors", "not yet");
        home.write("b/config.json", tinyConfig());
        home.write("c/config.json", tinyConfig());
        home.write("Split-00001-of-00002.gguf", GgufFile::tinyShard(0));
        home.write("blobs/other", "");
        home.write("manifests/ollama.com/library/tiny/a",
                   R"({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:01"}]})");
        for (const char* name : {"a/config.json", "b/hf_quant_config.json", "c/model.safetensors.index.json",
                                 "Split-00002-of-00002.gguf", "blobs/sha256-01"})
            QCOMPARE(mkfifo(qPrintable(home.path(name)), 0600), 0);
        const ScanResult result = scanModels({{home.path(), ModelStore::Layout::OllamaManifests}, {home.path()}},
                                             [](const QString&, int) { return true; });
        QCOMPARE(std::ranges::count(result.skipped, std::error_code(AppFault::FileUnreadable), &Error::code), 5);
#endif
    }

    void findsTheModelsOfEveryStore()
    {
        const Home home;
        home.write("ollama/blobs/sha256-ab12", GgufFile::tiny("qwen3"));
        home.write("ollama/manifests/registry.ollama.ai/library/qwen3/8b",
                   R"({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:ab12"}]})");
        home.write(".lmstudio/settings.json",
                   QString(R"({"downloadsFolder": "%1"})").arg(home.path("studio")).toStdString());
        for (const Count shard : {0, 1})
            home.write(QString("studio/a/b/Split-0000%1-of-00002.gguf").arg(shard + 1), GgufFile::tinyShard(shard));
        home.write("studio/a/b/mmproj.gguf", GgufFile::projector());
        home.write("studio/a/broken.gguf", "GGUF");
        QVERIFY(QFile::link(home.path("studio"), home.path("studio/a/loop")));
        const QString snapshot = ".cache/huggingface/hub/models--me--Cached/snapshots/0a1/";
        home.write(snapshot + "config.json", tinyConfig());
        home.write(snapshot + "model.safetensors", "not yet");

        QProcessEnvironment environment;
        environment.insert("OLLAMA_MODELS", home.path("ollama"));
        const std::vector<ModelStore> stores = usualStores(environment, home.path());
        const ScanResult result = scanModels(stores, [](const QString&, int) { return true; });
        std::vector<std::string> names;
        std::ranges::transform(result.models, std::back_inserter(names), &Model::name);
        QCOMPARE(names, (std::vector<std::string>{"qwen3:8b", "Split", "Cached"}));
        QVERIFY(result.skipped.size() == 1 && result.skipped[0].code() == Fault::HeaderTruncated);

        const ScanResult stopped = scanModels(stores, [](const QString&, int found) { return found == 0; });
        QVERIFY(stopped.cancelled && stopped.models.size() == 1);
    }
};

QTEST_GUILESS_MAIN(TestMachine)
#include "tst_machine.moc"
