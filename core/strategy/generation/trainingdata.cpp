#include "strategy/generation/trainingdata.h"

#include "base/limits.h"
#include "base/parallel.h"
#include "base/random.h"
#include "labeling/kinds.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr std::size_t fewestImages = 20;

DataPool openPool(const Project& project)
{
    if (project.subject.medium != Medium::Images)
        fail({project.settingsFile()}, "a generator can be trained only on images");
    if (project.trainingData().empty())
        fail({project.settingsFile()},
             "there is no data to train on: that needs a data set with the role 'train' or 'unknown'");
    DataPool pool(project.trainingData(), project.glossary, project.shape);
    const ImageShape& shape = pool.shape();
    const bool convolves = !project.generator.isWorker() || project.labeler.backbone.model.empty();
    if (convolves && std::max(shape.width, shape.height) > limits::generatedSide)
        fail({project.settingsFile()},
             "the generator makes images of at most %1 pixels a side, not %2; [images] can resize them",
             limits::generatedSide, shape.text());
    if (pool.size() * shape.size() > limits::trainingBytes)
        fail({project.settingsFile()},
             "%1 training images of %2 take more than the limit of %3 bytes; [images] can resize them", pool.size(),
             shape.text(), limits::trainingBytes);
    return pool;
}

Items readableOriginals(const DataPool& pool, int threads, const Job& job)
{
    Items items = pool.originals();
    std::vector<std::string> problems(pool.size());
    forEachStretch(items.size(), threads, job, Message("Looking through the data"),
                   [&](std::size_t first, std::size_t count) {
                       for (const std::size_t item : std::span(items).subspan(first, count))
                           if (!pool.place(item).data.source().rendering)
                               problems[item] = pool.read(item).problem;
                   });
    std::erase_if(items, [&problems](std::size_t item) { return !problems[item].empty(); });
    if (std::erase(problems, ""); !problems.empty() && job.onNews)
        job.onNews(unreadableNews(problems));
    return items;
}

} // namespace

std::vector<Values> Examples::rows() const
{
    return {std::from_range, facts | std::views::transform(std::bind_front(&Kinds::rowOf, Kinds(facts)))};
}

Examples TrainingData::load(const Items& items, const Labelers& labelers, int threads, const Job& job) const
{
    const auto [width, height, channels] = pool.shape();
    const std::size_t size = pool.shape().size();
    Examples examples{.pixels = {width, height, channels, std::vector<std::uint8_t>(items.size() * size)},
                      .facts = std::vector<Facts>(items.size())};
    const auto loadStretch = [&](std::size_t first, std::size_t count) {
        for (std::size_t at = first; at < first + count; ++at) {
            const Stimulus input = pool.input(items[at]);
            Labels labels = pool.given(items[at]);
            applyLabelers(labelers, {&input, 1}, {&labels, 1});
            examples.facts[at] = std::move(labels.facts);
            std::ranges::copy(std::get<Image>(input).pixels, &examples.pixels.bytes[at * size]);
        }
    };
    forEachStretch(items.size(), threads, job, Message("Labelling the data"), loadStretch, stretchFor(labelers));
    return examples;
}

TrainingData::TrainingData(const Project& project, int threads, const Job& job) : pool(openPool(project))
{
    const Items originals = readableOriginals(pool, threads, job);
    if (originals.size() < fewestImages)
        fail({project.settingsFile()}, "training needs at least %1 images, and there are %2", fewestImages,
             originals.size());
    // A twentieth, but more of a small set, so that accuracies and the realism threshold still mean something.
    const std::size_t count =
        std::clamp<std::size_t>(originals.size() / 20, std::min<std::size_t>(originals.size() / 5, 200), 5000);
    Random random(project.trainingSeed, "hold-out");
    std::vector<bool> held(pool.size());
    for (const std::size_t at : random.permutation(originals.size()) | std::views::take(count))
        held[originals[at]] = true;
    for (const std::size_t item : random.permutation(pool.size()))
        if (std::ranges::binary_search(originals, pool.originalOf(item)))
            (held[pool.originalOf(item)] ? heldOut : fitted).push_back(item);
}

} // namespace assay
