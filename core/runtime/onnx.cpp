#include "base/diagnostic.h"
#include "runtime/network.h"
#include "runtime/onnxsession.h"
#include "runtime/onnxtaps.h"

#include <QFloat16>

#include <algorithm>
#include <mutex>
#include <ranges>
#include <span>

namespace assay {
namespace {

/// Calls `work` with a value of the tensor's element type.
template <typename Work> auto withElementType(ONNXTensorElementDataType type, const Work& work)
{
    switch (type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT:
        return work(float{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE:
        return work(double{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16:
        return work(qfloat16{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8:
        return work(std::uint8_t{});
    default:
        fail({}, "the model's tensors must be float16, float32, float64 or uint8");
    }
}

/// The type of an input that takes a whole number for each sequence, if this is one.
std::optional<ONNXTensorElementDataType> lengthsType(const Ort::TypeInfo& input)
{
    if (input.GetONNXType() != ONNX_TYPE_TENSOR || input.GetTensorTypeAndShapeInfo().GetDimensionsCount() != 1)
        return std::nullopt;
    const ONNXTensorElementDataType type = input.GetTensorTypeAndShapeInfo().GetElementType();
    return type == ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32 || type == ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64
               ? std::optional(type)
               : std::nullopt;
}

class OnnxNetwork : public Network {
public:
    OnnxNetwork(const std::filesystem::path& file, const std::string& device)
        : m_file(file), m_session(openSession(file, device))
    {
        m_lengthsType = m_session.GetInputCount() == 2 ? lengthsType(m_session.GetInputTypeInfo(1)) : std::nullopt;
        m_takesMask = m_session.GetInputCount() == 2 && m_session.GetInputNames()[1] == "pixel_mask";
        if (m_session.GetInputCount() != (m_lengthsType || m_takesMask ? 2 : 1)
            || m_session.GetInputTypeInfo(0).GetONNXType() != ONNX_TYPE_TENSOR)
            fail({file}, "the model must take one tensor, and perhaps then the sequences' lengths, and takes %1 inputs",
                 m_session.GetInputCount());
        const Ort::TypeInfo input = m_session.GetInputTypeInfo(0);
        m_shape = input.GetTensorTypeAndShapeInfo().GetShape();
        m_type = input.GetTensorTypeAndShapeInfo().GetElementType();
        m_inputs = m_session.GetInputNames();
        // Converters add a predicted label, as an integer, beside the scores.
        for (std::size_t index = 0; index < m_session.GetOutputCount(); ++index) {
            const Ort::TypeInfo output = m_session.GetOutputTypeInfo(index);
            if (output.GetONNXType() == ONNX_TYPE_TENSOR
                && output.GetTensorTypeAndShapeInfo().GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64)
                m_outputs.push_back(m_session.GetOutputNames()[index]);
        }
        // Hugging Face exports hidden states beside the results.
        if (std::ranges::contains(m_outputs, "logits"))
            std::erase_if(m_outputs, [](const std::string& name) { return name.contains("hidden_state"); });
        if (m_outputs.empty())
            fail({file}, "the model has no output of scores or numbers");
    }

    std::vector<std::int64_t> inputShape() const override { return m_shape; }

    std::size_t outputCount() const override
    {
        if (m_session.GetOutputCount() != 1)
            return 0;
        const std::vector<std::int64_t> shape = m_session.GetOutputTypeInfo(0).GetTensorTypeAndShapeInfo().GetShape();
        return shape.size() == 2 ? std::max<std::int64_t>(shape.back(), 0) : 0;
    }

    std::vector<float> run(const Feed& feed) const override
    {
        return sideBySide(execute(m_session, feed, m_outputs), feed.rows);
    }

    Insight inspect(const Feed& feed, bool withWeights) const override
    {
        if (const std::scoped_lock lock(m_tapping); !m_taps) {
            OnnxTaps taps(m_file);
            m_tappedSession = openSession(m_file, "cpu", taps.model());
            m_taps = std::move(taps);
        }
        std::vector<std::string> names = m_outputs;
        names.append_range(m_taps->names(withWeights));
        const std::vector<Ort::Value> values = execute(m_tappedSession, feed, names);
        Weights tapped;
        for (const auto& [name, value] : std::views::zip(names, values) | std::views::drop(m_outputs.size())) {
            const Ort::TensorTypeAndShapeInfo info = value.GetTensorTypeAndShapeInfo();
            tapped[name] = {
                .shape = info.GetShape(),
                .values = {std::from_range, std::span(value.GetTensorData<float>(), info.GetElementCount())}};
        }
        Insight insight = m_taps->insightFrom(tapped);
        insight.outputs.values = sideBySide(std::span(values).first(m_outputs.size()), feed.rows);
        return insight;
    }

private:
    std::vector<Ort::Value> execute(Ort::Session& session, const Feed& feed,
                                    const std::vector<std::string>& outputs) const
    {
        try {
            std::vector<Ort::Value> inputs;
            inputs.push_back(tensorOf(feed.array));
            if (m_lengthsType)
                inputs.push_back(lengthsOf(feed));
            if (m_takesMask)
                inputs.push_back(maskFor(feed));
            return session.Run(Ort::RunOptions(), pointersTo(m_inputs).data(), inputs.data(), inputs.size(),
                               pointersTo(outputs).data(), outputs.size());
        } catch (const Ort::Exception& exception) {
            fail({}, "%1", exception.what());
        }
    }

    Ort::Value lengthsOf(const Feed& feed) const
    {
        Ort::Value tensor = Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), &feed.rows, 1, *m_lengthsType);
        if (m_lengthsType == ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64)
            std::fill_n(tensor.GetTensorMutableData<std::int64_t>(), feed.rows, feed.steps);
        else
            std::fill_n(tensor.GetTensorMutableData<std::int32_t>(), feed.rows, feed.steps);
        return tensor;
    }

    /// DETR's, which says that no pixel is padding.
    Ort::Value maskFor(const Feed& feed) const
    {
        std::vector<std::int64_t> shape = m_session.GetInputTypeInfo(1).GetTensorTypeAndShapeInfo().GetShape();
        for (std::size_t axis = 0; axis < shape.size(); ++axis)
            shape[axis] = shape[axis] > 0 ? shape[axis] : feed.array.shape.at(axis == 0 ? 0 : axis + 1);
        Ort::Value tensor =
            Ort::Value::CreateTensor<std::int64_t>(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size());
        std::fill_n(tensor.GetTensorMutableData<std::int64_t>(), tensor.GetTensorTypeAndShapeInfo().GetElementCount(),
                    1);
        return tensor;
    }

    Ort::Value tensorOf(const FloatArray& input) const
    {
        Ort::Value tensor = Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), input.shape.data(),
                                                     input.shape.size(), m_type);
        withElementType(m_type, [&]<typename Element>(Element) {
            std::ranges::transform(input.values, tensor.GetTensorMutableData<Element>(), [](float value) {
                if (std::is_integral_v<Element> && (value != std::round(value) || value < 0 || value > 255))
                    fail({}, "the model takes bytes; set 'divide = 1' under [subject] in assay.toml");
                return static_cast<Element>(value);
            });
        });
        return tensor;
    }

    static std::vector<float> sideBySide(std::span<const Ort::Value> outputs, std::size_t rows)
    {
        std::vector<float> values;
        for (std::size_t row = 0; row < rows; ++row) {
            for (const Ort::Value& output : outputs) {
                const Ort::TensorTypeAndShapeInfo info = output.GetTensorTypeAndShapeInfo();
                if (info.GetElementCount() % rows != 0)
                    fail({}, "the model gave %1 numbers for %2 inputs", info.GetElementCount(), rows);
                const std::size_t width = info.GetElementCount() / rows;
                withElementType(info.GetElementType(), [&]<typename Element>(Element) {
                    for (const Element value : std::span(output.GetTensorData<Element>() + (row * width), width))
                        values.push_back(static_cast<float>(value));
                });
            }
        }
        return values;
    }

    std::filesystem::path m_file;
    mutable Ort::Session m_session; // Run is thread-safe, though not const.
    // Made by the first inspection.
    mutable std::mutex m_tapping;
    mutable std::optional<OnnxTaps> m_taps;
    mutable Ort::Session m_tappedSession{nullptr};
    std::vector<std::int64_t> m_shape;
    ONNXTensorElementDataType m_type;
    std::optional<ONNXTensorElementDataType> m_lengthsType;
    bool m_takesMask = false;
    std::vector<std::string> m_inputs;
    std::vector<std::string> m_outputs;
};

} // namespace

std::unique_ptr<Network> openOnnx(const std::filesystem::path& file, const std::string& device)
{
    return std::make_unique<OnnxNetwork>(file, device);
}

} // namespace assay
