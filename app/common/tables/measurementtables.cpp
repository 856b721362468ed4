#include "app/common/tables/builder.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/calibration.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

#include <algorithm>

namespace rigfit {
namespace {

using enum ColumnKind;

QString partName(LoggedPart part)
{
    return std::array{Tr::tr("Weights"), Tr::tr("KV cache"), Tr::tr("Recurrent state"), Tr::tr("Compute buffer")}.at(
        static_cast<std::size_t>(part));
}

} // namespace

Table allocatedTable(const Allocated& allocated, const Format& format)
{
    const std::vector<LoggedSize> sizes = allocated.sizes();
    Builder builder{std::span(sizes)};
    builder.add({Tr::tr("On the GPUs"), Text}, [](const LoggedSize& size) { return partName(size.part); });
    builder.add({Tr::tr("Actual"), Number, format.unitName()},
                [&](const LoggedSize& size) { return Cell::of(format.inUnit(size.bytes), 3); });
    return std::move(builder.table);
}

Table agreementTable(std::span<const Agreement> parts, const Format& format)
{
    Builder builder(parts);
    builder.add({Tr::tr("On the GPUs"), Text}, [](const Agreement& part) { return partName(part.part); });
    builder.add({Tr::tr("Predicted"), Number, format.unitName()},
                [&](const Agreement& part) { return Cell::of(format.inUnit(part.predicted), 3); });
    builder.add({Tr::tr("Actual"), Number, format.unitName()},
                [&](const Agreement& part) { return Cell::of(format.inUnit(part.actual), 3); });
    builder.add({Tr::tr("Error"), Number, QStringLiteral("%")},
                [](const Agreement& part) { return Cell::of(part.errorPercent(), 1); });
    return std::move(builder.table);
}

Table measurementsTable(std::span<const Measurement> measurements)
{
    const QString unit = QStringLiteral("tok/s");
    Builder builder(measurements);
    builder.add({Tr::tr("Model"), Text}, [](const Measurement& m) { return modelName(m.scenario); });
    builder.add({Tr::tr("Hardware"), Text}, [](const Measurement& m) { return rigName(Outcome(m.scenario)); });
    if (std::ranges::any_of(measurements, [](const Measurement& m) { return m.prompt.has_value(); })) {
        builder.add({Tr::tr("Test"), Text}, testName);
        builder.add({Tr::tr("Micro-batch")},
                    [](const Measurement& m) { return m.prompt ? tokensCell(m.microBatch()) : Cell(); });
    }
    builder.add({Tr::tr("Depth")}, [](const Measurement& m) { return tokensCell(m.activeDepth()); });
    const bool hasBatches =
        std::ranges::any_of(measurements, [](const Measurement& m) { return m.scenario.batch > 1; });
    builder.add({Tr::tr("Batch"), hasBatches ? Number : Extra},
                [](const Measurement& m) { return Cell::of(real(m.scenario.batch)); });
    builder.add({Tr::tr("Predicted"), Number, unit},
                [](const Measurement& m) { return Cell::of(m.uncalibratedSpeed(), 1); });
    builder.add({Tr::tr("Measured"), Number, unit}, [](const Measurement& m) { return Cell::of(m.speed, 1); });
    builder.add({Tr::tr("Remark"), Text}, measurementRemark);
    builder.table.notes = measurementNotes(measurements);
    return std::move(builder.table);
}

} // namespace rigfit
