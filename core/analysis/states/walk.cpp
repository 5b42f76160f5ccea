#include "analysis/states/walk.h"

#include "language/postcondition.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace assay {
namespace {

/// The units of a wide state are summed into fewer, so that what is fitted to summaries stays small.
std::vector<float> summaryOf(ConstRows vectors)
{
    constexpr std::size_t quarters = 4;
    constexpr std::size_t widest = 128;
    const std::size_t width = std::min(vectors.stride, widest);
    thread_local std::vector<int> groups;
    groups.assign(vectors.count, 0);
    std::vector<float> summary((quarters + 1) * width);
    for (std::size_t part = 0; part <= quarters; ++part) {
        const std::size_t first = std::min(part * vectors.count / quarters, vectors.count - 1);
        const std::size_t count = std::clamp((part + 1) * vectors.count / quarters, first + 1, vectors.count) - first;
        const std::span sums(&summary[part * width], width);
        for (std::size_t column = 0; column < vectors.stride; column += width)
            sumByGroup({vectors[first] + column, vectors.stride, count}, std::min(width, vectors.stride - column),
                       groups.data(), {sums.data(), 0, 1});
        for (const float share = 1 / static_cast<float>(count); float& sum : sums)
            sum *= share;
    }
    return summary;
}

} // namespace

int Frontier::stateOf(const Stray& stray)
{
    const auto squaredGap = [](float first, float second) { return (first - second) * (first - second); };
    std::size_t joined = m_founders.size();
    float least = INFINITY;
    for (const auto& [position, founder] : std::views::enumerate(m_founders)) {
        const float distance = std::transform_reduce(stray.place.begin(), stray.place.end(), founder.place.begin(),
                                                     0.0F, std::plus(), squaredGap);
        if (distance < least && distance <= founder.radius * founder.radius)
            std::tie(joined, least) = std::pair(position, distance);
    }
    if (joined == m_founders.size())
        m_founders.push_back(stray);
    return m_known + static_cast<int>(joined);
}

Path Frontier::pathOf(const Walk& walk)
{
    Path path{.states = walk.nearest, .label = walk.label};
    for (const Stray& stray : walk.strays) {
        path.states[stray.step] = stateOf(stray);
        if (stray.atBoundary)
            path.boundary.push_back(path.states[stray.step]);
    }
    return path;
}

Walker::Walker(const RecurrentModel& model, const StateMachine& machine)
    : m_model(model), m_machine(machine), m_partition(machine.regions)
{
    if (model.width() != machine.regions.mean.size() || model.classes() != machine.classes)
        fail({}, "the state machine was extracted from another model; 'assay states' makes a new one");
}

Walk Walker::walkOf(ConstRows vectors, std::span<const float> scores) const
{
    thread_local Located located;
    m_partition.locate(vectors, located);
    Walk walk{.nearest = located.nearest,
              .scores = {scores.begin(), scores.end()},
              .label = predictedLabel(scores),
              .finalDistance = std::sqrt(located.squaredDistances.back()),
              .summary = summaryOf(located.scored)};
    for (std::size_t step = 0; step < vectors.count; ++step) {
        const float radius = m_machine.regions.radii[located.nearest[step]];
        const float distance = located.squaredDistances[step];
        if (distance > radius * radius)
            walk.strays.push_back(
                {.step = step,
                 .place = {located.places[step], located.places[step] + m_machine.regions.dimensions()},
                 .radius = radius,
                 .atBoundary = !isGrid(m_machine.abstraction) || distance == 1});
    }
    return walk;
}

Walk Walker::walk(const Stimulus& input) const
{
    Walk result;
    m_model.unroll(
        1, [&input](std::size_t) { return input; },
        [&](std::size_t, ConstRows vectors, std::span<const float> scores) { result = walkOf(vectors, scores); });
    return result;
}

void Walker::walkAll(const Inputs& inputs, const Effort& effort,
                     const std::function<void(std::size_t, Walk&)>& visit) const
{
    using Walks = std::vector<Walk>;
    std::size_t next = 0;
    streamStates<Walks>(
        m_model, inputs, effort, Message("Following inputs through the machine"),
        [this](Walks& walks, std::size_t, ConstRows vectors, std::span<const float> scores) {
            walks.push_back(walkOf(vectors, scores));
        },
        [&](Walks& walks) {
            for (Walk& walk : walks)
                visit(next++, walk);
        });
}

} // namespace assay
