#pragma once

#include "app/gui/dialogs/formdialog.h"
#include "app/gui/export/figurefile.h"
#include "app/gui/widgets/choicebox.h"

class QSpinBox;

namespace rigfit {

/// A dialog's rows for the format and the look of a picture. Each shows only while it bears on the file.
class StyleFields {
public:
    StyleFields(FormDialog& dialog, const std::vector<FileType>& types);

    /// A report has pages, where a chart has a size.
    void showFor(bool isReport);

    FileType type() const { return m_type->value(); }
    ExportStyle style() const;

private:
    FormDialog& m_dialog;
    bool m_isReport = false;
    ChoiceBox<FileType>* m_type;
    ChoiceBox<Paper>* m_paper;
    ChoiceBox<QSize>* m_size; ///< invalid for the user's own
    QSpinBox* m_width;
    QSpinBox* m_height;
    ChoiceBox<int>* m_scale;
    ChoiceBox<Theme>* m_theme;
};

} // namespace rigfit
