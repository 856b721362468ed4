#include "app/fit/ranges.h"
#include "app/fit/regression.h"
#include "app/fit/statistics.h"
#include "app/fit/study.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <algorithm>

using namespace rigfit;
using rigfit::fixtures::isNear;

class TestFit : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recoversKnownConstantsDespiteOutliers()
    {
        std::vector<std::array<double, 2>> terms(200);
        std::vector<Sample> samples(terms.size());
        for (std::size_t run = 0; run < terms.size(); ++run) {
            terms[run] = {static_cast<double>(1 + run % 7), static_cast<double>(1 + run % 11)};
            samples[run] = {0, 1, terms[run], (1 + 2 * terms[run][0] + 0.5 * terms[run][1]) * (run % 20 == 0 ? 5 : 1),
                            1};
        }
        Regression regression({1, 1}, 1);
        regression.fit(samples);
        const auto constants = regression.constantsOf(0);
        QVERIFY(isNear(constants[0], 2, 0.02) && isNear(constants[1], 0.5, 0.02));
    }

    void theShippedTimeModelIsTheFittedOne()
    {
        const TimeModel& shipped = fittedTimeModel();
        const auto areAlike = [](Spread one, Spread other) {
            return isNear(one.low, other.low, 0.02) && isNear(one.high, other.high, 0.02);
        };
        QVERIFY(areAlike(shipped.mtpGain, m_study.model.mtpGain));
        for (const Trial& trial : m_study.trials) {
            QVERIFY2(isNear(shipped.seconds(trial.time), m_study.model.seconds(trial.time), 0.01),
                     "Run rigfit-fit --source");
            QVERIFY(areAlike(shipped.spread(trial.regime), m_study.model.spread(trial.regime)));
        }
        QCOMPARE(shipped.acceptance, m_study.model.acceptance);
    }

    void rangesHoldEightRunsInTenOfUnseenAuthors()
    {
        for (const Figure figure : {Figure::Decoding, Figure::Prompt, Figure::UserRate, Figure::FirstToken}) {
            const auto held = std::ranges::count_if(
                m_study.trials, [&](const Trial& trial) { return trial.figure == figure && trial.isInRange(); });
            QVERIFY(held > 0 && real(held) >= 0.8 * real(std::ranges::count(m_study.trials, figure, &Trial::figure)));
        }
    }

    void decodingOfUnseenAuthorsIsClose()
    {
        std::vector<Weighted> errors;
        for (const Trial& trial : m_study.trials) {
            if (trial.figure == Figure::Decoding)
                errors.push_back({errorOf(trial.heldOutRatio)});
        }
        QVERIFY(quantile(errors, 0.5) < 0.115);
    }

    void aRangeIsCutWithoutItsAuthor()
    {
        std::vector<Trial> trials = m_study.trials;
        const Trial first = trials.front();
        for (Trial& trial : trials)
            trial.heldOutRatio *= trial.group == first.group ? 100 : 1;
        QCOMPARE(spreadWithout(trials, first.regime, first.group).widened(first.heldOutDoubt).high,
                 first.heldOutSpread.high);
    }

private:
    const Catalogue m_catalogue;
    Sizer m_sizer;
    const Study m_study = study(m_catalogue, m_sizer);
};

QTEST_GUILESS_MAIN(TestFit)
#include "tst_fit.moc"
