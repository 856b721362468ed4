#pragma once

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;

namespace rigfit {

/// A form that stays open, and says why, until what it holds can be used.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const char* name, const QString& title);

    template <typename Field>
    Field* add(const QString& label, Field* field)
    {
        addField(label, field);
        return field;
    }

    void addNote(const QString& text);
    void showRow(QWidget* field, bool isShown);
    /// Shows it until the user cancels, or `use` runs without throwing.
    bool ask(std::function<void()> use);
    void accept() override;

protected:
    void say(const QString& text);
    /// It takes the room beside the form.
    void addBeside(QWidget* widget);
    QDialogButtonBox* buttons() const { return m_buttons; }

private:
    void addField(const QString& label, QWidget* field);

    QHBoxLayout* m_row;
    QFormLayout* m_form;
    QLabel* m_message;
    QDialogButtonBox* m_buttons;
    std::function<void()> m_use;
};

} // namespace rigfit
