#include "app/gui/microbatchbutton.h"

#include "app/common/wording/microbatchwords.h"
#include "app/gui/widgets/plaintext.h"

namespace rigfit {

MicroBatchButton::MicroBatchButton(Session& session)
{
    setObjectName("microBatch");
    hide();
    connect(this, &QPushButton::clicked, this, [this, &session] {
        if (m_offer)
            session.use(Scenario(m_offer->outcome.scenario));
    });
}

void MicroBatchButton::offerFor(const Outcome& outcome, const Format& format)
{
    m_offer = microBatchOfferFor(outcome);
    if (m_offer) {
        setText(plainCaption(microBatchAction(*m_offer) + u'\n' + microBatchEffects(*m_offer, format)));
        setToolTip(plainTip(microBatchSentences(*m_offer, format)));
    }
    setVisible(m_offer.has_value());
}

} // namespace rigfit
