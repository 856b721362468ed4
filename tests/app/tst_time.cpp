#include "app/common/catalogue/catalogue.h"
#include "core/engine/commonsettings.h"
#include "core/engines/llamacpp/settings.h"
#include "core/engines/vllm/settings.h"
#include "core/plan/curves.h"
#include "core/plan/fixes.h"
#include "core/plan/plan.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <random>

using namespace rigfit;
using namespace rigfit::fixtures;

/// What an expert expects of the catalogue's own devices and models.
class TestTime : public QObject {
    Q_OBJECT

    Scenario on(const char* gpu, const char* model, const char* quant, const char* engine = "llama.cpp",
                std::size_t gpus = 1) const
    {
        return scenarioOf(m_catalogue.findModel(model), std::vector(gpus, m_catalogue.gpuNamed(gpu)), quant,
                          engineNamed("engine", engine));
    }
    static Scenario with(Scenario scenario, const Setting& setting, double value)
    {
        scenario.settings.set(setting, value);
        return scenario;
    }
    static Scenario forUsers(Scenario scenario, Count users)
    {
        scenario.batch = users;
        return scenario;
    }
    static Service served(const Scenario& scenario) { return Outcome(scenario).service(); }
    static double wait(const Scenario& scenario) { return served(scenario).firstToken.expected; }
    static double gain(const Scenario& scenario) { return plan(scenario).speed.speculation->gain.expected; }

    const Catalogue m_catalogue;

private Q_SLOTS:
    void theFirstTokenFollowsTheMatrixUnits()
    {
        for (const auto& [engine, quant] : {std::pair("vllm", "BF16"), std::pair("llama.cpp", "F16")}) {
            double faster = 0;
            for (const char* gpu : {"h100-sxm-80gb", "a100-sxm-80gb", "rtx-3090", "rtx-3060-12gb"}) {
                const double seconds = wait(on(gpu, "qwen3-4b", quant, engine));
                QVERIFY2(seconds > faster, gpu);
                faster = seconds;
            }
        }
        QVERIFY(wait(on("m5-max-40c", "qwen3-8b", "MLX4", "mlx")) <
                wait(on("m4-max-40c", "qwen3-8b", "MLX4", "mlx")) / 1.5);
        QVERIFY(wait(on("dgx-spark", "qwen3-8b", "Q4_K_M")) < wait(on("m3-ultra-80c", "qwen3-8b", "Q4_K_M")));
    }

    void decodingFollowsTheMemory()
    {
        const auto speed = [&](const char* gpu) { return plan(on(gpu, "qwen3-32b", "Q4_K_M")).speed.expected; };
        QVERIFY(speed("rtx-5090") > speed("rtx-4090") && speed("rtx-4090") > speed("rtx-3090"));
        QVERIFY(speed("rtx-3090") > speed("m4-max-40c") && speed("m4-max-40c") > speed("dgx-spark"));
    }

    void aFastLinkServesMore()
    {
        const Scenario boards = forUsers(on("h100-sxm-80gb", "llama-3.1-70b", "FP8", "vllm", 4), 32);
        QVERIFY(served(boards).total() > 1.5 * served(with(boards, vllm::fastLink, 0)).total());
        const Scenario cards = on("rtx-3090", "qwen3-32b", "AWQ", "vllm", 2);
        QVERIFY(wait(with(cards, vllm::fastLink, 1)) < wait(cards));
    }

    void weightsInRamCrossTheBusOnceAMicroBatch()
    {
        const Scenario offloaded = with(on("rtx-3090", "gpt-oss-120b", "MXFP4_MOE"), llamacpp::cpuMoeLayers, 28);
        QCOMPARE(served(offloaded).prompt.bottleneck(), Cost::Bus);
        QCOMPARE(plan(offloaded).speed.bottleneck(), Cost::Ram);
        const Scenario larger = with(offloaded, llamacpp::microBatch, 2048);
        QVERIFY(isNear(served(offloaded).prompt.secondsOn(Cost::Bus), 4 * served(larger).prompt.secondsOn(Cost::Bus),
                       0.02));
        QCOMPARE(plan(larger).speed.expected, plan(offloaded).speed.expected);
    }

    void aPromptReadTokenByTokenIsAsSlowAsDecoding()
    {
        const Scenario scenario = with(on("rtx-3090", "qwen3-8b", "Q4_K_M"), llamacpp::microBatch, 1);
        const Outcome outcome(scenario);
        const Speed halfway = speedOf(scenario, outcome.plan.layout, Tokens(5632 + 1024), 1);
        QVERIFY(isNear(outcome.service().prompt.speed(), halfway.expected, 1e-9));
    }

    void ramDoesNotScaleWithItsChannels()
    {
        Scenario desktop = on("rtx-3090", "qwen3-32b", "Q4_K_M", "llama.cpp", 0);
        Scenario server = desktop;
        server.rig.ram.bandwidth *= 6;
        const double ratio = plan(server).speed.expected / plan(desktop).speed.expected;
        QVERIFY(ratio > 2 && ratio < 5);
        QVERIFY(wait(desktop) > 10 * wait(on("rtx-3090", "qwen3-32b", "Q4_K_M")));
    }

    void othersPromptsStallAUserAndThePoolQueuesThem()
    {
        const Scenario alone = on("h100-sxm-80gb", "qwen3-32b", "FP8", "vllm");
        QVERIFY(served(alone).stall == 0 && served(alone).queueing == 0);
        const Service some = served(forUsers(alone, 8));
        QVERIFY(!some.queues() && some.stall > 0 && some.total() > 4 * served(alone).total());
        QVERIFY(wait(with(forUsers(alone, 8), demand::arrivals, 1)) > some.firstToken.expected);
        const Service many = served(forUsers(alone, 200));
        QVERIFY(many.queues() && many.queueing > 0.9 * many.firstToken.expected);
        QVERIFY(isNear(served(forUsers(alone, 400)).total(), many.total(), 0.05));
    }

    void usersTimesAnswerOverLatencyIsTheTotal()
    {
        std::mt19937 random(15); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same scenarios each time
        const auto upTo = [&](Count most) { return std::uniform_int_distribution<Count>(1, most)(random); };
        const std::array setups{on("h100-sxm-80gb", "qwen3-8b", "FP8", "vllm", 2), on("rtx-4090", "qwen3-8b", "Q4_K_M"),
                                on("m4-max-40c", "qwen3-8b", "MLX4", "mlx")};
        for (std::size_t round = 0; round < 300; ++round) {
            Scenario scenario = forUsers(setups.at(round % setups.size()), upTo(300));
            scenario.context = Tokens(upTo(30'000));
            scenario.settings.set(demand::prompt, real(upTo(20'000)));
            scenario.settings.set(demand::answer, real(upTo(4000)));
            scenario.settings.set(demand::arrivals, real(upTo(2) - 1));
            const Service service = served(scenario);
            const auto& [cached, prompt, answer] = service.request;
            QCOMPARE(cached + prompt + answer, std::max(scenario.context, Tokens(2)));
            // Those that run write at their own rate, but for the time to their first token.
            const double cycle = service.seconds() - service.queueing;
            QVERIFY(isNear(service.total(), real(service.running) * answer.real() / cycle, 1e-9));
            QVERIFY(isNear(service.firstToken.expected,
                           service.setUp + service.promptsAwaited * service.prompt.seconds.expected + service.queueing,
                           1e-9));
            for (const Estimate& estimate : {service.firstToken, service.userSpeed})
                QVERIFY(estimate.low > 0 && estimate.low <= estimate.expected && estimate.expected <= estimate.high);
        }
    }

    void aShortAnswerStillWaitsForEveryPrompt()
    {
        const Scenario server = forUsers(on("h100-sxm-80gb", "qwen3-8b", "FP8", "vllm"), 32);
        for (const double answer : {1, 2, 8, 512}) {
            const Service service = served(with(server, demand::answer, answer));
            const double prompt = service.prompt.seconds.expected;
            QVERIFY(isNear(service.seconds(), service.setUp + 32 * prompt + (answer - 1) * service.step, 1e-9));
            QVERIFY(service.stall <= prompt * server.number(vllm::microBatch) / 2048 * 1.001);
        }
    }

    void fastEnoughCountsTheStalls()
    {
        const Scenario scenario = with(forUsers(on("rtx-3090", "qwen3-8b", "Q4_K_M"), 8), demand::prompt, 7000);
        const Pace pace = paceOf(Outcome(scenario));
        QVERIFY(pace.each.expected < 0.8 * pace.speed.expected);
        QVERIFY(isFastEnough(Outcome(with(scenario, demand::minSpeed, 0.99 * pace.each.expected))));
        QVERIFY(!isFastEnough(Outcome(with(scenario, demand::minSpeed, 1.01 * pace.each.expected))));
    }

    void aRequestThatWasNotGivenShrinksInSilence()
    {
        Scenario scenario = on("rtx-4090", "qwen3-8b", "Q4_K_M");
        QCOMPARE(served(scenario).request, (Request{Tokens(5632), Tokens(2048), Tokens(512)}));
        scenario.context = Tokens(1000);
        QCOMPARE(served(scenario).request, (Request{Tokens(), Tokens(800), Tokens(200)}));
        QCOMPARE(served(with(scenario, demand::prompt, 900)).request.answer, Tokens(100));
        QCOMPARE(served(with(scenario, demand::answer, 900)).request.prompt, Tokens(100));
        QVERIFY(!plan(with(scenario, demand::prompt, 900)).has(Caveat::RequestShortened));
        QVERIFY(plan(with(scenario, demand::prompt, 2048)).has(Caveat::RequestShortened));
    }

    void mtpGainsMostOnCodeAndNothingOnABusyMac()
    {
        const Scenario plain = on("rtx-5090", "qwen3.8-27b", "Q4_K_M");
        const Scenario mtp = with(plain, common::mtp, 1);
        QVERIFY(!plan(plain).speed.speculation);
        QVERIFY(gain(with(mtp, demand::task, 0)) > gain(mtp) && gain(mtp) > gain(with(mtp, demand::task, 2)));
        QVERIFY(gain(mtp) > 1.6 && gain(mtp) < 2.6 && !plan(mtp).has(Caveat::SpeculationGainsNothing));
        QVERIFY(isNear(plan(mtp).speed.expected, gain(mtp) * plan(plain).speed.expected, 1e-9));
        QVERIFY(isNear(plan(mtp).speed.ceiling, gain(mtp) * plan(plain).speed.ceiling, 1e-9));
        const Scenario mac = with(with(on("m4-max-40c", "qwen3.8-27b", "Q4_K_M"), common::mtp, 1), demand::task, 2);
        QVERIFY(plan(forUsers(mac, 2)).has(Caveat::SpeculationGainsNothing));
    }

    void aDraftModelPaysOnlyIfItIsSmall()
    {
        Scenario scenario = on("rtx-pro-6000", "qwen3-32b", "Q8_0");
        scenario.draft = on("rtx-pro-6000", "qwen3-0.6b", "Q8_0").sized;
        const Estimate small = plan(scenario).speed.speculation->gain;
        QVERIFY(small.expected > 1.5 && small.high > 2 * small.low);
        scenario.draft = on("rtx-pro-6000", "qwen3-32b", "Q4_K_M").sized;
        QVERIFY(plan(scenario).has(Caveat::SpeculationGainsNothing));
    }

    void ollamaIgnoresADraftModel()
    {
        const Scenario plain = on("rtx-5090", "qwen3-32b", "Q4_K_M", "ollama");
        Scenario drafted = plain;
        drafted.draft = on("rtx-5090", "qwen3-0.6b", "Q8_0", "ollama").sized;
        QVERIFY(plan(drafted).has(Caveat::OptionIgnored) && !plan(drafted).speed.speculation);
        QVERIFY(plan(drafted).footprint() == plan(plain).footprint());
    }
};

QTEST_GUILESS_MAIN(TestTime)
#include "tst_time.moc"
