#include "core/advice/modelsearch.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestSearches : public QObject {
    Q_OBJECT

    Sizer m_sizer;

private Q_SLOTS:
    void modelsKeepTheRigAndContext()
    {
        const Scenario base = outcomeOf(llama8b(), card(16), 32'768).scenario;
        const std::vector<Outcome> rows = modelsFor(base, std::vector{llama8b(), gptOss120b()}, m_sizer);
        QCOMPARE(rows[0].scenario.quant().name, "Q6_K");
        QVERIFY(rows[1].plan.verdict() == Verdict::Fits && rows[1].scenario.context == base.context &&
                rows[1].scenario.rig == base.rig);
    }
};

QTEST_APPLESS_MAIN(TestSearches)
#include "tst_searches.moc"
