#include "runtime/onnxtext.h"

#include "base/diagnostic.h"
#include "runtime/onnxsession.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

using Texts = std::span<const std::vector<int>>;

class OnnxClassifier {
public:
    explicit OnnxClassifier(const std::filesystem::path& file)
        : m_session(openSession(file)), m_inputs(m_session.GetInputNames()), m_outputs(m_session.GetOutputNames())
    {
        for (const std::string& name : m_inputs)
            if (name != "input_ids" && name != "attention_mask" && name != "token_type_ids")
                fail({file}, "a text model takes input_ids, attention_mask and token_type_ids, and this one takes '%1'",
                     name);
        const std::vector<std::int64_t> shape = m_session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetShape();
        m_masks = std::ranges::contains(m_inputs, "attention_mask");
        m_singly = !shape.empty() && shape.front() == 1;
    }

    /// Texts that are nearly as long as each other share a call.
    Insight classify(Texts texts)
    {
        Insight insight{.states = {.shape = {std::ssize(texts), 0, 0}}};
        while (!texts.empty()) {
            const std::size_t length = texts.front().size();
            const auto end = std::ranges::find_if(texts.subspan(1), [&](const std::vector<int>& text) {
                return m_singly || text.size() < length || text.size() > length + (m_masks ? length / 8 : 0);
            });
            add(Texts(texts.begin(), end), insight);
            texts = {end, texts.end()};
        }
        return insight;
    }

private:
    template <typename Number> static Ort::Value tensorOf(const std::string& name, Texts texts)
    {
        const std::array shape{std::ssize(texts), std::ranges::max(texts | std::views::transform(std::ranges::ssize))};
        Ort::Value tensor =
            Ort::Value::CreateTensor<Number>(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size());
        auto* next = tensor.GetTensorMutableData<Number>();
        std::fill_n(next, shape[0] * shape[1], 0);
        for (const std::vector<int>& tokens : texts) {
            if (name == "input_ids")
                std::ranges::copy(tokens, next);
            else if (name == "attention_mask")
                std::fill_n(next, tokens.size(), 1);
            next += shape[1];
        }
        return tensor;
    }

    std::vector<Ort::Value> execute(Texts texts)
    {
        try {
            std::vector<Ort::Value> inputs;
            for (const auto& [at, name] : std::views::enumerate(m_inputs)) {
                const bool narrow = m_session.GetInputTypeInfo(at).GetTensorTypeAndShapeInfo().GetElementType()
                                    == ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32;
                inputs.push_back((narrow ? tensorOf<std::int32_t> : tensorOf<std::int64_t>)(name, texts));
            }
            return m_session.Run(Ort::RunOptions(), pointersTo(m_inputs).data(), inputs.data(), inputs.size(),
                                 pointersTo(m_outputs).data(), m_outputs.size());
        } catch (const Ort::Exception& exception) {
            fail({}, "%1", exception.what());
        }
    }

    void add(Texts texts, Insight& insight)
    {
        const std::vector<Ort::Value> outputs = execute(texts);
        for (std::size_t row = 0; row < texts.size(); ++row) {
            insight.states.shape[1] = 0;
            for (const Ort::Value& output : outputs) {
                const Ort::TensorTypeAndShapeInfo info = output.GetTensorTypeAndShapeInfo();
                const std::vector<std::int64_t> shape = info.GetShape();
                if (info.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT || shape.size() < 2 || shape.size() > 3
                    || shape[0] != std::ssize(texts))
                    continue;
                const std::span first(output.GetTensorData<float>() + (row * info.GetElementCount() / texts.size()),
                                      shape.back());
                (shape.size() == 2 ? insight.outputs : insight.states).values.append_range(first);
                if (shape.size() == 3)
                    insight.states.shape = {insight.states.shape[0], insight.states.shape[1] + 1, shape.back()};
            }
        }
    }

    Ort::Session m_session;
    std::vector<std::string> m_inputs;
    std::vector<std::string> m_outputs;
    bool m_masks;
    bool m_singly;
};

} // namespace

std::function<Insight(Texts)> openOnnxClassifier(const std::filesystem::path& file)
{
    return [model = std::make_shared<OnnxClassifier>(file)](Texts texts) { return model->classify(texts); };
}

} // namespace assay
