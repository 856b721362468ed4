#include "app/gui/dialogs/exportdialog.h"

#include "app/common/storage/files.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/dialogs/formdialog.h"
#include "app/gui/widgets/choicebox.h"

#include <QSpinBox>

namespace rigfit {
namespace {

/// The rows for the format and the look of a picture.
class StyleFields {
public:
    StyleFields(FormDialog& dialog, const std::vector<FileType>& types)
        : m_type(dialog.add(Tr::tr("Format"), new ChoiceBox<FileType>("fileType"))),
          m_width(dialog.add(Tr::tr("Chart width (pixels)"), new QSpinBox)),
          m_height(dialog.add(Tr::tr("Chart height (pixels)"), new QSpinBox)),
          m_scale(dialog.add(Tr::tr("PNG scale"), new ChoiceBox<int>("scale"))),
          m_theme(dialog.add(Tr::tr("Theme"), new ChoiceBox<Theme>("theme")))
    {
        const ExportStyle usual;
        m_type->setChoices(choicesOf<FileType>(types, [](FileType type) { return qs(fileTypeNames[type]); }));
        m_width->setRange(smallestFigure.width(), largestFigure.width());
        m_width->setValue(usual.size.width());
        m_height->setRange(smallestFigure.height(), largestFigure.height());
        m_height->setValue(usual.size.height());
        m_scale->setChoices(
            choicesOf<int>(std::array{1, 2, largestScale}, [](int scale) { return QString::number(scale) + u'×'; }));
        m_scale->setValue(usual.scale);
        m_theme->setChoices({{Theme::Light, Tr::tr("Light")}, {Theme::Dark, Tr::tr("Dark")}});
    }

    FileType type() const { return m_type->value(); }
    ExportStyle style() const { return {{m_width->value(), m_height->value()}, m_scale->value(), m_theme->value()}; }

private:
    ChoiceBox<FileType>* m_type;
    QSpinBox* m_width;
    QSpinBox* m_height;
    ChoiceBox<int>* m_scale;
    ChoiceBox<Theme>* m_theme;
};

} // namespace

void saveFigureAs(QWidget* parent, const std::function<Figure(const Colors&)>& source, const QString& name)
{
    FormDialog dialog(parent, "saveChartDialog", Tr::tr("Save chart"));
    const StyleFields fields(dialog, {FileType::Png, FileType::Svg, FileType::Pdf});
    const QString path = dialog.ask([] {}) ? askWhereToSave(parent, name, {fields.type()}) : QString();
    if (path.isEmpty())
        return;
    reportingErrors(parent, [&] {
        const ExportStyle style = fields.style();
        const Figure figure = source(Colors::of(style.theme));
        const FileType named = fileTypeOf(path);
        writeFile(path,
                  encode(drawingOf({&figure, 1}, style), named <= FileType::Pdf ? named : fields.type(), style.scale));
    });
}

void exportViewAs(QWidget* parent, const Session& session, const Format& format, const std::vector<Outcome>& compared)
{
    FormDialog dialog(parent, "exportDialog", Tr::tr("Export"));
    auto* view = dialog.add(Tr::tr("Content"), new ChoiceBox<View>("view"));
    view->setChoices({{View::Report, Tr::tr("One-page report")},
                      {View::Memory, Tr::tr("Memory")},
                      {View::Speed, Tr::tr("Speed against context")},
                      {View::Users, Tr::tr("Speed against users")},
                      {View::Quants, Tr::tr("Comparison of the ticked quants")},
                      {View::Cost, Tr::tr("Buy, rent or use an API?")},
                      {View::Pinned, Tr::tr("Pinned scenarios")}});
    const StyleFields fields(dialog, {FileType::Pdf, FileType::Markdown, FileType::Png, FileType::Svg, FileType::Csv});
    const QString path =
        dialog.ask([] {}) ? askWhereToSave(parent, qs(viewNames[view->value()]), {fields.type()}) : QString();
    if (!path.isEmpty())
        reportingErrors(parent, [&] { exportView(path, view->value(), session, format, fields.style(), compared); });
}

} // namespace rigfit
