#include "app/common/wording/comparison.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"

#include <QSet>

#include <algorithm>

namespace rigfit {
namespace {

/// A list for each outcome. Each place in the lists is one aspect.
using Descriptions = QList<QStringList>;

template <typename Describe>
Descriptions described(std::span<const Outcome> outcomes, Describe describe)
{
    Descriptions all;
    std::ranges::transform(outcomes, std::back_inserter(all), describe);
    return all;
}

/// The model, quant and hardware, and then the settings.
QStringList aspectsOf(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    QStringList aspects{qs(scenario.model().name), quantName(scenario.quant()), hardwareName(scenario.rig)};
    return aspects << mainSettings(scenario) << offloadName(outcome);
}

/// As asked for, so that contexts that shrink it differently do not set it apart.
QStringList requestAspectOf(const Outcome& outcome)
{
    return {requestName(outcome.scenario.tokens(demand::prompt), outcome.scenario.tokens(demand::answer))};
}

/// Each is empty at its default.
QStringList advancedSettingsOf(const Scenario& scenario, const Format& format)
{
    const Rig& rig = scenario.rig;
    QStringList settings;
    const auto add = [&](bool isSet, const auto& text) { settings << (isSet ? text() : QString()); };
    const auto valued = [](const QString& name, const QString& value) { return Tr::tr("%1: %2").arg(name, value); };

    for (const SettingWords& words : settingWords())
        add(!isRequestLength(words), [&] { return settingPhrase(words, scenario, format); });
    add(rig.olderMacOs, [] { return Tr::tr("Older macOS (before 26)"); });
    add(scenario.projector.has_value(), [] { return Tr::tr("Vision projector"); });
    add(scenario.draft != nullptr, [&] { return valued(Tr::tr("Draft model"), modelName({.sized = scenario.draft})); });
    add(rig.inUse.has_value(), [&] { return Tr::tr("%1 in use").arg(format.size(*rig.inUse)); });
    add(!rig.inUseOnOthers.empty(), [&] {
        QStringList sizes;
        for (const Bytes size : rig.inUseOnOthers)
            sizes << format.size(size);
        return valued(Tr::tr("In use on the other GPUs"), sizes.join(QStringLiteral(" / ")));
    });
    add(rig.gpuLimit.has_value(), [&] { return Tr::tr("GPU limit (%1)").arg(format.size(*rig.gpuLimit)); });
    return settings;
}

/// Empty for a rig with no GPU too, which is named by its RAM.
QString offloadRam(const Outcome& outcome)
{
    return outcome.plan.layout.offloads() ? ramName(outcome.scenario.rig.ram) : QString();
}

bool readDifferentRams(std::span<const Outcome> outcomes)
{
    QSet<QString> rams;
    for (const Outcome& outcome : outcomes) {
        if (outcome.plan.layout.readsRam())
            rams << ramName(outcome.scenario.rig.ram);
    }
    return rams.size() > 1;
}

/// Empty where they differ.
QStringList sharedOf(const Descriptions& all)
{
    QStringList shared = all.value(0);
    for (const QStringList& aspects : all) {
        for (qsizetype index = 0; index < shared.size(); ++index) {
            if (aspects[index] != shared[index])
                shared[index].clear();
        }
    }
    return shared;
}

QStringList differencesOf(Descriptions all)
{
    const QStringList shared = sharedOf(all);
    QStringList differences;
    for (QStringList& aspects : all) {
        for (qsizetype index = 0; index < shared.size(); ++index) {
            if (!shared[index].isEmpty())
                aspects[index].clear();
        }
        differences << joinedWithDots(aspects);
    }
    return differences;
}

} // namespace

QString sharedTitle(std::span<const Outcome> outcomes)
{
    const QStringList shared = sharedOf(described(outcomes, aspectsOf));
    const QString model = (shared[0] + u' ' + shared[1]).trimmed();
    if (model.isEmpty() || shared[2].isEmpty())
        return model + shared[2];
    return Tr::tr("%1 on %2").arg(model, shared[2]);
}

QString sharedSettings(std::span<const Outcome> outcomes)
{
    QStringList settings = sharedOf(described(outcomes, aspectsOf)).mid(3);
    settings << sharedOf(described(outcomes, [](const Outcome& one) {
        return QStringList{parallelName(one.plan.layout), speculationName(one.scenario)};
    }));
    if (std::ranges::none_of(
            outcomes, [](const Outcome& one) { return one.scenario.engine().execution(one.scenario).flashAttention; }))
        settings << Tr::tr("no flash attention");
    const auto offloaded =
        std::ranges::find_if(outcomes, [](const Outcome& one) { return one.plan.layout.offloads(); });
    if (offloaded != outcomes.end() && !readDifferentRams(outcomes))
        settings << offloadRam(*offloaded);
    if (!std::ranges::all_of(outcomes, [](const Outcome& one) { return one.scenario.sized->exact; }))
        settings << Tr::tr("inexact model");
    return joinedWithDots(settings);
}

QStringList distinctNames(std::span<const Outcome> outcomes, const Format& format)
{
    QStringList names = differencesOf(described(outcomes, [](const Outcome& outcome) {
        QStringList aspects = aspectsOf(outcome);
        if (outcome.scenario.engine().placesItself(outcome.scenario)) // which changes along a curve
            aspects.back().clear();
        return aspects;
    }));
    const QStringList requests = differencesOf(described(outcomes, requestAspectOf));
    const QStringList others = otherDifferences(outcomes, format);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString name = joinedWithDots({names[index], requests[index], others[index]});
        names[index] = name.isEmpty() ? quantName(outcomes[index].scenario.quant()) : name;
    }
    return names;
}

QStringList shortNames(std::span<const Outcome> outcomes, const Format& format)
{
    const auto named = [&](std::initializer_list<qsizetype> places) {
        return differencesOf(described(outcomes, [&](const Outcome& outcome) {
            const QStringList aspects = aspectsOf(outcome);
            QStringList chosen;
            for (const qsizetype place : places)
                chosen << aspects[place];
            return chosen;
        }));
    };
    for (QStringList names : {named({0, 2}), named({0, 1, 2})}) {
        if (!names.contains(QString()) && names.removeDuplicates() == 0)
            return names;
    }
    return distinctNames(outcomes, format);
}

QStringList otherDifferences(std::span<const Outcome> outcomes, const Format& format)
{
    const bool ramDiffers = readDifferentRams(outcomes);
    return differencesOf(described(outcomes, [&](const Outcome& outcome) {
        return QStringList{ramDiffers ? offloadRam(outcome) : QString()} + advancedSettingsOf(outcome.scenario, format);
    }));
}

} // namespace rigfit
