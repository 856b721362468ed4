#pragma once

#include <QWidget>

#include <array>
#include <vector>

class QLabel;
class QPushButton;

namespace rigfit {

/// All of it is plain text.
struct PickCard {
    QString reason;
    QString title;
    QString figures;
    QString detail;
    bool isInUse = false;
};

/// The answer that a tab leads with: up to three picks side by side, each with a button that takes it.
class PickCards : public QWidget {
    Q_OBJECT

public:
    explicit PickCards(const char* name);

    void showPicks(const std::vector<PickCard>& picks);
    void showEmpty(const QString& whatToTry);

Q_SIGNALS:
    void taken(std::size_t index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Card {
        QWidget* frame = nullptr;
        QLabel* reason = nullptr;
        QLabel* title = nullptr;
        QLabel* figures = nullptr;
        QLabel* detail = nullptr;
        QPushButton* use = nullptr;
    };

    static Card makeCard();
    void keepWhole();

    std::array<Card, 3> m_cards;
    QLabel* m_empty;
};

} // namespace rigfit
