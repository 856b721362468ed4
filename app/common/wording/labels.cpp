#include "app/common/wording/labels.h"

#include "app/common/wording/tr.h"
#include "core/advice/quality.h"
#include "core/engine/commonsettings.h"

namespace rigfit {

QString boxSize(Bytes size)
{
    return Format::plain(std::round(Format().inUnit(size) * 10) / 10) + QStringLiteral(" GiB");
}

QString gpuName(const Gpu& gpu)
{
    const Device& device = *gpu.device;
    if (device.name.empty())
        return Tr::tr("Custom GPU (%1, %2 GB/s)").arg(boxSize(gpu.size), Format::plain(device.bandwidth));
    return device.sizes.size() > 1 ? qs(device.name) + u' ' + boxSize(gpu.size) : qs(device.name);
}

QString gpusName(const Rig& rig)
{
    QStringList groups;
    for (auto first = rig.gpus.begin(); first != rig.gpus.end();) {
        const auto end = std::find_if(first, rig.gpus.end(), [&](const Gpu& gpu) { return gpu != *first; });
        groups << (end - first > 1 ? QStringLiteral("%1 × %2").arg(QString::number(end - first), gpuName(*first))
                                   : gpuName(*first));
        first = end;
    }
    return groups.join(QStringLiteral(" + "));
}

QString ramName(const Ram& ram)
{
    return Tr::tr("%1 RAM at %2 GB/s").arg(boxSize(ram.size), Format::plain(ram.bandwidth));
}

QString ramKindName(const RamKind& kind)
{
    return Tr::tr("%1, %n channel(s)", nullptr, static_cast<int>(kind.channels)).arg(qs(kind.name));
}

QString hardwareName(const Rig& rig)
{
    return rig.gpus.empty() ? ramName(rig.ram) : gpusName(rig);
}

QString rigName(const Outcome& outcome)
{
    const Rig& rig = outcome.scenario.rig;
    return outcome.plan.layout.offloads() ? gpusName(rig) + QStringLiteral(" + ") + ramName(rig.ram)
                                          : hardwareName(rig);
}

QString offloadName(const Outcome& outcome)
{
    const Layout& layout = outcome.plan.layout;
    if (layout.stages.empty())
        return {};
    const auto wholeLayers = static_cast<int>(layout.host.layers);
    const auto expertLayers = static_cast<int>(layout.host.expertLayers);
    if (wholeLayers > 0 && expertLayers > wholeLayers)
        return Tr::tr("%n layer(s) in RAM, and experts of %1 in all", nullptr, wholeLayers).arg(expertLayers);
    if (wholeLayers > 0)
        return Tr::tr("%n layer(s) in RAM", nullptr, wholeLayers);
    return expertLayers > 0 ? Tr::tr("experts of %n layer(s) in RAM", nullptr, expertLayers) : QString();
}

QString parallelName(const Layout& layout)
{
    return joinedWithDots(
        {layout.replicas > 1 ? Tr::tr("%1 replicas").arg(layout.replicas) : QString(),
         layout.pipelineStages() > 1 ? Tr::tr("pipeline of %1 stages").arg(layout.pipelineStages()) : QString()});
}

QString memoryName(const Rig& rig, std::optional<std::size_t> gpu)
{
    if (!gpu)
        return Tr::tr("RAM");
    if (rig.gpus.size() > 1)
        return Tr::tr("GPU %1").arg(*gpu);
    return rig.hasOneMemory() ? Tr::tr("Unified memory") : Tr::tr("GPU");
}

QString cacheName(const Scenario& scenario)
{
    return qs(cacheSpec(scenario));
}

QString engineName(const EngineModel& engine)
{
    return engine.traits().release.empty() ? Tr::tr("generic engine") : qs(engine.name());
}

QString engineWithBackend(const Scenario& scenario)
{
    const QString engine = engineName(scenario.engine());
    const auto backend = scenario.rig.backend;
    return backend ? QStringLiteral("%1 (%2)").arg(engine, qs(backendNames[*backend])) : engine;
}

QString standingName(Standing standing)
{
    switch (standing) {
    case Standing::Fits: return Tr::tr("Fits");
    case Standing::FitsWithRam: return Tr::tr("Fits with RAM");
    case Standing::Tight: return Tr::tr("Tight");
    case Standing::BeyondTraining: return Tr::tr("Beyond trained context");
    case Standing::Queues: return Tr::tr("Queues");
    case Standing::TooBig: return Tr::tr("Too big");
    case Standing::CannotRun: break;
    }
    return Tr::tr("Cannot run");
}

QString standingName(const Plan& plan)
{
    if (plan.standing != Standing::TooBig)
        return standingName(plan.standing);
    return plan.usage.decidingGpu() ? Tr::tr("Too big", "for a GPU") : Tr::tr("Too big", "for RAM");
}

Verdict toneOf(Standing standing)
{
    if (standing <= Standing::FitsWithRam)
        return Verdict::Fits;
    return standing < Standing::TooBig ? Verdict::Tight : Verdict::TooBig;
}

QString deviceClassName(DeviceClass deviceClass)
{
    switch (deviceClass) {
    case DeviceClass::Desktop: return Tr::tr("Desktop");
    case DeviceClass::Laptop: return Tr::tr("Laptop");
    case DeviceClass::Workstation: return Tr::tr("Workstation");
    case DeviceClass::DataCenter: return Tr::tr("Data centre");
    case DeviceClass::Unified: return Tr::tr("Unified memory");
    case DeviceClass::Custom: break;
    }
    return Tr::tr("My GPUs");
}

QString costName(Cost cost)
{
    switch (cost) {
    case Cost::Weights: return Tr::tr("reading the weights");
    case Cost::Cache: return Tr::tr("attention over the KV cache");
    case Cost::Ram: return Tr::tr("reading from system RAM");
    case Cost::Arithmetic: return Tr::tr("arithmetic and dequantization");
    case Cost::Latency: return Tr::tr("the fixed cost of each layer");
    case Cost::Bus: return Tr::tr("the PCIe bus between RAM and the GPU");
    case Cost::Link: break;
    }
    return Tr::tr("traffic between the GPUs");
}

QString useCaseName(UseCase use)
{
    switch (use) {
    case UseCase::Chat: return Tr::tr("Chat");
    case UseCase::CodingAgent: return Tr::tr("Coding agent");
    case UseCase::LongDocuments: break;
    }
    return Tr::tr("Long documents");
}

QString requestName(Tokens prompt, Tokens answer)
{
    return Tr::tr("prompt %1, answer %2").arg(Format::tokens(prompt), Format::tokens(answer));
}

QString quantName(const Quant& quant)
{
    if (quant.copy)
        return qs(quant.name + " (" + quant.spec().substr(0, quant.spec().find('/')) + ')');
    if (!quant.file)
        return qs(quant.name);
    return qs(quant.name + " (" + (quant.file->isTag() ? quant.file->address : quant.file->publisher()) + ')');
}

QString modelName(const Scenario& scenario)
{
    return qs(scenario.model().name) + u' ' + quantName(scenario.quant());
}

QString scenarioName(const Outcome& outcome)
{
    return Tr::tr("%1 on %2").arg(modelName(outcome.scenario), rigName(outcome));
}

QStringList mainSettings(const Scenario& scenario)
{
    return {Tr::tr("%1 context").arg(Format::tokens(scenario.context)),
            Tr::tr("batch %1").arg(Format::count(scenario.batch)), Tr::tr("%1 KV cache").arg(cacheName(scenario)),
            engineWithBackend(scenario)};
}

QString speculationName(const Scenario& scenario)
{
    if (common::usesDraft(scenario))
        return Tr::tr("drafted by %1").arg(qs(scenario.draft->model->name));
    return common::usesMtp(scenario) ? QStringLiteral("MTP") : QString();
}

QString settingsLine(const Outcome& outcome)
{
    return joinedWithDots({settingsLine(outcome.scenario), parallelName(outcome.plan.layout), offloadName(outcome)});
}

QString settingsLine(const Scenario& scenario)
{
    return joinedWithDots(
        mainSettings(scenario) +
        QStringList{speculationName(scenario),
                    scenario.engine().execution(scenario).flashAttention ? QString() : Tr::tr("no flash attention"),
                    scenario.sized->exact ? QString() : Tr::tr("inexact model")});
}

QString scenarioLine(const Outcome& outcome)
{
    return joinedWithDots({scenarioName(outcome), settingsLine(outcome)});
}

QString modelFacts(const SizedModel& sized)
{
    const Model& model = *sized.model;
    const bool sparse = sized.hasExperts() || (model.typed && sized.activeParameters < sized.parameters);
    return joinedWithDots(
        {sparse ? Tr::tr("%1 (%2 active)")
                      .arg(Format::parameters(sized.parameters), Format::parameters(sized.activeParameters))
                : Tr::tr("%1 parameters").arg(Format::parameters(sized.parameters)),
         Tr::tr("%n layer(s)", nullptr, static_cast<int>(model.loadedLayers())),
         sized.trainedContext().isZero() ? QString()
                                         : Tr::tr("trained for %1").arg(Format::tokens(sized.trainedContext()))});
}

QString joinedWithDots(const QStringList& parts)
{
    QStringList shown = parts;
    shown.removeAll(QString());
    return shown.join(QStringLiteral(" · "));
}

QString joinedSentences(const QStringList& sentences)
{
    QStringList shown = sentences;
    shown.removeAll(QString());
    return shown.join(QLocale().language() == QLocale::Chinese ? QString() : QStringLiteral(" "));
}

} // namespace rigfit
