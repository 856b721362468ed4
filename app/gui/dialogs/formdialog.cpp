#include "app/gui/dialogs/formdialog.h"

#include "app/common/wording/problems.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace rigfit {

FormDialog::FormDialog(QWidget* parent, const char* name, const QString& title)
    : QDialog(parent), m_row(new QHBoxLayout), m_form(new QFormLayout), m_message(plainLabel("dialogMessage")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName(name);
    setWindowTitle(title);
    setMinimumWidth(440);
    m_message->setFont(bolded(font()));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* column = new QVBoxLayout(this);
    m_row->setSpacing(space::section);
    m_row->addLayout(m_form);
    m_form->setSpacing(space::item);
    column->setContentsMargins(space::section, space::section, space::section, space::section);
    column->addLayout(m_row, 1);
    column->addWidget(m_message);
    column->addWidget(m_buttons);
    m_message->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addNote(const QString& text)
{
    QLabel* note = plainLabel("note", QPalette::PlaceholderText);
    note->setText(text);
    m_form->addRow(note);
}

void FormDialog::showRow(QWidget* field, bool isShown)
{
    m_form->setRowVisible(field, isShown);
}

void FormDialog::addBeside(QWidget* widget)
{
    m_row->addWidget(widget, 1);
}

bool FormDialog::ask(std::function<void()> use)
{
    m_use = std::move(use);
    return exec() == Accepted;
}

void FormDialog::accept()
{
    try {
        m_use();
        QDialog::accept();
    } catch (const Error& error) {
        say(describe(error));
    }
}

void FormDialog::say(const QString& text)
{
    showText(m_message, text);
    resize(width(), std::max(height(), heightForWidth(width())));
}

void FormDialog::addField(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    m_form->addRow(label, field);
    setTabOrder(field, m_buttons->buttons().front());
    if (m_form->rowCount() == 1)
        field->setFocus();
}

} // namespace rigfit
