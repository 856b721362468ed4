#pragma once

#include "core/base/namematcher.h"

#include <QComboBox>

#include <functional>

class QStandardItemModel;

namespace rigfit {

/// A list to choose from, which narrows to the items that the typed text could name. Enter takes one only if that is
/// sure, or if the user has moved to it.
class Picker : public QComboBox {
    Q_OBJECT

public:
    struct Item {
        QString key;
        QString label;
        QString group;
        QString tip;
        Naming naming;  ///< what else it is called, beside its label and key
        QString detail; ///< shown beside the label, more quietly
    };

    explicit Picker(const char* name);

    /// `list` is asked when the user next opens or searches the picker. Items of one group come together.
    void setItems(std::function<std::vector<Item>()> list);
    /// Shows `label`, whether or not the key is among the items.
    void setCurrent(const QString& key, const QString& label);
    /// Text with one of these characters is an address, which is left to whoever takes `unmatched`.
    void setAddressMarks(const QString& marks) { m_addressMarks = marks; }
    void showPopup() override;

Q_SIGNALS:
    void picked(const QString& key);
    /// Enter was pressed on text that names no one item. The error says so, or lists the choices.
    void unmatched(const rigfit::Error& error, const QString& text);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateItems();
    const NameMatcher& matcher();
    /// Gives the combo box the items. That resets its text, so a search leaves it with those that it has.
    void updateList();
    bool isAddress(const QString& text) const;
    void search(const QString& text);
    void confirm(const QString& text);
    void pick(const QString& key);
    void restore();

    std::function<std::vector<Item>()> m_list; ///< empty once it has been asked
    QStandardItemModel* m_items = nullptr;
    std::vector<Item> m_listed;
    std::optional<NameMatcher> m_matcher; ///< of m_listed, from the first search on
    QString m_addressMarks;
    QStandardItemModel* m_matches;
    QCompleter* m_completer;
    QString m_key;
    QString m_label;
};

} // namespace rigfit
