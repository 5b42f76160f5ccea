#include "base/diagnostic.h"
#include "data/files.h"
#include "runtime/network.h"

#include <QFloat16>
#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <algorithm>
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

Ort::Session openSession(const std::filesystem::path& file)
{
    static const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
    requireFile(file);
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1); // The loop's workers already fill the cores.
    try {
        return {environment, file.c_str(), options};
    } catch (const Ort::Exception& exception) {
        fail({file}, "this is not an ONNX model, or it is damaged: %1", exception.what());
    }
}

class OnnxNetwork : public Network {
public:
    explicit OnnxNetwork(const std::filesystem::path& file) : m_session(openSession(file))
    {
        if (m_session.GetInputCount() != 1 || m_session.GetInputTypeInfo(0).GetONNXType() != ONNX_TYPE_TENSOR)
            fail({file}, "the model must take one tensor, and takes %1 inputs", m_session.GetInputCount());
        const Ort::TypeInfo input = m_session.GetInputTypeInfo(0);
        m_shape = input.GetTensorTypeAndShapeInfo().GetShape();
        m_type = input.GetTensorTypeAndShapeInfo().GetElementType();
        m_input = m_session.GetInputNames().front();
        // Converters add a predicted label, as an integer, beside the scores.
        for (std::size_t index = 0; index < m_session.GetOutputCount(); ++index) {
            const Ort::TypeInfo output = m_session.GetOutputTypeInfo(index);
            if (output.GetONNXType() == ONNX_TYPE_TENSOR
                && output.GetTensorTypeAndShapeInfo().GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64)
                m_outputs.push_back(m_session.GetOutputNames()[index]);
        }
        if (m_outputs.empty())
            fail({file}, "the model has no output of scores or numbers");
    }

    std::vector<std::int64_t> inputShape() const override { return m_shape; }

    std::vector<float> run(const FloatArray& input) const override
    {
        try {
            return sideBySide(execute(input), input.shape.front());
        } catch (const Ort::Exception& exception) {
            fail({}, "%1", exception.what());
        }
    }

private:
    std::vector<Ort::Value> execute(const FloatArray& input) const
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
        std::vector<const char*> names;
        names.reserve(m_outputs.size());
        for (const std::string& name : m_outputs)
            names.push_back(name.c_str());
        const char* inputName = m_input.c_str();
        return m_session.Run(Ort::RunOptions(), &inputName, &tensor, 1, names.data(), names.size());
    }

    static std::vector<float> sideBySide(const std::vector<Ort::Value>& outputs, std::size_t rows)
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

    mutable Ort::Session m_session; // Run is thread-safe, though not const.
    std::vector<std::int64_t> m_shape;
    ONNXTensorElementDataType m_type;
    std::string m_input;
    std::vector<std::string> m_outputs;
};

} // namespace

std::unique_ptr<Network> openOnnx(const std::filesystem::path& file)
{
    return std::make_unique<OnnxNetwork>(file);
}

} // namespace assay
