#include "neural/classifier.h"

#include "neural/fit.h"

namespace assay::neural {
namespace {

constexpr std::int64_t realCount = 128;
constexpr std::int64_t spoiltCount = 18;

at::Tensor embed(Layers& layers, const at::Tensor& images)
{
    at::Tensor grid = layers.convolveNormalised("first", foldBlocks(images), 32).relu_();
    grid = layers.convolveNormalised("second", grid, 32).relu_();
    for (int level = 1; level < halvingsFor(images.size(3), images.size(2)); ++level) {
        grid = layers.convolveNormalised(std::format("down{}", level), grid, 64, 2).relu_();
        grid = layers.convolveNormalised(std::format("mix{}", level), grid, 64).relu_();
    }
    grid = layers.convolveNormalised("last", grid, 64, 2).relu_();
    return layers.linear("embedding", flattenGrid(grid), 128).relu_();
}

/// Each feature's logits, then that of realism.
std::vector<at::Tensor> heads(Layers& layers, const at::Tensor& embeddings, std::vector<std::int64_t> choices)
{
    choices.push_back(1);
    return layers.linear("heads", embeddings, c10::sum_integers(choices)).to(at::kFloat).split_with_sizes(choices, 1);
}

at::Tensor warped(const Layers& layers, const at::Tensor& images)
{
    const at::Tensor maps = at::eye(2, 3, images.options()) + ((layers.uniform({images.size(0), 2, 3}) - 0.5) * 0.2);
    constexpr std::int64_t bilinear = 0;
    constexpr std::int64_t repeatBorder = 1;
    return at::grid_sampler(images, at::affine_grid_generator(maps, images.sizes(), false), bilinear, repeatBorder,
                            false);
}

/// A generator's typical faults, made from real images alone so that the judge owes nothing to the generator:
/// two images blended, spliced, overlaid or intersected; noise; and parts out of place.
at::Tensor spoilt(const Layers& layers, const at::Tensor& first, const at::Tensor& second)
{
    const std::int64_t count = first.size(0);
    const at::Tensor share = (layers.uniform({count, 1, 1, 1}) * 0.4) + 0.3;
    const at::Tensor patches =
        (at::upsample_bilinear2d(layers.normal({count, 1, 4, 4}), first.sizes().slice(2), false) * 6).sigmoid();
    const at::Tensor noisy =
        at::lerp(first, layers.uniform(first.sizes()), layers.uniform({count, 1, 1, 1}) * 0.8 + 0.2);
    const at::Tensor kinds =
        at::stack({at::lerp(first, second, share), at::lerp(first, second, patches), at::maximum(first, second),
                   at::minimum(first, second), noisy, first.roll({first.size(2) / 2, first.size(3) / 3}, {2, 3})});
    const at::Tensor rows = at::arange(count, first.options().dtype(at::kLong));
    return kinds.index({rows % kinds.size(0), rows});
}

} // namespace

Weights trainClassifier(const Pixels& images, const Terms& terms, const Training& training)
{
    Layers layers(training);
    const at::TensorOptions exact = layers.options().dtype(at::kFloat);
    const Schedule schedule{.stage = Message("Training a term classifier"),
                            .steps = 4500,
                            .batch = realCount,
                            .learningRate = 3e-3,
                            .weightDecay = 0.05};
    fit(layers, schedule, training, [&](const at::Tensor& items) {
        const at::Tensor real = warped(layers, toFractions(viewOf(images).index_select(0, items), exact));
        const std::vector<at::Tensor> pairs = real.split(spoiltCount);
        const std::vector<at::Tensor> logits =
            heads(layers, embed(layers, at::cat({real, spoilt(layers, pairs[0], pairs[1])})), terms.choices);
        const at::Tensor isReal = (at::arange(realCount + spoiltCount, exact) < realCount).to(exact);
        at::Tensor counted = at::ones_like(isReal);
        at::Tensor loss = at::zeros({}, exact);
        if (!terms.choices.empty()) {
            const at::Tensor values = viewOf(terms).index_select(0, items).to(exact.device());
            // A mixture of two images with the same terms may well look real.
            counted.slice(0, realCount)
                .copy_((values.slice(0, 0, spoiltCount) != values.slice(0, spoiltCount, 2 * spoiltCount)).any(1));
            for (std::int64_t feature = 0; feature < values.size(1); ++feature)
                loss = loss
                       + (at::cross_entropy_loss(logits[feature].slice(0, 0, realCount), values.select(1, feature), {},
                                                 at::Reduction::Sum, -1)
                          / realCount);
        }
        return loss + at::binary_cross_entropy_with_logits(logits.back().squeeze(1), isReal, counted);
    });
    Weights weights = layers.trained();
    weights["info.choices"] = FloatArray::listOf({terms.choices.begin(), terms.choices.end()});
    return weights;
}

Classifier openClassifier(const Weights& weights, const std::string& device)
{
    useThreads(1);
    return [layers = Layers(weights, device),
            choices = std::vector<std::int64_t>(std::from_range, weights.at("info.choices").values)](
               const Pixels& images) mutable {
        useThreads(1);
        const c10::InferenceMode inference;
        const at::Tensor embeddings = embed(layers, toFractions(viewOf(images), layers.options()));
        std::vector<at::Tensor> logits = heads(layers, embeddings, choices);
        const at::Tensor realism = logits.back();
        for (at::Tensor& feature : logits)
            feature = feature.softmax(1);
        return Classification{.probabilities = arrayOf(at::cat(logits, 1).slice(1, 0, -1)),
                              .realism = arrayOf(realism).values,
                              .embeddings = arrayOf(embeddings)};
    };
}

} // namespace assay::neural
