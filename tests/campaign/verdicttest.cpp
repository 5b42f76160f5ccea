#include "campaign/verdict.h"
#include "support/suite.h"

namespace assay {
namespace {

class VerdictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheRules_data()
    {
        QTest::addColumn<RunRequirement>("requirement");
        QTest::addColumn<Tally>("tally");
        QTest::addColumn<QString>("verdict");
        const RunRequirement data{.basis = Basis::Data, .fieldData = true, .finished = true};
        const RunRequirement training{.basis = Basis::Data, .finished = true};
        const RunRequirement generated{.basis = Basis::Generated, .finished = true};
        const RunRequirement search{.basis = Basis::Search, .finished = true};
        const auto rated = [](RunRequirement requirement) {
            requirement.rate = 0.9;
            return requirement;
        };
        const auto tests = [](int valid, int failed) {
            return Tally{.proposed = valid, .valid = valid, .failed = failed};
        };
        QTest::newRow("data passes") << data << tests(30, 0) << "holds";
        QTest::newRow("too few") << data << tests(29, 0) << "inconclusive";
        QTest::newRow("one failure is enough") << data << tests(1, 1) << "violated";
        QTest::newRow("training data") << training << tests(100, 0) << "not-falsified";
        QTest::newRow("generated passes") << generated << tests(100, 0) << "not-falsified";
        QTest::newRow("short search") << search << tests(5, 0) << "not-falsified";
        QTest::newRow("empty search") << search << tests(0, 0) << "inconclusive";
        QTest::newRow("interval above") << rated(data) << tests(1000, 50) << "holds";
        QTest::newRow("interval across") << rated(data) << tests(1000, 100) << "inconclusive";
        QTest::newRow("interval below") << rated(data) << tests(1000, 150) << "violated";
        QTest::newRow("training data above") << rated(training) << tests(1000, 50) << "not-falsified";
        QTest::newRow("generated across") << rated(generated) << tests(1000, 100) << "not-falsified";
        QTest::newRow("generated below") << rated(generated) << tests(1000, 150) << "violated";
        QTest::newRow("search has no rate") << rated(search) << tests(1000, 900) << "inconclusive";
        QTest::newRow("crash") << data << Tally{.valid = 100, .errors = 1} << "inconclusive";
        QTest::newRow("failure outranks a crash")
            << data << Tally{.valid = 100, .failed = 1, .errors = 1} << "violated";
        QTest::newRow("stopped early") << RunRequirement() << tests(500, 0) << "inconclusive";
        QTest::newRow("accepted") << data << Tally{.valid = 100, .failed = 2, .accepted = 2} << "holds";
        QTest::newRow("accepted still counts in rates")
            << rated(data) << Tally{.valid = 1000, .failed = 150, .accepted = 150} << "violated";
    }

    void followsTheRules()
    {
        QFETCH(RunRequirement, requirement);
        QFETCH(Tally, tally);
        QFETCH(QString, verdict);
        QCOMPARE(nameOf(rule(tally, requirement, {}).verdict), verdict.toStdString());
    }

    void invalidTestsAreInNoRate()
    {
        Tally tally;
        tally.add({.index = 0, .status = Status::Invalid, .flaw = Flaw::Unrealistic, .margin = -1, .breaks = true},
                  nullptr);
        const Decision removal{.kind = Decision::Kind::NotValid};
        tally.add({.index = 1, .status = Status::Failed}, &removal);
        tally.add({.index = 2, .status = Status::Failed}, nullptr);
        QCOMPARE(std::tuple(tally.proposed, tally.valid, tally.failed, tally.invalidFailed, tally.firstFailure),
                 std::tuple(3, 1, 1, 1, 3));
    }
};

const bool registered = registerSuite<VerdictTest>();

} // namespace
} // namespace assay

#include "verdicttest.moc"
