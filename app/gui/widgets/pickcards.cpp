#include "app/gui/widgets/pickcards.h"

#include "app/common/wording/tr.h"
#include "app/gui/widgets/plainlabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rigfit {

PickCards::PickCards(const char* name) : m_empty(plainLabel("noPicks"))
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const Card& card = m_cards[index] = makeCard();
        row->addWidget(card.frame, 1);
        card.frame->hide();
        connect(card.use, &QPushButton::clicked, this, [this, index] { Q_EMIT taken(index); });
    }
    row->addWidget(m_empty, 1);
    m_empty->hide();
}

PickCards::Card PickCards::makeCard()
{
    auto* frame = new QFrame;
    frame->setObjectName("pick");
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // equal widths, whatever the texts
    const Card card{frame,
                    plainLabel("pickReason", QPalette::Link),
                    plainLabel("pickTitle"),
                    plainLabel("pickFigures"),
                    plainLabel("pickDetail", QPalette::PlaceholderText),
                    new QPushButton};
    card.use->setObjectName("usePick");
    card.use->setAutoDefault(true); // so that Return takes it, as Space does

    QFont small = card.reason->font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    card.reason->setFont(small);
    card.detail->setFont(small);
    QFont bold;
    bold.setBold(true);
    card.title->setFont(bold);

    auto* top = new QHBoxLayout;
    top->addWidget(card.reason, 1);
    top->addWidget(card.use, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(card.title);
    column->addWidget(card.figures);
    column->addWidget(card.detail);
    column->addStretch();
    return card;
}

void PickCards::show(const std::vector<PickCard>& picks)
{
    m_empty->hide();
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const Card& card = m_cards[index];
        const PickCard pick = index < picks.size() ? picks[index] : PickCard();
        showText(card.reason, pick.reason);
        showText(card.title, pick.title);
        showText(card.figures, pick.figures);
        showText(card.detail, pick.detail);
        card.use->setText(Tr::tr("Use", "the button that takes a pick"));
        card.use->setAccessibleName(Tr::tr("Use %1").arg(pick.title));
        card.frame->setVisible(index < picks.size());
    }
    keepWhole();
}

void PickCards::showEmpty(const QString& whatToTry)
{
    show({});
    showText(m_empty, whatToTry);
    keepWhole();
}

void PickCards::resizeEvent(QResizeEvent* /*event*/)
{
    keepWhole();
}

/// A layout that is short of room would otherwise clip the wrapped lines.
void PickCards::keepWhole()
{
    layout()->invalidate();
    if (const int needed = layout()->totalHeightForWidth(width()); needed > 0 && isVisible())
        setFixedHeight(needed);
}

} // namespace rigfit
