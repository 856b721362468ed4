#include "app/common/wording/keyfigures.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"
#include "core/plan/curves.h"
#include "core/plan/userspeed.h"

namespace rigfit {
namespace {

QString noFigure()
{
    return QStringLiteral("–");
}

QString tenths(Bytes size, const Format& format)
{
    const double amount = format.inUnit(size);
    return Format::number(amount, amount < 100 ? 1 : 0);
}

QString placeName(const Outcome& outcome, std::optional<std::size_t> gpu)
{
    const Rig& rig = outcome.scenario.rig;
    if (!gpu || rig.hasOneMemory())
        return memoryName(rig, gpu);
    return rig.gpus.size() > 1 ? Tr::tr("VRAM of the fullest GPU") : Tr::tr("VRAM");
}

KeyFigure keyMemory(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    const auto gpu = usage.decidingGpu();
    KeyFigure figure{.name = placeName(outcome, gpu),
                     .value = noFigure(),
                     .sentence = verdictSentence(outcome, format),
                     .concern = usage.verdict};
    if (outcome.plan.obstacle)
        return figure;

    const Memory& memory = usage.memory(gpu);
    figure.value = tenths(memory.used(), format);
    figure.unit = QStringLiteral("/ %1 %2").arg(tenths(memory.usable, format), format.unitName());
    if (usage.pool) {
        figure.name = Tr::tr("VRAM needed per GPU");
        figure.detail = Tr::tr("the KV pool holds %1 requests").arg(Format::number(std::floor(usage.pool->sequences)));
    } else if (memory.used() > memory.usable) {
        figure.detail = Tr::tr("%1 short").arg(format.size(memory.margin()));
    } else if (gpu && outcome.plan.layout.readsRam()) {
        figure.detail =
            Tr::tr("and %1 / %2 %3 of RAM")
                .arg(tenths(usage.host.used(), format), tenths(usage.host.usable, format), format.unitName());
    } else {
        figure.detail = Tr::tr("%1 to spare").arg(format.size(memory.margin()));
    }
    return figure;
}

KeyFigure keyContext(const Outcome& outcome)
{
    KeyFigure figure{.name = Tr::tr("Largest context"), .value = noFigure(), .sentence = contextSentence(outcome)};
    const Tokens reach = outcome.plan.obstacle ? Tokens() : reachOf(outcome);
    if (reach.isZero()) {
        figure.detail = outcome.plan.obstacle ? QString() : Tr::tr("none fits");
        return figure;
    }
    figure.value = Format::roundTokens(reach);
    figure.unit = Tr::tr("tokens");
    if (reach > outcome.plan.maxContext && !outcome.plan.maxContext.isZero())
        figure.detail = Tr::tr("slower above %1, with more in RAM").arg(Format::roundTokens(outcome.plan.maxContext));
    else if (reach == outcome.scenario.trainedContext())
        figure.detail = Tr::tr("all that the model was trained for");
    else
        figure.detail = outcome.plan.contextLimit == ContextLimit::Planner ? Tr::tr("the most that RigFit plans for")
                                                                           : Tr::tr("limited by memory");
    figure.concern = reach < outcome.scenario.context ? Verdict::Tight : Verdict::Fits;
    return figure;
}

KeyFigure keySpeed(const Outcome& outcome, const Service& service)
{
    const bool isShared = service.users > 1;
    KeyFigure figure{.name =
                         (isShared ? Tr::tr("Each user's speed, with %1 full") : Tr::tr("Expected speed, with %1 full"))
                             .arg(Format::tokens(outcome.scenario.context)),
                     .value = noFigure()};
    if (!outcome.plan.runs())
        return figure;

    const Estimate rate = userSpeedOf(outcome.plan.speed, service);
    const bool isTooSlow = isSlow(outcome.scenario, rate);
    QString beside = isShared ? Tr::tr("%1 in total").arg(Format::speed(service.total()))
                              : Tr::tr("ceiling %1").arg(Format::speed(outcome.plan.speed.ceiling));
    if (isTooSlow)
        beside = Tr::tr("too slow");
    figure.value = Format::speed(rate.expected);
    figure.unit = QStringLiteral("tok/s");
    figure.detail = joinedWithDots({Tr::tr("likely %1").arg(Format::speedRange(rate.low, rate.high)), beside});
    figure.sentence = rateSentence(outcome, service);
    figure.concern = isTooSlow ? Verdict::Tight : Verdict::Fits;
    return figure;
}

KeyFigure keyWait(const Outcome& outcome, const Service& service)
{
    KeyFigure figure{.name = Tr::tr("Time to first token"), .value = noFigure()};
    if (!outcome.plan.runs())
        return figure;

    const Estimate& wait = service.firstToken;
    const bool isLate = isSlowToStart(outcome.scenario, service);
    const QString duration = Format::roughDuration(wait.expected).simplified();
    figure.value = duration.section(u' ', 0, 0);
    figure.unit = duration.section(u' ', 1);
    figure.detail = joinedWithDots({Tr::tr("likely %1").arg(Format::durationRange(wait.low, wait.high)),
                                    isLate ? Tr::tr("a long wait") : QString()});
    figure.sentence = waitSentence(outcome, service);
    figure.concern = isLate ? Verdict::Tight : Verdict::Fits;
    return figure;
}

} // namespace

std::array<KeyFigure, 4> keyFigures(const Outcome& outcome, const Service& service, const Format& format)
{
    return {keyMemory(outcome, format), keyContext(outcome), keySpeed(outcome, service), keyWait(outcome, service)};
}

QString headline(const Outcome& outcome, const Format& format)
{
    const Scenario& scenario = outcome.scenario;
    if (outcome.plan.standing == Standing::Queues)
        return Tr::tr("%1 serves %2 of %3 users at once, if each fills %4. The others wait.")
            .arg(modelName(scenario), Format::count(outcome.plan.usage.running), Format::count(scenario.batch),
                 Format::tokens(scenario.context));
    if (outcome.plan.verdict() != Verdict::Fits)
        return verdictSentence(outcome, format);
    return joinedWithDots({Tr::tr("%1 at %2").arg(modelName(scenario), Format::tokens(scenario.context)),
                           parallelName(outcome.plan.layout), offloadName(outcome)});
}

QString missedTargetText(const Outcome& outcome, const Service& service)
{
    const Scenario& scenario = outcome.scenario;
    if (!outcome.plan.fitsAsTrained())
        return {};
    if (isSlow(scenario, userSpeedOf(outcome.plan.speed, service)))
        return Tr::tr("but slow");
    return isSlowToStart(scenario, service) ? Tr::tr("but slow to start") : QString();
}

QString verdictRemarks(const Outcome& outcome, const Service& service)
{
    if (!outcome.plan.runs())
        return {};
    const bool saysRam = outcome.plan.dependsOnRam() && outcome.plan.verdict() == Verdict::Fits;
    const PromptTime& prompt = service.prompt;
    return joinedSentences({Tr::tr("A prompt of %1 tokens is read at about %2 tok/s.")
                                .arg(Format::tokens(prompt.tokens), Format::rough(prompt.speed())),
                            saysRam ? Tr::tr("This assumes %1.").arg(ramName(outcome.scenario.rig.ram)) : QString(),
                            runningSentence(service), speculationSentence(outcome),
                            calibrationSentences(outcome, service)});
}

} // namespace rigfit
