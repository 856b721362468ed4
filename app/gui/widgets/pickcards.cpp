#include "app/gui/widgets/pickcards.h"

#include "app/common/wording/tr.h"
#include "app/gui/style/productstyle.h"
#include "app/gui/style/spacing.h"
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
    ProductStyle::markPrimary(m_cards.front().frame);
    ProductStyle::markPrimary(m_cards.front().use);
    m_empty->setFrameShape(QFrame::Panel);
    m_empty->setMargin(space::group);
    row->addWidget(m_empty, 1);
    m_empty->hide();
}

PickCards::Card PickCards::makeCard()
{
    auto* frame = new QFrame;
    frame->setObjectName("pick");
    frame->setFrameShape(QFrame::Panel);
    frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // equal widths, whatever the texts
    const Card card{frame,
                    plainLabel("pickReason", TypeSize::Caption, QPalette::Link, true),
                    plainLabel("pickTitle", TypeSize::Heading, QPalette::WindowText, true),
                    plainLabel("pickFigures"),
                    noteLabel("pickDetail"),
                    new QPushButton};
    card.use->setObjectName("usePick");
    card.use->setAutoDefault(true); // so that Return takes it, as Space does

    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(card.reason);
    names->addWidget(card.title);
    auto* top = new QHBoxLayout;
    top->setSpacing(space::item);
    top->addLayout(names, 1);
    top->addWidget(card.use, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(space::group, space::item, space::item, space::item);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(card.figures);
    column->addWidget(card.detail);
    column->addStretch();
    return card;
}

void PickCards::showPicks(const std::vector<PickCard>& picks)
{
    m_empty->hide();
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const Card& card = m_cards[index];
        const PickCard pick = index < picks.size() ? picks[index] : PickCard();
        showText(card.reason, pick.reason);
        showText(card.title, pick.title);
        showText(card.figures, pick.figures);
        showText(card.detail, pick.detail);
        card.use->setText(pick.isInUse ? Tr::tr("In use", "of a pick") : Tr::tr("Use", "the button that takes a pick"));
        card.use->setEnabled(!pick.isInUse);
        card.use->setAccessibleName(Tr::tr("Use %1").arg(pick.title));
        card.frame->setVisible(index < picks.size());
    }
    keepWhole();
}

void PickCards::showEmpty(const QString& whatToTry)
{
    showPicks({});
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
    for (QLayout* inner : findChildren<QLayout*>())
        inner->invalidate();
    for (const Card& card : m_cards)
        card.frame->updateGeometry();
    if (const int needed = layout()->totalHeightForWidth(width()); needed > 0 && isVisible())
        setFixedHeight(needed);
}

} // namespace rigfit
