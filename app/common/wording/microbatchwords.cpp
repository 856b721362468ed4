#include "app/common/wording/microbatchwords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"

namespace rigfit {

namespace {

/// `text` with the speeds before and after, or nothing where they would read the same.
QString ifSpeedChanges(const QString& text, const MicroBatchOffer& offer)
{
    const QString before = Format::speed(offer.speedBefore);
    const QString after = Format::speed(offer.speedAfter);
    return before == after ? QString() : text.arg(before, after);
}

QString placementSentence(const MicroBatchOffer& offer, const Format& format)
{
    if (offer.moreInRam <= Bytes())
        return {};
    return Tr::tr("To make room, %1 more of the weights go to RAM, which leaves %2.")
        .arg(format.size(offer.moreInRam), offloadName(offer.outcome));
}

} // namespace

QString microBatchAction(const MicroBatchOffer& offer)
{
    const QString size = Format::count(offer.size.count());
    return offer.moreInRam > Bytes() ? Tr::tr("Use a micro-batch of %1, with %2").arg(size, offloadName(offer.outcome))
                                     : Tr::tr("Use a micro-batch of %1").arg(size);
}

QString microBatchEffects(const MicroBatchOffer& offer, const Format& format)
{
    return joinedWithDots(
        {firstTokenChange(offer.before, offer.after),
         offer.moreCompute > Bytes() ? Tr::tr("%1 more VRAM").arg(format.size(offer.moreCompute)) : QString(),
         ifSpeedChanges(QStringLiteral("%1 → %2 tok/s"), offer)});
}

QString microBatchSentences(const MicroBatchOffer& offer, const Format& format)
{
    const auto time = Format::roughDuration;
    return joinedSentences(
        {Tr::tr(
             "A micro-batch of %1 would shorten a request from %2 to %3, with the first token after %4 instead of %5.")
             .arg(Format::count(offer.size.count()), time(offer.before.seconds()), time(offer.after.seconds()),
                  time(offer.after.firstToken.expected), time(offer.before.firstToken.expected)),
         offer.moreCompute > Bytes()
             ? Tr::tr("Its compute buffer takes %1 more VRAM.").arg(format.size(offer.moreCompute))
             : QString(),
         placementSentence(offer, format), ifSpeedChanges(Tr::tr("Answers come at %2 tok/s instead of %1."), offer)});
}

} // namespace rigfit
