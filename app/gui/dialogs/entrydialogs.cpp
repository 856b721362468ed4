#include "app/gui/dialogs/entrydialogs.h"

#include "app/common/wording/tr.h"
#include "app/gui/dialogs/formdialog.h"
#include "app/gui/widgets/numberfield.h"
#include "core/base/limits.h"

#include <QMessageBox>

namespace rigfit {
namespace {

QLineEdit* addName(FormDialog& dialog, const QString& name)
{
    auto* field = dialog.add(Tr::tr("Name"), new QLineEdit(name));
    field->setObjectName("name");
    field->setMaxLength(120);
    field->selectAll();
    return field;
}

[[noreturn]] void throwMissing(const QWidget* field)
{
    throw Error(Fault::KeyMissing, {field->accessibleName().toStdString()});
}

std::string nameIn(const QLineEdit* field)
{
    if (field->text().trimmed().isEmpty())
        throwMissing(field);
    return field->text().trimmed().toStdString();
}

double required(const NumberField* field, double least, double most)
{
    const auto value = field->value(least, most);
    if (!value)
        throwMissing(field);
    return *value;
}

} // namespace

std::optional<Model> askForTypedModel(QWidget* parent)
{
    FormDialog dialog(parent, "typedModelDialog", Tr::tr("Type in a model"));
    const auto* name = addName(dialog, Tr::tr("My model"));
    const auto* parameters = dialog.add(Tr::tr("Parameters, in billions"), new NumberField("parameters"));
    auto* active = dialog.add(Tr::tr("Active parameters, in billions"), new NumberField("activeParameters"));
    active->setPlaceholderText(Tr::tr("All"));
    const auto* layers = dialog.add(Tr::tr("Layers"), new NumberField("layers"));
    const auto* kvHeads = dialog.add(Tr::tr("KV heads"), new NumberField("kvHeads"));
    const auto* headSize = dialog.add(Tr::tr("Head size"), new NumberField("headSize"));
    dialog.addNote(Tr::tr("This gives an estimate. For exact sizes, open the model's config.json or GGUF file."));

    std::optional<Model> model;
    dialog.ask([&] {
        const auto whole = [](const NumberField* field, Count most) {
            return std::llround(required(field, 1, real(most)));
        };
        const double billions = required(parameters, 0.001, real(limits::parameters) / 1e9);
        Model typed = typedModel(
            {std::llround(billions * 1e9), std::llround(active->value(0.001, billions).value_or(billions) * 1e9),
             whole(layers, limits::layers), whole(kvHeads, limits::heads), whole(headSize, limits::headSize)});
        typed.name = nameIn(name);
        model = std::move(typed);
    });
    return model;
}

std::optional<Gpu> askForCustomGpu(QWidget* parent, const Format& format, const UnknownGpu& known)
{
    FormDialog dialog(parent, "customGpuDialog", Tr::tr("Custom GPU"));
    const auto* name = addName(dialog, known.name.isEmpty() ? Tr::tr("My GPU") : known.name);
    auto* memory = dialog.add(Tr::tr("Usable memory (%1)").arg(format.unitName()), new NumberField("memory"));
    if (known.memory)
        memory->setValue(format.inUnit(*known.memory));
    const auto* bandwidth = dialog.add(Tr::tr("Memory bandwidth (GB/s)"), new NumberField("bandwidth"));
    auto* teraflops = dialog.add(Tr::tr("FP32 rate (TFLOPS)"), new NumberField("teraflops"));
    teraflops->setPlaceholderText(Tr::tr("Unknown"));
    dialog.addNote(Tr::tr(
        "A card sold as 24 GB has 24 GiB, of which the driver keeps about 0.5. Without the FP32 rate, the range of speeds is wider."));

    std::optional<Gpu> gpu;
    dialog.ask([&] {
        gpu = customGpu(nameIn(name), format.fromUnit(required(memory, 0.1, format.inUnit(limits::memory))),
                        required(bandwidth, limits::leastBandwidth, limits::bandwidth),
                        teraflops->value(limits::leastTeraflops, limits::teraflops));
    });
    return gpu;
}

std::optional<std::string> askForName(QWidget* parent, const QString& title, const std::string& name)
{
    FormDialog dialog(parent, "renameDialog", title);
    const auto* field = addName(dialog, qs(name));
    std::optional<std::string> chosen;
    dialog.ask([&] { chosen = nameIn(field); });
    return chosen;
}

bool confirms(QWidget* parent, const QString& question)
{
    QMessageBox box(QMessageBox::Question, QStringLiteral("RigFit"), question, QMessageBox::Yes | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

} // namespace rigfit
