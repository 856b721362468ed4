#include "app/common/wording/summarywords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "core/advice/quantcomparison.h"
#include "core/advice/rigranking.h"
#include "core/engine/request.h"

#include <algorithm>

namespace rigfit {
namespace {

/// The usual rules of thumb for English.
constexpr double wordsPerToken = 0.75;
constexpr double wordsPerPage = 500;

/// Empty if they run different ones.
QString sharedModel(const Options& options)
{
    const std::string& first = options.rows.front().outcome.scenario.model().name;
    const auto runsIt = [&](const RigRow& option) { return option.outcome.scenario.model().name == first; };
    return std::ranges::all_of(options.rows, runsIt) ? qs(first) : QString();
}

} // namespace

QString reportTitle(const Options& options)
{
    const QString model = sharedModel(options);
    return model.isEmpty() ? Tr::tr("Running a language model on our own hardware")
                           : Tr::tr("Running %1 on our own hardware").arg(model);
}

QStringList needSentences(const Options& options, std::size_t chosen)
{
    const Scenario& scenario = options.rows[chosen].outcome.scenario;
    const QString model = sharedModel(options);
    const QString what =
        model.isEmpty() ? Tr::tr("an AI language model") : Tr::tr("the AI language model %1").arg(model);
    const QString who = scenario.batch == 1
                            ? Tr::tr("One person at a time is to use %1.").arg(what)
                            : Tr::tr("%1 people at once are to use %2.").arg(Format::count(scenario.batch), what);
    const double speed = scenario.number(demand::minSpeed);
    return {joinedSentences(
        {who,
         Tr::tr(
             "A conversation may hold %1 tokens, the pieces that a model reads and writes: about %2 pages of English.")
             .arg(Format::count(scenario.context.count()),
                  Format::rough(scenario.context.real() * wordsPerToken / wordsPerPage)),
         Tr::tr(
             "An answer should start within %1 seconds, and then come at %2 tokens a second (tok/s) or more, which is about %3 words.")
             .arg(Format::plain(scenario.number(demand::maxFirstToken)), Format::plain(speed),
                  Format::number(speed * wordsPerToken)),
         model.isEmpty()
             ? Tr::tr("The options run different models. Whether each is good enough for the work is not judged here.")
             : QString()})};
}

QString resultSentence(const RigRow& option)
{
    if (!option.outcome.plan.runs())
        return Tr::tr("A smaller model, shorter conversations or a machine with more memory would be needed.");
    return Tr::tr("On it, an answer should start after about %1 and then come at about %2 words a second (%3 tok/s).")
        .arg(Format::roughDuration(option.wait()), Format::rough(speedOf(option) * wordsPerToken),
             Format::speed(speedOf(option)));
}

QString ownPlanSentence(const Options& options)
{
    const RigRow& own = options.rows.front();
    if (own.machine.price == 0.0)
        return Tr::tr("Keep “%1”: it meets the need, and there is nothing to buy.").arg(options.names.front());
    if (!own.machine.price)
        return Tr::tr("The planned machine, “%1”, meets the need.").arg(options.names.front());
    const QString price = priceText(*own.machine.price, options.prices);
    const auto cheapest = std::ranges::min_element(options.rows, {}, priceOrInfinity);
    if (cheapest == options.rows.begin())
        return Tr::tr("The planned machine, “%1”, meets the need; to buy one would cost about %2.")
            .arg(options.names.front(), price);
    return Tr::tr("“%3” would meet the need for %4; so does the planned machine, “%1”, at about %2 to buy.")
        .arg(options.names.front(), price, options.names[cheapest - options.rows.begin()],
             priceToBuy(*cheapest, options.prices));
}

QString retuningSentence(const QString& name, const RigRow& option, const Scenario& asked)
{
    const Scenario& scenario = option.outcome.scenario;
    const bool compresses = scenario.quant() != asked.quant() || scenario.cache != asked.cache;
    return (compresses ? Tr::tr("Choose “%1”: with more compression, which costs a little quality, it meets the need.")
                       : Tr::tr("Choose “%1”: with other settings, it meets the need."))
        .arg(name);
}

QString qualityWarning(const RigRow& option)
{
    return isUnderFourBits(option.outcome.scenario)
               ? Tr::tr("Its model is compressed to under 4 bits, which costs much quality.")
               : QString();
}

QStringList plainTerms()
{
    return {
        Tr::tr(
            "Weights are the model itself. A quant is a compressed copy of them: fewer bits take less memory, and lose some quality."),
        Tr::tr(
            "The context is how much of a conversation the model keeps in mind. The KV cache is the memory that this takes, for each user. The batch is the number of users at once."),
        Tr::tr(
            "VRAM is the fast memory of a graphics card (GPU). What does not fit there can be kept in the computer's RAM, which is slower.")};
}

} // namespace rigfit
