#include "app/gui/dialogs/stylefields.h"

#include "app/common/wording/tr.h"

#include <QSpinBox>

namespace rigfit {

StyleFields::StyleFields(FormDialog& dialog, const std::vector<FileType>& types)
    : m_dialog(dialog), m_type(dialog.add(Tr::tr("Format"), new ChoiceBox<FileType>("fileType"))),
      m_paper(dialog.add(Tr::tr("Page size"), new ChoiceBox<Paper>("paper"))),
      m_size(dialog.add(Tr::tr("Chart size"), new ChoiceBox<QSize>("size"))),
      m_width(dialog.add(Tr::tr("Width (pixels)"), new QSpinBox)),
      m_height(dialog.add(Tr::tr("Height (pixels)"), new QSpinBox)),
      m_scale(dialog.add(Tr::tr("PNG scale"), new ChoiceBox<int>("scale"))),
      m_theme(dialog.add(Tr::tr("Theme"), new ChoiceBox<Theme>("theme")))
{
    const ExportStyle usual;
    m_type->setChoices(choicesOf<FileType>(types, [](FileType type) { return qs(fileTypeNames[type]); }));
    m_paper->setChoices({{Paper::A4, QStringLiteral("A4")}, {Paper::Slides, Tr::tr("Slides (16:9)")}});
    m_size->setChoices({{usual.size, Tr::tr("Slides (16:9)")},
                        {QSize(640, 420), Tr::tr("A document's column")},
                        {QSize(), Tr::tr("Custom")}});
    m_width->setRange(smallestFigure.width(), largestFigure.width());
    m_width->setValue(usual.size.width());
    m_height->setRange(smallestFigure.height(), largestFigure.height());
    m_height->setValue(usual.size.height());
    m_scale->setChoices(
        choicesOf<int>(std::array{1, 2, largestScale}, [](int scale) { return QString::number(scale) + u'×'; }));
    m_scale->setValue(usual.scale);
    m_theme->setChoices({{Theme::Light, Tr::tr("Light")}, {Theme::Dark, Tr::tr("Dark")}});

    for (QComboBox* box : std::initializer_list<QComboBox*>{m_type, m_size})
        QObject::connect(box, &QComboBox::activated, box, [this] { showFor(m_isReport); });
    showFor(false);
}

void StyleFields::showFor(bool isReport)
{
    m_isReport = isReport;
    const bool isDrawn = type() != FileType::Csv;
    const bool hasPages = isReport && type() <= FileType::Pdf;
    m_dialog.showRow(m_paper, hasPages);
    m_dialog.showRow(m_size, isDrawn && !hasPages);
    for (QSpinBox* side : {m_width, m_height})
        m_dialog.showRow(side, isDrawn && !hasPages && !m_size->value().isValid());
    m_dialog.showRow(m_scale, type() == FileType::Png || type() == FileType::Markdown);
    m_dialog.showRow(m_theme, isDrawn);
}

ExportStyle StyleFields::style() const
{
    const QSize size = m_size->value().isValid() ? m_size->value() : QSize(m_width->value(), m_height->value());
    return {size, m_scale->value(), m_theme->value(), m_paper->value()};
}

} // namespace rigfit
