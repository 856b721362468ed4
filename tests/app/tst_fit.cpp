#include "app/fit/regression.h"
#include "app/fit/study.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using rigfit::fixtures::isNear;

class TestFit : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recoversKnownConstantsDespiteOutliers()
    {
        std::vector<Sample> samples;
        for (int run = 1; run <= 200; ++run) {
            const double first = 1 + run % 7;
            const double second = 1 + run % 11;
            samples.push_back({0, 1, {first, second}, (1 + 2 * first + 0.5 * second) * (run % 20 == 0 ? 5 : 1), 1});
        }
        const auto constants = fitConstants(samples, std::array{1.0, 1.0}, 1).front();
        QVERIFY(isNear(constants[0], 2, 0.02) && isNear(constants[1], 0.5, 0.02));
    }

    void theShippedSpeedModelIsTheFittedOne()
    {
        const Catalogue catalogue;
        Sizer sizer;
        const Study result = study(PublishedRuns(catalogue, sizer).all());
        std::vector<double> errors;
        for (const Trial& trial : result.trials) {
            QVERIFY2(isNear(fittedTimeModel().seconds(trial.step), result.model.seconds(trial.step), 0.01),
                     "Run rigfit-fit --source");
            QVERIFY(isNear(fittedTimeModel().spread(trial.step).low, result.model.spread(trial.step).low, 0.01));
            errors.push_back(errorOf(trial.heldOutRatio));
        }
        QVERIFY(quantile(errors, 0.5) < 0.15);
    }
};

QTEST_GUILESS_MAIN(TestFit)
#include "tst_fit.moc"
