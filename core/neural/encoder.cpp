#include "neural/encoder.h"

#include "neural/tensors.h"

#include <ATen/core/dispatch/Dispatcher.h>

#include <ranges>

namespace assay::neural {
namespace {

/// For the operators that LibTorch declares in no header.
at::Tensor call(const char* name, std::vector<c10::IValue> arguments)
{
    c10::Dispatcher::singleton().findSchemaOrThrow(name, "").callBoxed(&arguments);
    return arguments.front().toTensor();
}

at::Tensor take(FloatArray& array, const at::Device& device)
{
    return viewOf(std::exchange(array, {})).to(device, at::kFloat, false, true);
}

/// On a processor, oneDNN gets the weights laid out once, and applies the activation while the sums are in registers.
class Linear {
public:
    Linear(Dense& dense, const at::Device& device, std::string activation = "none")
        : m_weights(take(dense.weights, device)), m_bias(take(dense.bias, device)), m_activation(std::move(activation))
    {
        if (device.is_cpu() && at::hasMKLDNN())
            m_weights = call("mkldnn::_reorder_linear_weight", {m_weights, 512});
    }

    at::Tensor operator()(const at::Tensor& x) const
    {
        const bool gelu = m_activation.starts_with("gelu");
        const std::string approximation = m_activation == "gelu_new" ? "tanh" : "none";
        if (m_weights.is_mkldnn())
            return call("mkldnn::_linear_pointwise", {x, m_weights, m_bias, gelu ? "gelu" : m_activation,
                                                      c10::List<std::optional<at::Scalar>>(), approximation});
        at::Tensor y = at::linear(x, m_weights, m_bias);
        if (gelu)
            return at::gelu(y, approximation);
        if (m_activation == "none")
            return y;
        return m_activation == "relu" ? y.relu() : y.tanh();
    }

private:
    at::Tensor m_weights;
    at::Tensor m_bias;
    std::string m_activation;
};

struct Norm {
    Norm(Dense& dense, const at::Device& device, double least)
        : gain(take(dense.weights, device)), bias(take(dense.bias, device)), epsilon(least)
    {
    }

    at::Tensor operator()(const at::Tensor& x) const { return at::layer_norm(x, gain.sizes(), gain, bias, epsilon); }

    at::Tensor gain;
    at::Tensor bias;
    double epsilon;
};

/// Neighbouring texts of one length. All texts' tokens lie end to end, so nothing is spent on padding.
struct Group {
    std::int64_t texts;
    std::int64_t length;
};

struct Layer {
    Linear query, key, value, attended;
    Norm attendedNorm;
    Linear widen, narrow;
    Norm narrowNorm;

    /// Gives the new vectors of `asking`, which is all tokens or each text's first.
    at::Tensor operator()(const at::Tensor& tokens, const at::Tensor& asking, std::span<const Group> groups,
                          int heads) const
    {
        const std::array all{query(asking), key(tokens), value(tokens)};
        const bool firstOnly = asking.size(0) != tokens.size(0);
        std::array<std::int64_t, 3> taken{};
        std::vector<at::Tensor> mixed;
        for (const Group& group : groups) {
            const auto next = [&](std::size_t which) {
                const std::int64_t length = which == 0 && firstOnly ? 1 : group.length;
                const std::int64_t first = std::exchange(taken.at(which), taken.at(which) + (group.texts * length));
                return all.at(which)
                    .slice(0, first, taken.at(which))
                    .view({group.texts, length, heads, -1})
                    .transpose(1, 2);
            };
            mixed.push_back(at::scaled_dot_product_attention(next(0), next(1), next(2))
                                .transpose(1, 2)
                                .reshape({-1, tokens.size(1)}));
        }
        const at::Tensor x = attendedNorm(attended(at::cat(mixed)).add_(asking));
        return narrowNorm(narrow(widen(x)).add_(x));
    }
};

class Model {
public:
    Model(Encoder& encoder, const at::Device& device)
        : m_words(take(encoder.words, device)), m_positions(take(encoder.positions, device)),
          m_norm(encoder.embeddingNorm, device, encoder.epsilon),
          m_pooler(encoder.pooler, device, encoder.poolerActivation), m_classifier(encoder.classifier, device),
          m_heads(encoder.heads), m_paddingToken(encoder.paddingToken)
    {
        for (Encoder::Layer& each : encoder.layers)
            m_layers.push_back({{each.query, device},
                                {each.key, device},
                                {each.value, device},
                                {each.attended, device},
                                {each.attendedNorm, device, encoder.epsilon},
                                {each.widen, device, encoder.activation},
                                {each.narrow, device},
                                {each.narrowNorm, device, encoder.epsilon}});
    }

    Insight operator()(std::span<const std::vector<int>> texts) const
    {
        useThreads(1);
        const c10::InferenceMode inference;
        std::vector<Group> groups;
        std::vector<std::int64_t> ids;
        std::vector<std::int64_t> places;
        std::vector<std::int64_t> starts;
        for (const std::vector<int>& tokens : texts) {
            if (groups.empty() || groups.back().length != std::ssize(tokens))
                groups.push_back({.texts = 0, .length = std::ssize(tokens)});
            ++groups.back().texts;
            starts.push_back(std::ssize(ids));
            ids.append_range(tokens);
            for (int place = m_paddingToken; const int token : tokens)
                places.push_back(token == m_paddingToken ? token : ++place);
        }
        const auto tensorOf = [this](const std::vector<std::int64_t>& values) {
            return at::tensor(values).to(m_words.device());
        };
        const at::Tensor firsts = tensorOf(starts);
        at::Tensor x = m_norm(m_words.index_select(0, tensorOf(ids)) + m_positions.index_select(0, tensorOf(places)));
        std::vector<at::Tensor> states;
        for (const Layer& layer : m_layers) {
            // The head reads only the first token, so the last layer works out no other.
            const bool last = &layer == &m_layers.back();
            x = layer(x, last ? x.index_select(0, firsts) : x, groups, m_heads);
            states.push_back(last ? x : x.index_select(0, firsts));
        }
        return {.outputs = arrayOf(m_classifier(m_pooler(x))), .states = arrayOf(at::stack(states, 1))};
    }

private:
    at::Tensor m_words;
    at::Tensor m_positions;
    Norm m_norm;
    std::vector<Layer> m_layers;
    Linear m_pooler;
    Linear m_classifier;
    int m_heads;
    int m_paddingToken;
};

} // namespace

Classify openEncoder(Encoder encoder, const std::string& device)
{
    at::globalContext().setAllowTF32CuBLAS(false); // The subject runs at its own precision.
    return Model(encoder, at::Device(device));
}

} // namespace assay::neural
