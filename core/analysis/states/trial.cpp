#include "analysis/states/trial.h"

#include "data/dataset.h"

#include <ranges>

namespace assay {
namespace {

constexpr double heldOutShare = 0.3;

bool isWrong(const Example& example)
{
    return example.walk.label != example.truth;
}

bool hasOfBoth(std::span<const Example> examples, std::ptrdiff_t least)
{
    const auto errors = std::ranges::count_if(examples, isWrong);
    return std::min(errors, std::ssize(examples) - errors) >= least;
}

std::optional<HeldOutScores> scoresOn(std::span<const Example> examples, const RiskScorer& scorer)
{
    if (!hasOfBoth(examples, 5))
        return std::nullopt;
    const std::vector errors(std::from_range, examples | std::views::transform(isWrong));
    const std::vector risks(std::from_range,
                            examples | std::views::transform([&](const Example& each) { return scorer(each.walk); }));
    const auto curveOf = [&](double Risk::* score) {
        return rocOf(std::vector(std::from_range, risks | std::views::transform(score)), errors);
    };
    return HeldOutScores{.inputs = static_cast<int>(examples.size()),
                         .errors = static_cast<int>(std::ranges::count(errors, true)),
                         .tree = curveOf(&Risk::tree),
                         .confidence = curveOf(&Risk::doubt),
                         .best = curveOf(&Risk::best)};
}

/// The plain inputs, or their copies.
struct Suite {
    explicit Suite(const StateMachine& machine) : frontier(machine), coverage(machine) {}

    Frontier frontier;
    StateCoverage coverage;
    std::vector<Example> heldOut;
};

} // namespace

TransformationTrial tryTransformations(const Walker& walker, const StateMachine& machine, const LabelledInputs& data,
                                       const Transformations& transformations, const Effort& effort)
{
    constexpr std::size_t mostSources = 10'000;
    constexpr std::size_t wantedCopies = 30'000;
    constexpr std::size_t mostCopiesOfOne = 10;
    std::vector<std::size_t> sources = Random(0, "sources").permutation(data.inputs.count);
    sources.resize(std::min(sources.size(), mostSources));
    const std::size_t copies = std::min(wantedCopies, sources.size() * mostCopiesOfOne);
    const Inputs all{.count = sources.size() + copies, .at = [&](std::size_t at) {
                         const Stimulus source = data.inputs.at(sources[at % sources.size()]);
                         Random random(0, "copy", at);
                         const std::vector<double> amounts = drawAmounts(transformations, 1, random);
                         return at < sources.size() ? source : transformed(source, amounts, random);
                     }};

    TransformationTrial trial{.sources = static_cast<int>(sources.size()), .copies = static_cast<int>(copies)};
    Suite plain(machine);
    Suite changed(machine);
    RelevanceStudy relevance(machine);
    std::vector<Example> fitted;
    walker.walkAll(all, effort, [&](std::size_t at, Walk& walk) {
        const std::size_t source = sources[at % sources.size()];
        const double place = placeOfGroup("errors " + data.groups[source]);
        Suite& suite = at < sources.size() ? plain : changed;
        const Path path = suite.frontier.pathOf(walk);
        const std::vector<Target> targets = targetsOf(machine, path);
        suite.coverage.add(targets);
        const bool correct = walk.label == data.truths[source];
        if (&suite == &changed) {
            relevance.add(path, targets, correct);
            trial.accuracy += correct ? 1.0 / trial.copies : 0;
        }
        (place < heldOutShare ? suite.heldOut : fitted)
            .push_back({.walk = std::move(walk),
                        .truth = data.truths[source],
                        .inSecondHalf = place > (1 + heldOutShare) / 2});
    });
    trial.plainCoverage = plain.coverage.measures();
    trial.transformedCoverage = changed.coverage.measures();
    trial.relevance = relevance.results();

    effort.job.advance(Message("Learning to predict errors"), 0, 1);
    const auto inSecond = std::ranges::count(fitted, true, &Example::inSecondHalf);
    if (!hasOfBoth(fitted, 20) || !hasOfBoth(changed.heldOut, 5) || inSecond == 0 || inSecond == std::ssize(fitted))
        return trial;
    const RiskScorer scorer(machine, trial.predictor.emplace(fitPredictor(machine, fitted)));
    trial.transformedScores = scoresOn(changed.heldOut, scorer);
    trial.plainScores = scoresOn(plain.heldOut, scorer);
    return trial;
}

} // namespace assay
