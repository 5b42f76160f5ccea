#include "search/surrogates/features.h"
#include "search/surrogates/gaussianprocess.h"
#include "search/surrogates/surrogate.h"
#include "stats/statistics.h"

#include <ranges>

namespace assay {
namespace {

class MarginSurrogate : public Surrogate {
public:
    MarginSurrogate(const Domain& domain, GaussianProcess process) : m_domain(domain), m_process(std::move(process)) {}

    std::vector<Estimate> estimate(std::span<const Unit> units) const override
    {
        const auto [means, deviations] = m_process.predict(featuresOf(m_domain, units), true);
        return {std::from_range,
                std::views::zip_transform([](float mean, float deviation) { return Estimate{mean, deviation}; }, means,
                                          deviations)};
    }

private:
    const Domain& m_domain;
    GaussianProcess m_process;
};

} // namespace

std::unique_ptr<Surrogate> learnMargin(const History& history, const Lessons& lessons)
{
    constexpr int tuningSteps = 15;
    std::vector margins(std::from_range, lessons | std::views::transform(&Sample::margin));
    // Only the low margins have to be right, and a few huge ones would drown them.
    const double typical = std::max(std::abs(quantile(margins, 0.5)), 1e-9);
    for (double& margin : margins)
        margin = typical * std::asinh(margin / typical);
    const FloatArray features =
        featuresOf(history.domain(), std::vector(std::from_range, lessons | std::views::transform(&Sample::unit)));
    return std::make_unique<MarginSurrogate>(
        history.domain(),
        GaussianProcess(features, margins, GaussianProcess::tuned(features, margins, {}, tuningSteps)));
}

} // namespace assay
