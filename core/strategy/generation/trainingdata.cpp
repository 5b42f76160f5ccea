#include "strategy/generation/trainingdata.h"

#include "base/limits.h"
#include "base/random.h"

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
    if (std::max(shape.width, shape.height) > limits::generatedSide)
        fail({project.settingsFile()},
             "the generator makes images of at most %1 pixels a side, not %2; [images] can resize them",
             limits::generatedSide, shape.text());
    if (pool.size() * shape.size() > limits::trainingBytes)
        fail({project.settingsFile()},
             "%1 training images of %2 take more than the limit of %3 bytes; [images] can resize them", pool.size(),
             shape.text(), limits::trainingBytes);
    return pool;
}

} // namespace

TrainingData::TrainingData(const Project& project) : pool(openPool(project))
{
    const Items originals = pool.originals();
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
        (held[pool.originalOf(item)] ? heldOut : fitted).push_back(item);
}

} // namespace assay
