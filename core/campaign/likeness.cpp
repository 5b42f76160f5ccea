#include "campaign/likeness.h"

#include "base/parallel.h"
#include "campaign/fingerprints.h"
#include "campaign/runner.h"
#include "labeling/selection.h"
#include "neural/library.h"
#include "stats/statistics.h"
#include "store/inputs.h"
#include "store/projectlabelers.h"
#include "strategy/generation/trainingdata.h"

#include <QFileInfo>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace assay {
namespace {

using Images = std::vector<Image>;

/// How many images of each kind stand for a requirement.
constexpr std::size_t sampleSize = 100;

std::vector<Images> validImages(const Project& project, const Run& run, const RunStore& store)
{
    StoredInputs inputs(project);
    std::vector<Images> images(run.requirements.size());
    store.forEachTest(run, [&](const Test& test) {
        if (test.status != Status::Invalid && images[test.requirement].size() < sampleSize)
            images[test.requirement].push_back(inputs.image(test));
    });
    return images;
}

std::vector<Images> realImages(const Project& project, const Run& run, const DataPool& pool, const Items& order,
                               std::size_t wanted, int threads, const Job& job)
{
    SelectionRequest request{.order = order, .wanted = wanted};
    for (const Requirement& requirement : requirementsOf(run, project.glossary))
        request.conditions.push_back(requirement.precondition);
    std::vector<Images> images;
    for (const Selection& selection : selectItems(
             pool, request, labelersForTraining(project, learnedFeatures(project.glossary), nullptr).all, threads, job))
        images.push_back(pool.images(selection.items));
    return images;
}

/// For each group, the median distance of its images to the nearest that the generator was trained on.
std::vector<std::optional<double>> medianDistances(const std::vector<Images>& groups, const TrainingData& data,
                                                   int threads, const Job& job)
{
    const Images queries = groups | std::views::join | std::ranges::to<Images>();
    std::vector<float> nearest(queries.size(), INFINITY);
    if (!queries.empty()) {
        const auto distancesTo = neural::library().nearestSearch(pixelsOf(queries));
        std::mutex mutex;
        forEachStretch(data.fitted.size(), threads, job, Message("Comparing with the training images"),
                       [&](std::size_t first, std::size_t count) {
                           const std::vector<float> distances =
                               distancesTo(pixelsOf(data.pool.images(std::span(data.fitted).subspan(first, count))));
                           const std::scoped_lock lock(mutex);
                           std::ranges::transform(nearest, distances, nearest.begin(), std::ranges::min);
                       });
    }
    std::vector<std::optional<double>> medians;
    auto next = nearest.begin();
    for (const Images& group : groups) {
        const auto first = std::exchange(next, next + std::ssize(group));
        medians.push_back(group.empty() ? std::nullopt : std::optional(quantile({first, next}, 0.5)));
    }
    return medians;
}

std::optional<double> kidOf(std::span<const Image> first, std::span<const Image> second,
                            const TermClassifiers& classifiers)
{
    if (first.size() < 2 || second.size() < 2)
        return std::nullopt;
    return neural::library().kernelDistance(classifiers.embed(first), classifiers.embed(second));
}

} // namespace

std::optional<Message> likenessObstacle(const Project& project, const Run& run)
{
    if (!run.fingerprints.contains("generator") || run.gaps || run.rendered)
        return Message("the run has no generated images");
    if (!isAtHand(project.trainingData()))
        return Message("the training data is not on this machine; 'assay fetch PROJECT' downloads it");
    if (!hasGeneratorOf(run, project))
        return Message("the training data or the glossary has changed since the run");
    if (!QFileInfo(project.folder / "runs").isWritable())
        return Message("the project is read-only");
    return std::nullopt;
}

void measureLikeness(const Project& project, std::optional<int> id, const Machine& machine, const Job& job)
{
    Run run = RunStore(project.folder, RunStore::Access::Read).run(id);
    if (run.requirements.front().likeness)
        return;
    if (const std::optional<Message> obstacle = likenessObstacle(project, run))
        throw Error({.location = {project.folder}, .message = *obstacle});
    neural::requireDevice(machine.device);
    RunStore store(project.folder, RunStore::Access::Write);
    store.claim(run);
    run = store.run(run.id);

    const Project seen = asSeenBy(run, project);
    const TrainingData data(seen, machine.threads, job);
    const std::vector<Images> real =
        realImages(seen, run, data.pool, data.fitted, 2 * sampleSize, machine.threads, job);
    std::vector<Images> groups = validImages(project, run, store);
    groups.append_range(realImages(seen, run, data.pool, data.heldOut, sampleSize, machine.threads, job));
    const std::vector<std::optional<double>> medians = medianDistances(groups, data, machine.threads, job);
    const auto classifiers = labelersForGenerated(project, machine.device).classifiers;
    for (std::size_t at = 0; at < real.size(); ++at) {
        const std::span all(real[at]);
        run.requirements[at].likeness = {
            .kid = kidOf(groups[at], all, *classifiers),
            .realKid = kidOf(all.first(all.size() / 2), all.subspan(all.size() / 2), *classifiers),
            .nearest = medians[at],
            .realNearest = medians[real.size() + at]};
    }
    store.update(run);
}

} // namespace assay
