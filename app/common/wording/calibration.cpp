#include "app/common/wording/calibration.h"

#include "app/common/wording/format.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

QString doubtName(Doubt doubt)
{
    switch (doubt) {
    case Doubt::OtherDevice: return Tr::tr("other GPUs");
    case Doubt::OtherBackend: return Tr::tr("another backend");
    case Doubt::OtherPlacement: return Tr::tr("another placement");
    case Doubt::CannotRun: return Tr::tr("its plan cannot run");
    case Doubt::WithDraft:
    case Doubt::AboveCeiling: return Tr::tr("not plain decoding");
    case Doubt::DepthUnknown: return Tr::tr("depth not given");
    case Doubt::FewTokensAtOnce: return Tr::tr("too few tokens at once");
    case Doubt::FarFromExpected: break;
    }
    return Tr::tr("far outside the likely range");
}

QString doubtExplanation(Doubt doubt)
{
    switch (doubt) {
    case Doubt::OtherDevice:
    case Doubt::OtherBackend:
        return Tr::tr(
            "A report calibrates only the GPUs and the backend that it names. Plan with those, and add it again.");
    case Doubt::OtherPlacement:
        return Tr::tr(
            "No plan places a model as those options do. Measure with the llama-bench line that RigFit prints.");
    case Doubt::CannotRun:
        return Tr::tr(
            "This plan cannot run, so what you measured was different: the engine or the driver moved part of it to RAM.");
    case Doubt::WithDraft:
        return Tr::tr(
            "A speed with MTP or a draft model depends on how often the drafts were right. Measure without them: that calibrates the speed with them too.");
    case Doubt::FewTokensAtOnce:
        return Tr::tr(
            "A prompt or a micro-batch of under 32 tokens is computed as decoding is, and says little about longer ones.");
    case Doubt::AboveCeiling:
        return Tr::tr(
            "A speed above the ceiling is not plain decoding. It may be speculative decoding, a prompt rate, or a total over several users.");
    case Doubt::FarFromExpected:
        return Tr::tr("A speed far outside the likely range usually comes from another device, or from layers in RAM.");
    case Doubt::DepthUnknown: break;
    }
    return {};
}

} // namespace

QString sayingIfCalibrated(const QString& text, const Speed& speed)
{
    return speed.calibration ? Tr::tr("%1 (calibrated)").arg(text) : text;
}

QString testName(const Measurement& measurement)
{
    return measurement.prompt ? Tr::tr("prompt of %1").arg(Format::tokens(*measurement.prompt)) : Tr::tr("decoding");
}

QString objectionName(const Objection& objection)
{
    const QString name = doubtName(objection.doubt);
    return objection.evidence.empty() ? name : QStringLiteral("%1 (%2)").arg(name, qs(objection.evidence));
}

QString measurementRemark(const Measurement& measurement)
{
    if (const auto objection = measurement.objection())
        return Tr::tr("not used: %1").arg(objectionName(*objection));
    return measurement.depth ? QString() : Tr::tr("depth assumed");
}

QStringList measurementNotes(std::span<const Measurement> measurements)
{
    QStringList notes;
    for (const Measurement& measurement : measurements) {
        const auto objection = measurement.objection();
        if (objection && objection->doubt != Doubt::DepthUnknown)
            notes << doubtExplanation(objection->doubt);
        else if (!measurement.depth)
            notes << Tr::tr(
                "Speed falls as the context fills, so a speed without its depth calibrates only in part. Add it again with the tokens that the context held (--depth).");
    }
    notes.removeDuplicates();
    return notes;
}

} // namespace rigfit
