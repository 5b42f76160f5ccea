#include "analysis/states/census.h"

#include "analysis/states/partition.h"
#include "language/postcondition.h"

#include <cmath>
#include <ranges>

namespace assay {
namespace {

/// The paths of some inputs, end to end.
struct Block {
    struct Input {
        std::size_t item;
        std::size_t steps;
        int label;
    };

    std::vector<Input> inputs;
    std::vector<int> states;
    std::vector<float> squaredDistances;
};

class Census {
public:
    explicit Census(std::size_t count)
        : m_states(count), m_passing(count), m_farthest(count), m_transitions(count * count)
    {
    }

    void add(const Block& block)
    {
        std::span rest = block.states;
        for (const Block::Input& input : block.inputs) {
            add(input, rest.first(input.steps));
            rest = rest.subspan(input.steps);
        }
        for (const auto [state, distance] : std::views::zip(block.states, block.squaredDistances)) {
            m_farthest[state] = std::max(m_farthest[state], distance);
            m_squares += distance;
        }
        m_vectors += static_cast<double>(block.states.size());
    }

    StateMachine machine(const Regions& regions) const
    {
        std::vector kept(std::from_range, std::views::iota(0UZ, m_states.size()));
        std::erase_if(kept, [this](std::size_t state) { return m_states[state].visits == 0; });
        std::ranges::stable_sort(kept, {}, [this](std::size_t state) { return meanTime(state); });
        StateMachine machine{.regions = regions, .inertia = m_squares / m_vectors};
        machine.regions.centres.clear();
        for (const std::size_t from : kept) {
            State& state = machine.states.emplace_back(m_states[from]);
            state.time = meanTime(from);
            if (state.members.empty())
                state.members = m_passing[from];
            machine.regions.centres.append_range(
                std::span(regions.centres).subspan(from * regions.dimensions(), regions.dimensions()));
            // Another processor rounds differently, and training data must stay inside.
            machine.regions.radii.push_back((std::sqrt(m_farthest[from]) * 1.0001F) + 0.01F);
            for (const std::size_t to : kept)
                machine.transitions.push_back(m_transitions[(from * m_states.size()) + to]);
        }
        return machine;
    }

private:
    static void note(std::vector<std::size_t>& members, std::size_t item)
    {
        constexpr std::size_t mostMembers = 24;
        if (members.size() < mostMembers && (members.empty() || members.back() != item))
            members.push_back(item);
    }

    void add(const Block::Input& input, std::span<const int> path)
    {
        const double stepTime = 1 / std::max(static_cast<double>(path.size() - 1), 1.0);
        // Paths stay in a state for several steps, so each stay is counted at once.
        for (std::size_t first = 0, end = 0; first < path.size(); first = end) {
            const std::size_t from = path[first];
            while (end < path.size() && path[end] == path[first])
                ++end;
            const auto stay = static_cast<std::int64_t>(end - first);
            State& state = m_states[from];
            state.visits += stay;
            state.outcomes[input.label] += stay;
            state.time += stepTime * static_cast<double>(stay * (first + end - 1)) / 2;
            note(m_passing[from], input.item);
            m_transitions[(from * m_states.size()) + from] += stay - 1;
            if (end < path.size())
                ++m_transitions[(from * m_states.size()) + path[end]];
        }
        ++m_states[path.back()].finals[input.label];
        note(m_states[path.back()].members, input.item);
    }

    double meanTime(std::size_t state) const
    {
        return m_states[state].time / static_cast<double>(m_states[state].visits);
    }

    /// Their times are still sums.
    std::vector<State> m_states;
    std::vector<std::vector<std::size_t>> m_passing;
    std::vector<float> m_farthest;
    std::vector<std::int64_t> m_transitions;
    double m_squares = 0;
    double m_vectors = 0;
};

} // namespace

StateMachine takeCensus(const RecurrentModel& model, const Inputs& inputs, const Regions& regions, const Effort& effort)
{
    const Partition partition(regions);
    Census census(regions.centres.size() / regions.dimensions());
    streamStates<Block>(
        model, inputs, effort, Message("Counting states"),
        [&partition](Block& block, std::size_t item, ConstRows vectors, std::span<const float> scores) {
            thread_local Located located;
            partition.locate(vectors, located);
            block.inputs.push_back({.item = item, .steps = vectors.count, .label = predictedLabel(scores)});
            block.states.append_range(located.nearest);
            block.squaredDistances.append_range(located.squaredDistances);
        },
        [&census](const Block& block) { census.add(block); });
    StateMachine machine = census.machine(regions);
    machine.classes = model.classes();
    return machine;
}

} // namespace assay
