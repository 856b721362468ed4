#include "app/gui/dialogs/exportdialog.h"

#include "app/common/tables/tabletext.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/exportpreview.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/dialogs/stylefields.h"
#include "app/gui/export/markdown.h"
#include "app/gui/export/views.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace rigfit {
namespace {

QString reportPartName(ReportPart part)
{
    switch (part) {
    case ReportPart::Details: return Tr::tr("Memory and speed");
    case ReportPart::Quants: return Tr::tr("Which quant");
    case ReportPart::Cost: return Tr::tr("Buy or rent");
    case ReportPart::Sources: break;
    }
    return Tr::tr("Assumptions and sources");
}

class ExportDialog : public FormDialog {
public:
    ExportDialog(QWidget* parent, const Session& session, Preferences& preferences, std::vector<Outcome> compared)
        : FormDialog(parent, "exportDialog", Tr::tr("Export")), m_session(session), m_preferences(preferences),
          m_compared(std::move(compared)), m_view(add(Tr::tr("Content"), new ChoiceBox<View>("view"))),
          m_language(add(Tr::tr("Language"), new ChoiceBox<Language>("language"))),
          m_fields(*this, {FileType::Pdf, FileType::Markdown, FileType::Png, FileType::Svg, FileType::Csv}),
          m_partsBox(add(Tr::tr("After the summary"), new QWidget))
    {
        m_view->setChoices({{View::Report, Tr::tr("Report")},
                            {View::Memory, Tr::tr("Memory")},
                            {View::Speed, Tr::tr("Speed against context")},
                            {View::Users, Tr::tr("Speed against users")},
                            {View::Quants, Tr::tr("Comparison of the ticked quants")},
                            {View::Pinned, Tr::tr("Pinned scenarios")},
                            {View::Rigs, Tr::tr("What to buy")},
                            {View::Cost, Tr::tr("Buy or rent")},
                            {View::Models, Tr::tr("Models")}});
        m_language->setChoices(choicesOf<Language>(languageCodes.values(), languageName));
        m_language->setValue(preferences.language());
        addParts();
        addBeside(m_preview);
        m_preview->setAccessibleName(Tr::tr("Preview"));
        buttons()->setStandardButtons(QDialogButtonBox::Cancel);
        buttons()->addButton(Tr::tr("Save as…"), QDialogButtonBox::AcceptRole)->setDefault(true);
        resize(QSize(sizeHint().width(), 900).boundedTo(parent->size() - QSize(40, 40)));

        m_pause.setSingleShot(true);
        m_pause.setInterval(std::chrono::milliseconds(30)); // so that a held key does not queue previews
        connect(&m_pause, &QTimer::timeout, this, [this] { showPreview(); });
        const auto later = [this] { m_pause.start(); };
        for (const QComboBox* box : findChildren<QComboBox*>())
            connect(box, &QComboBox::currentIndexChanged, this, later);
        for (const QSpinBox* box : findChildren<QSpinBox*>())
            connect(box, &QSpinBox::valueChanged, this, later);
        for (const auto& [part, box] : m_parts)
            connect(box, &QCheckBox::toggled, this, later);
        showPreview();
    }

    void askAndWrite()
    {
        const QString path =
            ask([] {}) ? askWhereToSave(parentWidget(), qs(viewNames[m_view->value()]), {m_fields.type()}) : QString();
        if (path.isEmpty())
            return;
        reportingErrors(parentWidget(), [&] {
            m_preferences.inLanguage(m_language->value(), [&] {
                exportView(path, choice(), m_session, m_preferences.format(), m_fields.style());
            });
        });
    }

private:
    void addParts()
    {
        auto* column = new QVBoxLayout(m_partsBox);
        column->setContentsMargins({});
        for (const ReportPart part : reportPartNames.values()) {
            QCheckBox* box = m_parts[part] = new QCheckBox(reportPartName(part));
            box->setObjectName(qs("with-" + reportPartNames[part]));
            box->setChecked(true);
            column->addWidget(box);
        }
    }

    ExportChoice choice() const
    {
        ExportChoice chosen{.view = m_view->value(), .compared = m_compared};
        std::erase_if(chosen.parts, [this](ReportPart part) { return !m_parts.at(part)->isChecked(); });
        return chosen;
    }

    void showPreview()
    {
        const bool isReport = m_view->value() == View::Report;
        m_fields.showFor(isReport);
        showRow(m_partsBox, isReport && m_fields.type() != FileType::Csv);
        try {
            m_preferences.inLanguage(m_language->value(), [this] { drawPreview(); });
        } catch (const Error& error) {
            m_preview->showText(describe(error));
        }
    }

    void drawPreview()
    {
        const ExportStyle style = m_fields.style();
        const Report report = reportOf(choice(), m_session, m_preferences.format(), style.theme);
        if (m_fields.type() == FileType::Csv)
            m_preview->showText(QString::fromUtf8(toCsv(report.data)));
        else if (m_fields.type() == FileType::Markdown)
            m_preview->showText(markdownOf(
                report, [](const Figure&, int number) { return QStringLiteral("chart-%1.png").arg(number); }));
        else
            m_preview->showDrawing(drawingOf(report, m_view->value(), style));
    }

    const Session& m_session;
    Preferences& m_preferences;
    std::vector<Outcome> m_compared;
    ChoiceBox<View>* m_view;
    ChoiceBox<Language>* m_language;
    StyleFields m_fields;
    QWidget* m_partsBox;
    std::map<ReportPart, QCheckBox*> m_parts;
    ExportPreview* m_preview = new ExportPreview;
    QTimer m_pause;
};

} // namespace

void exportViewAs(QWidget* parent, const Session& session, Preferences& preferences, std::vector<Outcome> compared)
{
    ExportDialog(parent, session, preferences, std::move(compared)).askAndWrite();
}

} // namespace rigfit
