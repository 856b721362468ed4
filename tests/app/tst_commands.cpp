#include "app/common/catalogue/example.h"
#include "app/common/options/commandplan.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/shell.h"
#include "core/engine/copyquants.h"
#include "core/engine/publishedquants.h"
#include "core/engines/ollama/launch.h"
#include "core/engines/ollama/scheduler.h"
#include "tests/support/appfixtures.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <random>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

/// Seeded scenarios of the catalogue, with any of the engine's settings.
class ScenarioDraw {
public:
    ScenarioDraw(const Catalogue& catalogue, Sizer& sizer) : m_catalogue(catalogue), m_sizer(sizer) {}

    /// Nothing for one that the engine refuses.
    std::optional<Outcome> next(const EngineModel& engine)
    {
        std::optional<Outcome> outcome;
        errorOf([&] { outcome.emplace(scenarioFor(engine)); });
        return outcome && !outcome->plan.obstacle ? outcome : std::nullopt;
    }

private:
    template <typename Items>
    auto anyOf(const Items& items)
    {
        return items[m_random() % items.size()];
    }

    bool oneIn(unsigned count) { return m_random() % count == 0; }

    SizedPtr anyModel(const EngineModel& engine)
    {
        const ModelPtr model = m_catalogue.findModel(anyOf(m_catalogue.modelEntries()).id);
        const std::vector<Quant> published = publishedQuantsFor(*model, engine);
        const Quant quant = anyOf(published.empty() || oneIn(2) ? quantsFor(*model, engine) : published);
        // A file named after this model and quant is the catalogue's copy of that name, where it has one.
        const std::vector<Quant> copies = copyQuantsFor(*model, engine);
        const auto copy = std::ranges::find(copies, quant.name, &Quant::name);
        return m_sizer(model, engine, copy == copies.end() ? quant : *copy);
    }

    SettingValue anyValue(const Setting& setting, std::size_t gpus)
    {
        SettingValue value(setting.kind == SettingKind::Shares ? gpus : 1);
        for (double& number : value) {
            switch (setting.kind) {
            case SettingKind::Switch:
            case SettingKind::Choice: number = anyOf(std::array{0, 1}); break;
            case SettingKind::TokenCount: number = anyOf(std::array{128, 1024, 4096}); break;
            case SettingKind::Layers: number = anyOf(std::array{0, 5, 20, 999}); break;
            case SettingKind::Number: number = setting.most * 0.75; break;
            default: number = anyOf(std::array{1, 2, 4});
            }
        }
        return value;
    }

    Scenario scenarioFor(const EngineModel& engine)
    {
        Scenario scenario{.sized = anyModel(engine),
                          .context = Tokens(anyOf(std::array{2000, 4096, 32'768, 200'000})),
                          .batch = anyOf(std::array{1, 1, 3, 40})};
        for (int count = anyOf(std::array{0, 1, 1, 1, 2, 3, 4}); count > 0; --count)
            scenario.rig.gpus.push_back(anyOf(std::array{card(24), card(24), card(12), card(80), mac(64)}));
        scenario.cache.keys = scenario.cache.values = oneIn(2) ? CacheType::F16 : anyOf(engine.traits().caches);
        for (const Setting* setting : engine.traits().settings) {
            if (oneIn(4))
                scenario.settings.set(*setting, anyValue(*setting, scenario.rig.gpus.size()));
        }
        // They bear on the speed, but no program is told what its users write or how its GPUs are joined.
        scenario.settings.resetIf([](std::string_view key) { return key == "task" || key == "nvlink"; });
        // Ollama's line names the library's tag for a mix, and that has its own listed size.
        if (const PublishedFile* tag = ollama::tagLike(*scenario.sized); tag && engine.traits().loadsTags)
            scenario = withQuant(scenario, publishedQuant(*tag), m_sizer);
        if (engine.traits().loadsTags) // some models get one slot, and the rest of the load queues
            scenario.batch = ollama::slotsOf(scenario);
        const bool addsProjector = engine.traits().takesProjector && oneIn(2);
        scenario.projector = addsProjector ? scenario.model().vision : engine.ownProjector(scenario.model());
        if (oneIn(6))
            scenario.draft = anyModel(engine);
        return scenario;
    }

    const Catalogue& m_catalogue;
    Sizer& m_sizer;
    std::mt19937 m_random{14}; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same scenarios each time
};

/// Whether the command's own notes tell its user that the program cannot run this plan as it is.
bool departsFromPlan(const Command& command)
{
    return !command.unsupported.empty() || std::ranges::any_of(command.notes, [](const Note& note) {
        return note.code == Caveat::ProgramLacksSetting || note.code == Caveat::MlxServerCannotQuantizeCache;
    });
}

QString summaryOf(const Outcome& outcome)
{
    const auto& [scenario, plan] = outcome;
    QStringList parts{QString::fromStdString(scenario.engine().name()), QString::number(scenario.context.count()),
                      QString::number(scenario.batch), QString::fromStdString(verdictNames[plan.verdict()]),
                      QString::number(plan.speed.expected)};
    for (const Memory& memory : plan.usage.gpus)
        parts << QString::number(memory.used().count());
    return (parts << QString::number(plan.usage.host.used().count())).join(' ');
}

Json withoutWarnings(Json answer)
{
    for (const char* key :
         {"warnings", "options", "fixes", "micro_batch", "capacity", "price", "watts", "pick", "quality", "shortfalls"})
        answer.erase(key);
    for (const char* key : {"scores", "tier"}) // which only `models` gives
        answer["model"].erase(key);
    return answer;
}

QStringList warningCodes(const Json& answer)
{
    QStringList codes;
    for (const Json& warning : answer["warnings"])
        codes << QString::fromStdString(warning["code"]);
    return codes;
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

    Home m_home;
    Catalogue m_catalogue;
    Library m_library;
    Sizer m_sizer;

    Json estimate(const QString& line, const QStringList& more = {}) const
    {
        return m_home.json(QStringList{"estimate", "--command", line} + more);
    }

    /// Empty if the text gives the plan again, from another one on the same rig.
    QString differenceInReading(const QString& text, const Outcome& outcome)
    {
        const Scenario& written = outcome.scenario;
        Scenario other = exampleScenario(m_catalogue, m_sizer);
        other.rig = written.rig;
        for (const Setting* assumption : {&common::headroom, &common::overhead}) {
            if (const SettingValue* value = written.given(*assumption))
                other.settings.set(*assumption, *value);
        }
        // The load, where the server's command has no word for it.
        if (text.contains("vllm serve"))
            other.batch = written.batch;
        if (text.contains("mlx_lm"))
            other.context = written.context;

        QString summary;
        const auto error = errorOf([&] {
            CommandPlan command(text.toStdString(), m_catalogue, m_library, m_sizer);
            summary = summaryOf(Outcome(command.planned(other)));
            for (const Note& note : command.notes())
                summary += note.code == Caveat::FlagNotUnderstood ? describe(note) : QString();
        });
        if (summary == summaryOf(outcome))
            return {};
        return text + "\n" + summaryOf(outcome) + "\n" + (error ? describe(*error) : summary) + "\n";
    }

private Q_SLOTS:
    void everyPrintedLineReadsBack_data()
    {
        QTest::addColumn<QString>("name");
        for (const EngineModel* engine : engines()) {
            if (!engine->traits().programs.empty())
                QTest::newRow(engine->name().c_str()) << QString::fromStdString(engine->name());
        }
    }

    void everyPrintedLineReadsBack()
    {
        QFETCH(QString, name);
        const EngineModel& engine = engineNamed("engine", name.toStdString());
        ScenarioDraw draw(m_catalogue, m_sizer);
        for (int done = 0; done < 400;) {
            const auto outcome = draw.next(engine);
            const Command command = outcome ? commandFor(engine.traits().programs.front(), *outcome) : Command();
            if (!outcome || departsFromPlan(command))
                continue;
            ++done;
            for (const Shell shell : shellNames.values()) {
                const QString text = commandText(command, QString::fromStdString(commandLine(command, shell)));
                const QString difference = differenceInReading(text, *outcome);
                QVERIFY2(difference.isEmpty(), qPrintable(difference));
            }
        }
    }

    void optionsOverruleTheCommand()
    {
        const QString line = "llama-server -m models/Qwen3-30B-A3B-Q6_K.gguf -c 16384 -np 2 -ctk q8_0 --rpc host:1";
        const Json plain = estimate(line);
        QVERIFY(plain["model"]["id"] == "qwen3-30b-a3b" && plain["quant"] == "Q6_K" && plain["context"] == 8192);
        QVERIFY(warningCodes(plain).contains("flag-not-understood") &&
                warningCodes(plain).contains("model-matched-by-name"));
        QVERIFY(m_home.run("rigfit-cli", {"estimate", "--command", line}).err.contains("--rpc"));

        const Json changed = estimate(line, {"--quant", "Q4_0", "--context", "4K", "--n-cpu-moe", "3"});
        QVERIFY(changed["quant"] == "Q4_0" && changed["context"] == 4096 && changed["batch"] == 2 &&
                changed["placement"]["n_cpu_moe"] == 3);
        const Json generic = estimate(line, {"--engine", "generic"});
        QVERIFY(generic["engine"] == "generic" && generic["context"] == 8192);
    }

    void anUnknownModelNeedsAnother()
    {
        const QString line = "llama-server -m Mystery-Q8_0.gguf";
        const Finished refused = m_home.run("rigfit-cli", {"estimate", "--command", line});
        QVERIFY(refused.status == 2 && refused.err.contains("Mystery-Q8_0.gguf") && refused.err.contains("--model"));
        const Json answer = estimate(line, {"--model", "qwen3-8b"});
        QVERIFY(answer["model"]["id"] == "qwen3-8b" && answer["quant"] == "Q8_0");
    }

    void aFileIsReadAndNothingIsRun()
    {
        const QString file = m_home.write("my models/Qwen3-8B-Q6_K.gguf", GgufFile::tiny().vocabulary(3));
        const QString program = m_home.write("llama-server", "#!/bin/sh\ntouch " + m_home.path("ran").toStdString());
        QFile::setPermissions(program, QFile::permissions(program) | QFile::ExeOwner);
        const Json answer = estimate(program + " -m '" + file + "' -c 512 -np 1 -t $(" + program + ")");
        QVERIFY(answer["weights_bytes"] == m_home.json({"estimate", "--model", file})["weights_bytes"]);
        QVERIFY(!warningCodes(answer).contains("model-matched-by-name") && !QFileInfo::exists(m_home.path("ran")));
    }

    void readsOllamaAndMlx()
    {
        const Json bare = estimate("ollama run qwen3", {"--gpu", "rtx-3060-12gb"});
        QVERIFY(bare["engine"] == "ollama" && bare["model"]["id"] == "qwen3-8b" && bare["context"] == 4096);
        const Json made =
            estimate("FROM qwen3:8b\nSYSTEM \"\"\"\nIt's \"ollama run x\n\"\"\"\nPARAMETER num_ctx 20000\n"
                     "PARAMETER temperature 1\nPARAMETER num_gpu 9");
        QVERIFY(made["context"] == 20'000 && made["placement"]["gpu_layers"] == 9);
        QVERIFY(!warningCodes(made).contains("flag-not-understood"));
        const Json mlx =
            estimate("python -m mlx_lm server --model mlx-community/Qwen3-14B-6bit", {"--gpu", "m4-max-40c"});
        QVERIFY(mlx["engine"] == "mlx" && mlx["model"]["id"] == "qwen3-14b" && mlx["quant"] == "MLX6");
    }

    void rowsReproduceWithoutTheCommand_data()
    {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("line");
        QTest::newRow("fitted context") << "compare"
                                        << "CUDA_VISIBLE_DEVICES=1 llama-server -hf unsloth/gemma-3-12b-it-GGUF";
        QTest::newRow("fixes") << "estimate"
                               << "llama-server -m gemma-3-27b-Q8_0.gguf -c 65536 -ngl 99 --swa-full -ub 2048";
        QTest::newRow("models") << "models" << "vllm serve Qwen/Qwen3-8B --max-model-len 4096";
        QTest::newRow("Ollama") << "compare" << "OLLAMA_NUM_PARALLEL=2 ollama run qwen3:8b";
    }

    void rowsReproduceWithoutTheCommand()
    {
        QFETCH(QString, verb);
        QFETCH(QString, line);
        const Json answer = m_home.json({verb, "--gpu", "rtx-3060-12gb", "--gpu", "rtx-4090", "--command", line});
        const Json& rows = answer.is_array() ? answer : answer["fixes"];
        QVERIFY(!rows.empty());
        for (const Json& row : {rows.front(), rows.back()}) {
            QStringList arguments{"estimate"};
            for (const Json& word : row["options"])
                arguments << QString::fromStdString(word);
            const Json again = m_home.json(arguments);
            QVERIFY2(answer.is_array() ? withoutWarnings(again) == withoutWarnings(row)
                                       : again["speed"]["expected"] == row["expected_tok_s"],
                     qPrintable(arguments.join(' ')));
        }
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "tst_commands.moc"
