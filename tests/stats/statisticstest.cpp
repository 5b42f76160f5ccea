#include "stats/statistics.h"
#include "base/random.h"
#include "stats/decisiontree.h"
#include "support/suite.h"

#include <cmath>

namespace assay {
namespace {

/// The binomial distribution's lower tail, summed term by term.
double atMost(int hits, int trials, double share)
{
    double term = std::pow(1 - share, trials);
    double sum = term;
    for (int count = 1; count <= hits; ++count)
        sum += term *= (trials - count + 1.0) / count * share / (1 - share);
    return sum;
}

class StatisticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalLeavesTwoAndAHalfPercentOnEachSide()
    {
        for (const auto& [hits, trials] : {std::pair(1, 10), {5, 20}, {97, 100}}) {
            const Interval interval = shareInterval(hits, trials);
            QCOMPARE_LT(std::abs(atMost(hits, trials, interval.high) - 0.025), 1e-9);
            QCOMPARE_LT(std::abs(atMost(hits - 1, trials, interval.low) - 0.975), 1e-9);
        }
        QCOMPARE(shareInterval(0, 30).low, 0);
        QCOMPARE(shareInterval(30, 30).low, std::pow(0.025, 1.0 / 30));
    }

    void divergenceMatchesThePublishedExample()
    {
        QCOMPARE_LT(
            std::abs(meanJensenShannon(std::array{.99621, .00758, .41667, .22727}, std::array{.968, 0.0, .743, .011})
                     - .047552),
            1e-5);
    }

    void chiIntervalInThePlaneIsRayleighs()
    {
        const Interval radii = chiInterval(2, 0.9);
        QCOMPARE(radii.low, std::sqrt(-2 * std::log(0.95)));
        QCOMPARE(radii.high, std::sqrt(-2 * std::log(0.05)));
    }

    void exactTestsMatchTheirSums()
    {
        QCOMPARE(pairedPValue(2, 9), 2 * atMost(2, 11, 0.5));
        QCOMPARE(pairedPValue(0, 0), 1);
        QCOMPARE(unpairedPValue(3, 4, 1, 4), 34.0 / 70); // Fisher's lady tasting tea.
    }

    void treeFindsAPlantedBoxAndNothingInNoise()
    {
        Random random(1, "tree");
        std::vector<Attribute> attributes{{.ordered = true}, {.ordered = false}};
        std::vector<bool> planted;
        std::vector<bool> noise;
        for (int row = 0; row < 2000; ++row) {
            for (Attribute& attribute : attributes)
                attribute.values.push_back(static_cast<double>(random.below(5)));
            planted.push_back(attributes[0].values.back() >= 3 && attributes[1].values.back() == 2);
            noise.push_back(random.uniform() < 0.1);
        }
        const TreeNode tree = growTree(attributes, planted, {.depth = 4});
        QCOMPARE(std::pair(tree.attribute, tree.value), std::pair(1, 2.0));
        QCOMPARE(tree.children.at(0).value, 3);
        QCOMPARE(tree.children.at(0).children.at(1).rate(), 1);
        QVERIFY(growTree(attributes, noise, {.depth = 4}).children.empty());
    }

    void balancedAccuracyIgnoresClassSizes()
    {
        QCOMPARE(balancedAccuracy(std::array{0, 0, 0, 1}, std::array{0, 0, 0, 0}), 0.5);
    }
};

const bool registered = registerSuite<StatisticsTest>();

} // namespace
} // namespace assay

#include "statisticstest.moc"
