#pragma once

#include <QComboBox>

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

    /// Items of one group come together.
    void setItems(const std::vector<Item>& items);
    /// Shows `label`, whether or not the key is among the items.
    void setCurrent(const QString& key, const QString& label);

Q_SIGNALS:
    void picked(const QString& key);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void search(const QString& text);
    void pick(const QString& key);
    void restore();

    QStandardItemModel* m_items;
    QSortFilterProxyModel* m_matches;
    QCompleter* m_completer;
    QString m_key;
    QString m_label;
};

} // namespace rigfit
