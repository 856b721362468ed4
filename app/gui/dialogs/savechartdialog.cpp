#include "app/gui/dialogs/savechartdialog.h"

#include "app/common/storage/files.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/dialogs/stylefields.h"

namespace rigfit {

void saveFigureAs(QWidget* parent, const std::function<Figure(const Colors&)>& source, const QString& name)
{
    FormDialog dialog(parent, "saveChartDialog", Tr::tr("Save chart"));
    StyleFields fields(dialog, {FileType::Png, FileType::Svg, FileType::Pdf});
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

} // namespace rigfit
