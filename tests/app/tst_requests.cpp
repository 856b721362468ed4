#include "app/common/tables/modelstable.h"
#include "app/common/tables/rigstable.h"
#include "app/common/tables/tables.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/language.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/working.h"
#include "core/engine/usecase.h"
#include "tests/support/appfixtures.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Scenario served(Count users)
{
    Scenario scenario = scenarioOf(llama8b(), {card(24)}, "BF16", Engine::Vllm);
    scenario.batch = users;
    return scenario;
}

std::optional<double> numberUnder(const Table& table, const QString& title)
{
    const auto column = std::ranges::find(table.columns, title, &Column::fullTitle);
    return table.rows.front().at(column - table.columns.begin()).number;
}

QString workedOut(const Outcome& outcome, const QString& title)
{
    const std::vector<WorkingStep> steps = workingOf(outcome, {});
    const auto step = std::ranges::find(steps, title, &WorkingStep::title);
    return step == steps.end() ? QString() : step->lines.join('\n');
}

} // namespace

/// The request, and the times that follow from it, as people are told them.
class TestRequests : public QObject {
    Q_OBJECT

    Translator m_translator;
    Home m_home;

    Json answerTo(const QString& line) const { return m_home.json(line.split(' ')); }

    Json estimateOf(const Json& row) const
    {
        QStringList arguments{"estimate"};
        for (const Json& word : row["options"])
            arguments << QString::fromStdString(word.get<std::string>());
        return m_home.json(arguments);
    }

private Q_SLOTS:
    void init() { m_translator.use(Language::English); }

    void theDefaultRequestIsChat()
    {
        const Scenario usual = scenarioOf(llama8b());
        QVERIFY(useCaseOf(usual) == UseCase::Chat && withUseCase(usual, UseCase::Chat) == usual);
        for (const UseCase use : useCases) {
            const Scenario chosen = withUseCase(usual, use);
            const Request request = requestOf(chosen, chosen.context);
            QVERIFY(useCaseOf(chosen) == use && taskOf(chosen) == presetOf(use).task);
            QVERIFY(request.prompt == presetOf(use).prompt && request.answer == presetOf(use).answer);
        }
    }

    void aPresetNeverLowersTheContextNorPassesTheTrainedOne()
    {
        Scenario tiny = scenarioOf(modelOf(tinyConfig()));
        tiny.context = Tokens(1024);
        QCOMPARE(withUseCase(tiny, UseCase::LongDocuments).context.count(), 8192);
        tiny.context = Tokens(10'000);
        QCOMPARE(withUseCase(tiny, UseCase::LongDocuments).context.count(), 10'000);
    }

    void durationsHaveTwoDigitsAndAFittingUnit()
    {
        const std::vector<std::pair<double, const char*>> cases{{0.0042, "4.2 ms"}, {0.234, "230 ms"}, {0.998, "1.0 s"},
                                                                {3.44, "3.4 s"},    {9.97, "10 s"},    {79, "79 s"},
                                                                {150, "2.5 min"},   {1500, "25 min"},  {9000, "2.5 h"}};
        for (const auto& [seconds, text] : cases)
            QCOMPARE(Format::roughDuration(seconds), text);
        QCOMPARE(Format::durationRange(1.2, 45), "1.2–45 s");
        QCOMPARE(Format::durationRange(0.7, 3), "700 ms–3.0 s");
        QCOMPARE(Format::rough(1734), "1,700");
    }

    void everyChoiceIsTranslated()
    {
        m_translator.use(Language::Chinese);
        for (const Setting* setting : allSettings()) {
            for (const std::string_view spelling : setting->choices)
                QVERIFY2(choiceName(spelling).front().script() == QChar::Script_Han, setting->key);
        }
    }

    void verdictTableAndFormulasGiveTheSameTimes()
    {
        for (const Count users : {1, 4, 16}) {
            const Outcome outcome(served(users));
            const Service service = outcome.service();
            const double rate = users == 1 ? outcome.plan.speed.expected : service.userSpeed.expected;
            const Table table = comparisonTable({&outcome, 1}, {}, {});
            QCOMPARE(numberUnder(table, "Expected (tok/s)"), rate);
            QCOMPARE(numberUnder(table, "All users (tok/s)"), service.total());
            QCOMPARE(numberUnder(table, "First token (s)"), service.firstToken.expected);
            QCOMPARE(numberUnder(table, "First token, high (s)"), service.firstToken.high);
            QCOMPARE(numberUnder(table, "Prompt (tok/s)"), service.prompt.speed());

            const QString verdict = speedSentence(outcome);
            QVERIFY(verdict.startsWith("About " + Format::speed(rate) + " tok/s"));
            QVERIFY(verdict.contains("First token in about " + Format::roughDuration(service.firstToken.expected)));
            QCOMPARE(verdict.contains(Format::speed(service.total()) + " in total"), users > 1);

            QVERIFY(workedOut(outcome, "Prompt speed").contains("2,048 new tokens, after 5,632"));
            QVERIFY(workedOut(outcome, "Time to first token").contains(Format::duration(service.firstToken.expected)));
            QVERIFY(workedOut(outcome, "Speed for each user").contains(Format::duration(service.stall)));
            QVERIFY(workedOut(outcome, "All users together").endsWith(Format::number(service.total(), 1) + " tok/s"));
        }
    }

    void aFixForAQueueTellsTheWaitThatItSaves()
    {
        const Outcome queued(served(16));
        Sizer sizer;
        const Fix fix = fixesFor(queued, sizer).at(0);
        QVERIFY(queued.plan.standing == Standing::Queues);
        QVERIFY(fixGain(fix, queued).contains("→ " + Format::roughDuration(fix.outcome.service().firstToken.expected)));
    }

    void aPlanThatCannotRunShowsNoTimes()
    {
        const Outcome outcome(scenarioOf(llama70b()));
        const Table table = comparisonTable({&outcome, 1}, {}, {});
        QVERIFY(speedSentence(outcome).isEmpty() && workedOut(outcome, "Time to first token").isEmpty());
        QVERIFY(!numberUnder(table, "First token (s)") && !numberUnder(table, "Prompt (tok/s)"));
    }

    void everyTableOfPlansHasTheFirstToken()
    {
        const Outcome outcome(served(2));
        const std::span outcomes(&outcome, 1);
        for (const Table& table :
             {comparisonTable(outcomes, {}, {}), modelsTable({{outcome}}, outcome, {}, {}),
              rigsTable({{RigRow(outcome, {})}}, {outcome.scenario}, {}, {}), speedTable(outcome)}) {
            const QString read = toMarkdown(table);
            QVERIFY(read.contains("First token (s) | Likely (s) | Prompt (tok/s)"));
            QVERIFY(read.contains("prompt 2K, answer 512") != read.contains("Prompt (tokens)"));
            const QByteArray sheet = toCsv(table);
            QVERIFY(sheet.contains("First token, low (s)") && sheet.contains("Prompt (tokens)") &&
                    !sheet.contains("Likely"));
        }
    }

    void pinsThatDifferInTheRequestSaySo()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.context = Tokens(16'384);
        const std::vector outcomes{Outcome(scenario), Outcome(withUseCase(scenario, UseCase::CodingAgent))};
        QCOMPARE(distinctNames(outcomes, {}),
                 QStringList({"prompt 2K, answer 512", "prompt 8K, answer 1K · Answer type: code"}));
        QVERIFY(toPlainText(comparisonTable(outcomes, {}, {})).contains("Answer (tokens)"));
    }

    void speculationSaysWhatItGains()
    {
        Outcome outcome(scenarioOf(llama8b()));
        QVERIFY(speculationSentence(outcome).isEmpty() && workedOut(outcome, "Speculation").isEmpty());
        Speculation& speculation =
            outcome.plan.speed.speculation.emplace(Speculation{3, 0.5, 1.875, 1.1, 0.05, {1.5, 1.2, 1.8}});
        QVERIFY(speedSentence(outcome).contains("MTP's gain of ×1.5 on mixed answers"));
        QVERIFY(workedOut(outcome, "Speculation").contains("1.88 / (1.10 + 3 × 0.050) = 1.50 (likely 1.2–1.8)"));
        outcome.scenario.draft = outcome.scenario.sized;
        QVERIFY(speculationSentence(outcome).contains("draft model's gain, likely ×1.2–1.8"));
        speculation.gain = {0.9, 0.7, 1.1};
        QVERIFY(speculationSentence(outcome).contains("gains nothing"));
    }

    void theSettingsLineNamesTheSpeculation()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.draft = scenario.sized;
        const Outcome drafted(scenario);
        QVERIFY(settingsLine(drafted).contains("drafted by"));
        QVERIFY(!modelsTable({}, drafted, {}, {}).title.contains("drafted by"));
        const auto printed = [&](const char* engine) {
            return m_home.run("rigfit-cli", {"estimate", "--model", "qwen3.8-27b", "--mtp", "--engine", engine}).out;
        };
        QVERIFY(printed("llama.cpp").contains("· MTP") && !printed("ollama").contains("· MTP"));
    }

    void oneLimitOfAnswersAndPromptsIsNamedOnce()
    {
        Scenario scenario = scenarioOf(llama8b(), {});
        QVERIFY(speedDetails(Outcome(scenario)).contains("system RAM, and prompts by attention"));
        scenario.settings.set(demand::prompt, 1);
        QVERIFY(speedDetails(Outcome(scenario)).startsWith("Answers and prompts are mostly limited by reading from"));
    }

    void aPastedCommandKeepsTheLink()
    {
        const QString plan = m_home.write("linked.rigfit", R"({"format": "rigfit-plan", "version": 1, "pinned": [],
            "scenario": {"model": "llama-3.1-8b", "quant": "BF16", "engine": "vllm", "context": 4096, "batch": 1,
            "nvlink": true, "rig": {"gpus": [{"id": "rtx-3090"}, {"id": "rtx-3090"}],
            "ram": {"kind": "ddr5-5600-2ch", "bytes": 68719476736, "gb_s": 89.6}}}})");
        const QStringList pasted{"estimate", plan, "--command",
                                 "vllm serve meta-llama/Llama-3.1-8B -tp 2 --max-model-len 4096"};
        const auto promptSpeed = [&](const QStringList& words) {
            return m_home.json(words)["speed"]["prompt"].get<double>();
        };
        QCOMPARE(promptSpeed(pasted), promptSpeed(pasted + QStringList{"--nvlink", "on"}));
        QVERIFY(promptSpeed(pasted) > promptSpeed(pasted + QStringList{"--nvlink", "off"}));
    }

    void theContextHoldsTheRequestUnlessItIsGiven_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("context");
        const QString line = "llama-server -m Llama-3.1-8B-Q4_K_M.gguf -c 2048 -np 1";
        QTest::newRow("short") << QStringList{"--prompt", "100"} << 8192;
        QTest::newRow("prompt") << QStringList{"--prompt", "16K"} << 16'384 + 512;
        QTest::newRow("answer") << QStringList{"--answer", "8K"} << 2048 + 8192;
        QTest::newRow("given") << QStringList{"--prompt", "16K", "--context", "4K"} << 4096;
        QTest::newRow("limit") << QStringList{"--prompt", "16M", "--answer", "16M"} << (1 << 24);
        QTest::newRow("command") << QStringList{"--command", line} << 2048;
        QTest::newRow("command overruled") << QStringList{"--command", line, "--prompt", "4K"} << 4096 + 512;
    }

    void theContextHoldsTheRequestUnlessItIsGiven()
    {
        QFETCH(QStringList, options);
        QFETCH(int, context);
        const Json answer = m_home.json(QStringList{"estimate"} + options);
        const Json& request = answer["request"];
        QCOMPARE(answer["context"].get<int>(), context);
        QCOMPARE(request["cached_tokens"].get<int>() + request["prompt_tokens"].get<int>() +
                     request["answer_tokens"].get<int>(),
                 context);
    }

    void aPlanKeepsItsContextUntilTheOptionsAskForMore()
    {
        const QString plan = m_home.write("short.rigfit", R"({"format": "rigfit-plan", "version": 1, "pinned": [],
            "scenario": {"model": "llama-3.1-8b", "quant": "Q4_K_M", "engine": "llama.cpp", "context": 4096, "batch": 1,
            "prompt_tokens": 8192, "rig": {"gpus": [{"id": "rtx-3090"}],
            "ram": {"kind": "ddr5-5600-2ch", "bytes": 68719476736, "gb_s": 89.6}}}})");
        QVERIFY(m_home.json({"estimate", plan})["context"] == 4096);
        QVERIFY(m_home.json({"estimate", plan, "--answer", "1K"})["context"] == 9216);
    }

    void aRowsOptionsGiveItsRequest()
    {
        const QString request = " --prompt 20K --answer 300 --batch 3 --arrivals together --task code";
        for (const QString command : {"compare", "rigs --device 3090"}) {
            const Json row = answerTo(command + request).back();
            QVERIFY(row["request"]["prompt_tokens"] == 20'480 && estimateOf(row)["request"] == row["request"]);
        }
    }

    void rigsMeetBothTargetsUnderLoad()
    {
        const QString search = "rigs --model llama-3.1-8b --engine vllm --batch 8 --prompt 6K --fewest --device rtx";
        const Json all = answerTo(search);
        for (const auto& [option, key] :
             {std::pair(" --min-speed ", "user_tok_s"), std::pair(" --max-first-token ", "first_token_seconds")}) {
            std::vector<double> figures;
            for (const Json& row : all)
                figures.push_back(row["request"][key].get<double>());
            const auto [least, most] = std::ranges::minmax(figures);
            const double target = (least + most) / 2;
            const Json kept = answerTo(search + option + QString::number(target, 'f', 9));
            QVERIFY(!kept.empty());
            for (const Json& row : kept)
                QCOMPARE(row["request"][key].get<double>() >= target, QString(key) == "user_tok_s");
        }
    }

    void aSearchSaysWhenTheWaitIsTheLimit()
    {
        const Finished run =
            m_home.run("rigfit-cli", {"rigs", "--device", "3090", "--max-first-token", "0.1", "--json"});
        QVERIFY2(run.out.trimmed() == "[]" && run.err.contains("Accept a first token after"), qPrintable(run.err));
    }
};

QTEST_GUILESS_MAIN(TestRequests)
#include "tst_requests.moc"
