#pragma once

#include <QComboBox>

#include <functional>

class QSortFilterProxyModel;
class QStandardItemModel;

namespace rigfit {

/// A list to choose from, which narrows to the items that hold every word typed.
class Picker : public QComboBox {
    Q_OBJECT

public:
    struct Item {
        QString key;
        QString label;
        QString group;
        QString tip;
    };

    explicit Picker(const char* name);

    /// `list` is asked when the user next opens or searches the picker. Items of one group come together.
    void setItems(std::function<std::vector<Item>()> list);
    /// Shows `label`, whether or not the key is among the items.
    void setCurrent(const QString& key, const QString& label);
    void showPopup() override;

Q_SIGNALS:
    void picked(const QString& key);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void updateItems();
    /// Gives the combo box the items. That resets its text, so a search leaves it with those that it has.
    void updateList();
    void search(const QString& text);
    void pick(const QString& key);
    void restore();

    std::function<std::vector<Item>()> m_list; ///< empty once it has been asked
    QStandardItemModel* m_items = nullptr;
    QSortFilterProxyModel* m_matches;
    QCompleter* m_completer;
    QString m_key;
    QString m_label;
};

} // namespace rigfit
