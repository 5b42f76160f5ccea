#include "analysis/coverage/cellgrid.h"
#include "strategy/gaps/source.h"
#include "strategy/generation/sampling.h"

namespace assay {

InputSource imageSource(const Brief& brief, Run& run)
{
    const std::shared_ptr<const ImageGenerator> generator = openGeneration(brief, run);
    InputSource source{.labelers = generator->labelers.all, .sets = [](const Feature&) { return true; }};
    // What is still empty after a round is harder to hit, and gets more images.
    for (const auto& [planned, images] : {std::pair(true, 8), {true, 16}, {false, 16}, {false, 48}, {false, 128}}) {
        const auto make = [generator, &glossary = brief.project.glossary, images, seed = run.seed,
                           round = source.rounds.size()](const Values& wish, std::size_t number) {
            const Requirement wanted{.id = std::format("gap {} {}", round, number),
                                     .precondition = conditionOf(wish, glossary)};
            return generator->samplerFor({.requirement = wanted, .seed = seed})->propose(0, images / generator->thrift);
        };
        source.rounds.push_back({.planned = planned, .make = make});
    }
    return source;
}

} // namespace assay
