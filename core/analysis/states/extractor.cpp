#include "analysis/states/extractor.h"

#include "analysis/states/census.h"
#include "analysis/states/partition.h"
#include "base/limits.h"
#include "language/postcondition.h"

#include <cmath>
#include <ranges>
#include <set>

namespace assay {
namespace {

constexpr std::size_t gridDimensions = 3;
constexpr int gridIntervals = 10;

/// One state more than there are classes leaves room for a start.
std::set<int> sizesFor(std::size_t classes)
{
    const auto least = static_cast<double>(classes + 1);
    std::set<int> sizes;
    for (const double factor : {0.0, 1.2, 1.4, 1.6, 2.0, 2.5, 3.0, 4.0, 6.0, 10.0})
        sizes.insert(
            static_cast<int>(std::min<double>(std::max(factor * std::max(least - 1, 4.0), least), limits::states)));
    return sizes;
}

struct Bounds {
    std::vector<float> lows = std::vector(gridDimensions, INFINITY);
    std::vector<float> highs = std::vector(gridDimensions, -INFINITY);

    void include(std::span<const float> low, std::span<const float> high)
    {
        for (std::size_t axis = 0; axis < low.size(); ++axis) {
            lows[axis] = std::min(lows[axis], low[axis]);
            highs[axis] = std::max(highs[axis], high[axis]);
        }
    }
};

} // namespace

Extractor::Extractor(const RecurrentModel& model, const Inputs& inputs, const StateSettings& settings, Effort effort)
    : m_model(model), m_inputs(inputs), m_settings(settings), m_effort(std::move(effort)),
      m_sample(sampleStates(model, inputs, settings.count.value_or(*sizesFor(model.classes()).rbegin()), m_effort))
{
}

Regions Extractor::clusters(Abstraction abstraction, int count) const
{
    m_effort.job.throwIfCancelled();
    const auto cluster = [&](std::span<const float> points) {
        return kMeans(points, m_sample.width(), count, 0, m_effort.threads);
    };
    Regions regions = m_sample.scaling;
    regions.centres =
        (abstraction == Abstraction::Ends ? cluster(m_sample.halfFinals()) : cluster(m_sample.vectors)).values();
    return regions;
}

Regions Extractor::grid(Abstraction abstraction) const
{
    const std::size_t width = m_sample.width();
    Regions regions = m_sample.scaling;
    regions.grid = abstraction == Abstraction::Pca
                       ? principalAxes(rowsOf(m_sample.vectors, width), gridDimensions)
                       : ClassScatter(rowsOf(m_sample.finals, width), m_sample.labels, m_model.classes())
                             .discriminantAxes(gridDimensions);
    const Affine project = regions.grid.affine();
    Bounds all;
    streamStates<Bounds>(
        m_model, m_inputs, m_effort, Message("Measuring the grid"),
        [&](Bounds& part, std::size_t, ConstRows vectors, std::span<const float>) {
            thread_local Located located;
            const Rows places =
                project.apply(located.score(vectors, regions.mean, regions.scale), located.placesBuffer);
            for (std::size_t step = 0; step < places.count; ++step)
                part.include({places[step], project.outputs()}, {places[step], project.outputs()});
        },
        [&all](const Bounds& part) { all.include(part.lows, part.highs); });
    for (std::size_t axis = 0; axis < project.outputs(); ++axis) {
        // A little room keeps the outermost vectors inside, whatever the rounding.
        const float room = (1e-4F * (all.highs[axis] - all.lows[axis])) + 1e-5F;
        const float factor = gridIntervals / (all.highs[axis] - all.lows[axis] + (2 * room));
        for (float& weight : std::span(regions.grid.weights).subspan(axis * width, width))
            weight *= factor;
        regions.grid.bias[axis] = (regions.grid.bias[axis] - all.lows[axis] + room) * factor;
    }
    for (int cell = 0; cell < std::lround(std::pow(gridIntervals, project.outputs())); ++cell)
        for (int axis = 0, rest = cell; std::cmp_less(axis, project.outputs()); ++axis, rest /= gridIntervals)
            regions.centres.push_back(static_cast<float>(rest % gridIntervals));
    return regions;
}

const std::vector<SizeTrial>& Extractor::sizeTrials()
{
    if (!m_trials.empty())
        return m_trials;
    std::vector<SizeTrial> trials;
    std::vector<Partition> partitions;
    const std::set<int> sizes = sizesFor(m_model.classes());
    for (const auto [abstraction, count] :
         std::views::cartesian_product(std::array{Abstraction::KMeans, Abstraction::Ends}, sizes)) {
        m_effort.job.advance(Message("Trying sizes"), trials.size(), 2 * sizes.size());
        trials.push_back({.abstraction = abstraction, .states = count});
        partitions.emplace_back(clusters(abstraction, count));
    }
    struct Finals {
        std::vector<float> vectors;
        std::vector<int> labels;
    };
    std::vector states(trials.size(), std::vector<State>(*sizes.rbegin()));
    Located located;
    streamStates<Finals>(
        m_model, m_inputs, m_effort, Message("Comparing sizes"),
        [](Finals& part, std::size_t, ConstRows vectors, std::span<const float> scores) {
            part.vectors.append_range(std::span(vectors[vectors.count - 1], vectors.stride));
            part.labels.push_back(predictedLabel(scores));
        },
        [&](const Finals& part) {
            for (auto [partition, ofTrial] : std::views::zip(partitions, states)) {
                partition.locate(rowsOf(part.vectors, m_sample.width()), located);
                for (const auto [state, label] : std::views::zip(located.nearest, part.labels))
                    ++ofTrial[state].finals[label];
            }
        });
    for (auto [trial, ofTrial] : std::views::zip(trials, states))
        trial.quality = qualityOf(ofTrial, m_model.classes());
    return m_trials = std::move(trials);
}

/// A machine with fewer final states than classes cannot tell them all apart, however good its Goodness.
SizeTrial Extractor::bestTrial()
{
    return std::ranges::max(sizeTrials(), {}, [this](const SizeTrial& trial) {
        return std::tuple(m_settings.abstraction.value_or(trial.abstraction) == trial.abstraction,
                          trial.quality.scale >= 1, trial.quality.goodness(m_settings.exponent));
    });
}

StateMachine Extractor::extract()
{
    SizeTrial chosen{.abstraction = m_settings.abstraction.value_or(Abstraction::KMeans),
                     .states = m_settings.count.value_or(0)};
    if (isGrid(chosen.abstraction) && m_settings.count)
        fail({}, "a grid has as many states as cells that the data reaches; the number of states is for k-means");
    if (!isGrid(chosen.abstraction) && !m_settings.count)
        chosen = bestTrial();
    const Regions regions =
        isGrid(chosen.abstraction) ? grid(chosen.abstraction) : clusters(chosen.abstraction, chosen.states);
    StateMachine machine = takeCensus(m_model, m_inputs, regions, m_effort);
    machine.abstraction = chosen.abstraction;
    return machine;
}

std::vector<CloudPoint> Extractor::cloudOf(const StateMachine& machine) const
{
    constexpr std::size_t mostPoints = 2500;
    ConstRows vectors = rowsOf(m_sample.vectors, m_sample.width());
    const Affine project = principalAxes(vectors, 3).affine();
    vectors.count = std::min(vectors.count, mostPoints);
    Regions scored = machine.regions;
    std::ranges::fill(scored.mean, 0);
    std::ranges::fill(scored.scale, 1);
    Located located;
    Partition(scored).locate(vectors, located);
    std::vector<float> buffer;
    const Rows places = project.apply(vectors, buffer);
    std::vector<CloudPoint> cloud(vectors.count);
    for (std::size_t point = 0; point < cloud.size(); ++point)
        cloud[point] = {.place = {places[point], places[point] + 3}, .state = located.nearest[point]};
    return cloud;
}

} // namespace assay
