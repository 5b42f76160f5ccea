#include "stats/pareto.h"
#include "stats/statistics.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace assay {
namespace {

std::vector<Objectives> randomPoints(std::size_t objectives)
{
    const auto value = rc::gen::cast<double>(rc::gen::resize(100, rc::gen::inRange(0, 6)));
    return *rc::gen::resize(20, rc::gen::nonEmpty(rc::gen::container<std::vector<Objectives>>(
                                    rc::gen::container<Objectives>(objectives, value))));
}

bool covers(const Objectives& one, const Objectives& other)
{
    return std::ranges::equal(one, other, std::less_equal());
}

class ParetoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void frontsAgreeWithTheDefinition()
    {
        QVERIFY(rc::check([] {
            const std::vector<Objectives> points = randomPoints(*rc::gen::element<std::size_t>(1, 2, 3, 4));
            std::vector<int> ranks(points.size(), -1);
            for (const auto& [rank, front] : std::views::enumerate(paretoFronts(points, points.size())))
                for (const std::size_t member : front)
                    ranks[member] = static_cast<int>(rank);
            for (const auto& [point, rank] : std::views::zip(points, ranks)) {
                int expected = 0;
                for (const auto& [other, otherRank] : std::views::zip(points, ranks))
                    expected = covers(other, point) && other != point ? std::max(expected, otherRank + 1) : expected;
                RC_ASSERT(rank == expected);
            }
        }));
    }

    void hypervolumeCountsTheDominatedCubes()
    {
        QVERIFY(rc::check([] {
            const std::vector<Objectives> points = randomPoints(3);
            const std::array<double, 5> sides{0, 1, 2, 3, 4};
            double cubes = 0;
            for (const auto& [x, y, z] : std::views::cartesian_product(sides, sides, sides))
                cubes += std::ranges::any_of(points, [&](const Objectives& point) { return covers(point, {x, y, z}); })
                             ? 1
                             : 0;
            RC_ASSERT(hypervolume(points, {5, 5, 5}) == cubes);
        }));
    }

    void indicatorsOfAnEvenFront()
    {
        const std::vector<Objectives> front{{0, 2}, {1, 1}, {2, 0}};
        QCOMPARE(spreadOf(front, front) + 1, 1.0);
        QCOMPARE(generationalDistance(std::vector<Objectives>{{0, 3}, {1, 1}}, front), 0.5);
    }

    /// The p-value is that of SciPy's mannwhitneyu with method="asymptotic".
    void rankSumMatchesScipy()
    {
        const std::vector<double> first{1, 2, 2, 4, 7, 9, 9, 300};
        const std::vector<double> second{3, 9, 12, 15, 300, 300, 40};
        QCOMPARE(chanceOfExceeding(first, second), 11.0 / 56);
        QCOMPARE(rankSumPValue(first, second), 0.054224898519599225);
        QCOMPARE(rankSumPValue(first, first), 1.0);
    }
};

const bool registered = registerSuite<ParetoTest>();

} // namespace
} // namespace assay

#include "paretotest.moc"
