#include "stats/decisiontree.h"
#include "stats/kmeans.h"
#include "stats/linear.h"
#include "stats/statistics.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace assay {
namespace {

double cosineOf(std::span<const float> first, std::span<const float> second)
{
    const auto dot = [](auto one, auto other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    return std::abs(dot(first, second)) / std::sqrt(dot(first, first) * dot(second, second));
}

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void affineIsThePlainProduct()
    {
        QVERIFY(rc::check([] {
            const auto size = [](std::size_t most) { return *rc::gen::resize(100, rc::gen::inRange(1UZ, most)); };
            const auto numbers = [](std::size_t count) {
                return std::vector<float>(
                    std::from_range, *rc::gen::container<std::vector<short>>(count, rc::gen::inRange<short>(-9, 9)));
            };
            const std::size_t inputs = size(12);
            const std::vector<float> bias = numbers(size(150));
            const std::vector<float> weights = numbers(bias.size() * inputs);
            const std::vector<float> x = numbers(size(15) * inputs);
            std::vector<float> buffer;
            const Rows y = Affine(weights, bias, inputs).apply(rowsOf(x, inputs), buffer);
            for (std::size_t row = 0; row < y.count; ++row)
                for (std::size_t output = 0; output < bias.size(); ++output)
                    RC_ASSERT(y[row][output]
                              == std::inner_product(&x[row * inputs], x.data() + ((row + 1) * inputs),
                                                    &weights[output * inputs], bias[output]));
        }));
    }

    void kMeansFindsPlantedClusters()
    {
        constexpr std::size_t width = 21;
        Random random(0, "points");
        std::vector<float> points;
        for (std::size_t point = 0; point < 9000; ++point)
            for (std::size_t at = 0; at < width; ++at)
                points.push_back(static_cast<float>(random.normal() + (at == point % 18 ? 14 : 0)));
        const std::vector<float> centres = kMeans(points, width, 18, 0, 2).values();
        QCOMPARE(kMeans(points, width, 18, 0, 1).values(), centres);
        std::set<std::ptrdiff_t> found;
        for (const auto centre : centres | std::views::chunk(width))
            if (std::abs(std::ranges::max(centre) - 14) < 0.3)
                found.insert(std::ranges::max_element(centre) - centre.begin());
        QCOMPARE(found.size(), 18U);
        QCOMPARE(kMeans(std::vector<float>{1, 2, 1, 2, 1}, 1, 4, 0, 1).values().size(), 2U);
    }

    void projectionsFindSpreadAndSeparation()
    {
        Random random(0, "points");
        std::vector<float> points;
        std::vector<int> labels;
        for (int point = 0; point < 4000; ++point) {
            const double along = 10 * random.normal();
            const double across = (3 * labels.emplace_back(point % 2)) + (0.5 * random.normal());
            for (const double value : {along + across, along - across, 5 + random.normal()})
                points.push_back(static_cast<float>(value));
        }
        QCOMPARE_GT(cosineOf(principalAxes(rowsOf(points, 3), 1).weights, std::vector{1.0F, 1.0F, 0.0F}), 0.999);
        const ClassScatter scatter(rowsOf(points, 3), labels, 2);
        QCOMPARE_GT(cosineOf(scatter.discriminantAxes(3).weights, std::vector{1.0F, -1.0F, 0.0F}), 0.999);
        std::vector<float> buffer;
        const Rows scores = scatter.classifier().affine().apply(rowsOf(points, 3), buffer);
        QCOMPARE_GT(std::ranges::count_if(std::views::iota(0, 4000),
                                          [&](int at) { return (scores[at][1] > scores[at][0]) == (at % 2 == 1); }),
                    3980);
    }

    void logisticRegressionRecoversItsOdds()
    {
        Random random(0, "points");
        std::vector<float> points(20'000);
        std::vector<bool> outcomes;
        for (float& x : points) {
            x = static_cast<float>(random.normal());
            outcomes.push_back(random.uniform() < 1 / (1 + std::exp(1 - (2 * x))));
        }
        const LinearModel model = fitLogistic(rowsOf(points, 1), outcomes);
        QCOMPARE_LT(std::hypot(model.weights[0] - 2, model.bias[0] + 1), 0.1);
    }

    void areaIsTheChanceThatAHitScoresHigher()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<char, bool>>& cases) {
            std::array<std::vector<double>, 2> byOutcome;
            for (const auto& [score, hit] : cases)
                byOutcome.at(hit ? 1 : 0).push_back(score);
            RC_PRE(!byOutcome[0].empty() && !byOutcome[1].empty());
            const Roc roc = rocOf(std::vector<double>(std::from_range, cases | std::views::keys),
                                  {std::from_range, cases | std::views::values});
            RC_ASSERT(std::abs(roc.area - chanceOfExceeding(byOutcome[1], byOutcome[0])) < 1e-9);
            RC_ASSERT(std::abs(roc.falseRates.back() + roc.trueRates.back() - 2) < 1e-9);
        }));
    }

    void kolmogorovSmirnovAgreesWithSciPy()
    {
        const auto ramp = [](int count, double start, double span) {
            return std::vector(std::from_range, std::views::iota(0, count) | std::views::transform([=](int at) {
                                                    return start + (span * at / count) + 1e-12;
                                                }));
        };
        const auto [distance, pValue] = kolmogorovSmirnov(ramp(50, 0, 1), ramp(80, 0.25, 0.8));
        QCOMPARE(distance, 0.26);
        QCOMPARE_LT(std::abs(pValue - 0.031214997), 1e-6);
    }

    void importancesGoToTheAttributeThatTells()
    {
        std::vector attributes(2, Attribute{.ordered = true});
        std::vector<bool> outcomes;
        for (int row = 0; row < 200; ++row) {
            attributes[0].values.push_back(row % 7);
            attributes[1].values.push_back(row);
            outcomes.push_back(row >= 150);
        }
        const TreeNode tree = growTree(attributes, outcomes, {.depth = 3});
        QCOMPARE(importances(tree, 2), (std::vector{0.0, 1.0}));
        QCOMPARE(branchOf(tree, std::array{3.0, 150.0}).back()->rate(), 1.0);
    }
};

const bool registered = registerSuite<LearningTest>();

} // namespace
} // namespace assay

#include "learningtest.moc"
