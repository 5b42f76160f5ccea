#include "strategy/generation/judges.h"

#include "base/parallel.h"
#include "neural/library.h"
#include "store/projectlabelers.h"

namespace assay {

namespace {

/// Of the first `count` images, each stretch of them changed by `change`.
FloatArray featuresOf(const neural::Pixels& images, std::size_t count, const Backbone& backbone,
                      const neural::Training& training,
                      const std::function<neural::Pixels(neural::Pixels, std::size_t first)>& change)
{
    constexpr std::size_t length = 36;
    const std::size_t size = images.bytes.size() / images.count();
    std::vector<FloatArray> parts((count + length - 1) / length);
    const auto embed = [&](std::size_t first, std::size_t many) {
        neural::Pixels part{images.width, images.height, images.channels};
        part.bytes.assign_range(std::span(images.bytes).subspan(first * size, many * size));
        parts[first / length] = backbone(imagesOf(change(std::move(part), first)));
    };
    forEachStretch(count, training.threads, training.job, Message("Running the backbone"), embed, length);
    return {.shape = {static_cast<std::int64_t>(count), parts.front().shape.back()},
            .values = {std::from_range, parts | std::views::transform(&FloatArray::values) | std::views::join}};
}

} // namespace

Weights trainJudges(const Project& project, const Examples& fitted, const Examples& heldOut, neural::Training training)
{
    const neural::Library& library = neural::library();
    const Kinds kinds(fitted.facts);
    const neural::Terms terms = kinds.termsOf(fitted.rows(), project.glossary, learnedFeatures(project.glossary));
    const Backbone backbone = backboneOf(project, training.device);
    FloatArray real;
    FloatArray spoilt;
    if (const std::size_t count = fitted.facts.size(); backbone) {
        real =
            featuresOf(fitted.pixels, count, backbone, training, [](neural::Pixels part, std::size_t) { return part; });
        spoilt =
            featuresOf(fitted.pixels, std::min(count, std::max(count / 4, 500UZ)), backbone, training, library.spoil);
    }
    std::vector<Weights> members;
    while (members.size() < TermClassifiers::memberCount) {
        ++training.seed;
        members.push_back(backbone ? library.trainHeads(real, spoilt, terms, training)
                                   : library.trainClassifier(fitted.pixels, terms, training));
    }
    return TermClassifiers::assemble(members, kinds, project.glossary, imagesOf(heldOut.pixels), heldOut.facts,
                                     training.device, backbone);
}

} // namespace assay
