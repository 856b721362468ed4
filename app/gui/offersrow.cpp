#include "app/gui/offersrow.h"

#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/microbatchwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/widgets/plaintext.h"
#include "core/advice/advice.h"
#include "core/plan/microbatch.h"
#include "core/plan/speedups.h"

#include <QBoxLayout>

namespace rigfit {

OffersRow::OffersRow(Session& session) : m_session(session)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (std::size_t index = 0; index < most; ++index) {
        CardButton* button = m_buttons.at(index) = new CardButton("fix");
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] { m_session.use(Scenario(m_offered[index])); });
    }
    row->addStretch();
}

bool OffersRow::offerFor(const Outcome& outcome, const Format& format)
{
    m_offered.clear();
    const auto offer = [&](const char* name, const Outcome& result, const QString& action, const QString& cost,
                           const QString& detail) {
        CardButton* button = m_buttons.at(m_offered.size());
        button->setObjectName(name);
        button->showAction(action, cost);
        button->setToolTip(plainTip(detail));
        m_offered.push_back(result.scenario);
    };

    std::vector<Fix> fixes = fixesFor(outcome, m_session.sizer(), most);
    if (fixes.empty())
        fixes = speedUpsFor(outcome, m_session.sizer(), most);
    // Another quant and an 8-bit cache together may keep all that was asked, where no single change does.
    if (!fixes.empty() && fixes.size() < most && outcome.plan.verdict() != Verdict::Fits) {
        const Recommendation advice = recommend(outcome.scenario, m_session.sizer());
        const Scenario& advised = advice.outcome.scenario;
        if (advice.recommends() && advice.fix == FixKind::EightBitCache && advised.quant() != outcome.scenario.quant())
            offer("fix", advice.outcome,
                  Tr::tr("Use %1 with a %2 KV cache").arg(quantName(advised.quant()), cacheName(advised)),
                  plainFixCost({*advice.fix, advice.outcome}, outcome), recommendationSentence(advice, format));
    }
    for (const Fix& fix : fixes)
        offer("fix", fix.outcome, fixAction(fix), plainFixCost(fix, outcome),
              fixCost(fix, outcome, m_session.catalogue().qualityTables(outcome.scenario.model())));
    if (const auto step = fixes.empty() ? microBatchOfferFor(outcome) : std::nullopt)
        offer("microBatch", step->outcome, microBatchAction(*step), microBatchEffects(*step, format),
              microBatchSentences(*step, format));

    for (std::size_t index = 0; index < most; ++index)
        m_buttons.at(index)->setVisible(index < m_offered.size());
    setVisible(!m_offered.empty());
    return !m_offered.empty();
}

} // namespace rigfit
