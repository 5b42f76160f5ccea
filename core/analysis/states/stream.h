#pragma once

#include "base/loop.h"
#include "subject/recurrent/recurrentmodel.h"

#include <utility>

namespace assay {

/// Inputs by number, read only when they are needed. Any thread may ask.
struct Inputs {
    std::size_t count = 0;
    std::function<Stimulus(std::size_t)> at;

    /// A few, for the import check.
    std::vector<Stimulus> probes() const
    {
        std::vector<Stimulus> some(std::min(count, 6UZ));
        for (std::size_t probe = 0; probe < some.size(); ++probe)
            some[probe] = at(probe * count / some.size());
        return some;
    }
};

/// Where and for whom work is done.
struct Effort {
    int threads = 1;
    Job job;
};

/// Streams inputs through a model in blocks. `gather` adds each input to its block's `Part` on any thread, and `take`
/// gets the parts in order, one at a time. No states outlive their block.
template <typename Part>
void streamStates(const RecurrentModel& model, const Inputs& inputs, const Effort& effort, const Message& stage,
                  const std::function<void(Part&, std::size_t, ConstRows, std::span<const float>)>& gather,
                  const std::function<void(Part&)>& take)
{
    constexpr std::size_t block = 240;
    std::size_t next = 0;
    runInOrder(effort.threads, [&]() -> std::optional<Step> {
        if (next >= inputs.count)
            return std::nullopt;
        effort.job.advance(stage, next, inputs.count);
        const std::size_t first = std::exchange(next, next + block);
        const auto part = std::make_shared<Part>();
        const auto execute = [&, first, part] {
            model.unroll(
                std::min(block, inputs.count - first), [&](std::size_t at) { return inputs.at(first + at); },
                [&](std::size_t at, ConstRows states, std::span<const float> scores) {
                    gather(*part, first + at, states, scores);
                });
        };
        return Step{.execute = execute, .commit = [&take, part] { take(*part); }};
    });
    effort.job.throwIfCancelled();
}

} // namespace assay
