#include "neural/classifier.h"

#include "neural/fit.h"
#include "neural/memory.h"
#include "neural/spoiling.h"
#include "neural/tensors.h"

#include <format>

namespace assay::neural {

namespace {

/// One spoilt image comes with so many real ones.
constexpr std::int64_t realPerSpoilt = 7;

at::Tensor embed(Layers& layers, const at::Tensor& images)
{
    const bool detailed = isDetailed(images.size(3), images.size(2));
    at::Tensor grid = layers.convolveNormalised("first", foldBlocks(images), detailed ? 48 : 32).relu_();
    if (!detailed)
        grid = layers.convolveNormalised("second", grid, 32).relu_();
    for (int level = detailed ? 2 : 1; level < halvingsFor(images.size(3), images.size(2)); ++level) {
        grid = layers.convolveNormalised(std::format("down{}", level), grid, 64, 2).relu_();
        grid = layers.convolveNormalised(std::format("mix{}", level), grid, 64).relu_();
    }
    if (!detailed)
        grid = layers.convolveNormalised("last", grid, 64, 2).relu_();
    return layers.linear("embedding", flattenGrid(grid), 128).relu_();
}

at::Tensor embedFeatures(Layers& layers, const at::Tensor& features)
{
    return layers.linear("embedding", at::layer_norm(features, features.size(1)), 128).relu_();
}

/// Each feature's logits, then that of realism.
std::vector<at::Tensor> heads(Layers& layers, const at::Tensor& embeddings, std::vector<std::int64_t> choices)
{
    choices.push_back(1);
    return layers.linear("heads", embeddings, c10::sum_integers(choices)).to(at::kFloat).split_with_sizes(choices, 1);
}

/// The first rows are real and have these values. The rest are spoilt. `counted` weighs each row's realism.
at::Tensor lossOf(const std::vector<at::Tensor>& logits, const at::Tensor& values, const at::Tensor& counted)
{
    const std::int64_t real = values.size(0);
    const at::Tensor isReal = (at::arange(counted.size(0), counted.options()) < real).to(counted.options());
    at::Tensor loss = at::zeros({}, counted.options());
    for (std::int64_t feature = 0; feature < values.size(1); ++feature)
        loss = loss
               + (at::cross_entropy_loss(logits[feature].slice(0, 0, real), values.select(1, feature), {},
                                         at::Reduction::Sum, -1)
                  / real);
    return loss + at::binary_cross_entropy_with_logits(logits.back().squeeze(1), isReal, counted);
}

at::Tensor valuesOf(const Terms& terms, std::int64_t count, const Layers& layers)
{
    return (terms.choices.empty() ? at::empty({count, 0}, at::kLong) : viewOf(terms)).to(layers.options().device());
}

Weights withChoices(Weights weights, const Terms& terms)
{
    weights["info.choices"] = FloatArray::listOf({terms.choices.begin(), terms.choices.end()});
    return weights;
}

} // namespace

Weights trainClassifier(const Pixels& images, const Terms& terms, const Training& training)
{
    Layers layers(training);
    const at::TensorOptions exact = layers.options().dtype(at::kFloat);
    const at::Tensor bytes = viewOf(images).to(exact.device());
    const at::Tensor allValues = valuesOf(terms, images.count(), layers);
    const bool detailed = isDetailed(images.width, images.height);
    const Schedule schedule{.stage = Message("Training a term classifier"),
                            .steps = detailed ? 3000 : 4500,
                            .batch = detailed ? 64 : 128,
                            .learningRate = 3e-3,
                            .weightDecay = 0.05,
                            .orthogonal = detailed};
    fit(layers, schedule, training, [&](const at::Tensor& items) {
        const std::int64_t count = items.size(0);
        const auto part = [share = count / realPerSpoilt](const at::Tensor& rows, std::int64_t number) {
            return rows.slice(0, number * share, (number + 1) * share);
        };
        const at::Tensor real = varied(layers, toFractions(bytes.index_select(0, items), exact));
        const at::Tensor all = at::cat({real, spoilt(layers, part(real, 0), part(real, 1))});
        const at::Tensor values = allValues.index_select(0, items);
        const at::Tensor counted = at::ones(all.size(0), exact);
        // A mixture of two images with the same terms may well look real.
        if (!terms.choices.empty())
            counted.slice(0, count).copy_((part(values, 0) != part(values, 1)).any(1));
        return lossOf(heads(layers, embed(layers, all), terms.choices), values, counted);
    });
    return withChoices(layers.trained(), terms);
}

Weights trainHeads(const FloatArray& real, const FloatArray& spoilt, const Terms& terms, const Training& training)
{
    Layers layers(training);
    const at::TensorOptions exact = layers.options().dtype(at::kFloat);
    const at::Tensor realRows = viewOf(real).to(exact);
    const at::Tensor spoiltRows = viewOf(spoilt).to(exact);
    const at::Tensor allValues = valuesOf(terms, realRows.size(0), layers);
    const Schedule schedule{.stage = Message("Training a term classifier"),
                            .steps = 3000,
                            .batch = 128,
                            .learningRate = 2e-3,
                            .weightDecay = 0.1};
    fit(layers, schedule, training, [&](const at::Tensor& items) {
        const at::Tensor others = items.slice(0, 0, items.size(0) / realPerSpoilt) % spoiltRows.size(0);
        const at::Tensor rows = at::cat({realRows.index_select(0, items), spoiltRows.index_select(0, others)});
        // Dropout keeps heads on the same features from being sure of the same mistakes.
        const at::Tensor kept = rows * (layers.uniform(rows.sizes()) > 0.2);
        return lossOf(heads(layers, embedFeatures(layers, kept), terms.choices), allValues.index_select(0, items),
                      at::ones(rows.size(0), exact));
    });
    return withChoices(layers.trained(), terms);
}

Classifier openClassifier(const Weights& weights, const std::string& device)
{
    useThreads(1);
    return [layers = Layers(weights, device), convolves = weights.contains("first.weight"),
            choices = std::vector<std::int64_t>(std::from_range, weights.at("info.choices").values)](
               const Pixels& images, const FloatArray& features) mutable {
        useThreads(1);
        const c10::InferenceMode inference;
        std::vector<at::Tensor> parts;
        inPartsThatFit(images.count(), [&](std::int64_t first, std::int64_t end) {
            parts.push_back(
                convolves ? embed(layers, toFractions(viewOf(images).slice(0, first, end), layers.options()))
                          : embedFeatures(layers, viewOf(features).slice(0, first, end).to(layers.options().device())));
        });
        const at::Tensor embeddings = at::cat(parts);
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
