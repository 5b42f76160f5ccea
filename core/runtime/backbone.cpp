#include "runtime/backbone.h"

#include "base/diagnostic.h"
#include "runtime/onnxsession.h"

#include <ranges>

namespace assay {

namespace {

class OnnxBackbone {
public:
    OnnxBackbone(BackboneSettings settings, const std::string& device)
        : m_settings(std::move(settings)), m_session(openSession(m_settings.model, device)),
          m_shape(m_session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetShape())
    {
        if (m_session.GetInputCount() != 1 || m_shape.size() != 4 || (m_shape[1] > 0 && m_shape[1] != 3))
            fail({m_settings.model}, "a backbone must take one tensor of N x 3 x H x W");
        m_batch = device == "cpu" ? 4 : 128;
        m_batch = m_shape[0] > 0 ? m_shape[0] : m_batch;
    }

    FloatArray featuresOf(std::span<const Image> images)
    {
        FloatArray rows;
        for (const auto part : images | std::views::chunk(m_batch)) {
            FloatArray input = inputOf(part);
            try {
                const Ort::Value tensor =
                    Ort::Value::CreateTensor(Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault),
                                             input.values.data(), input.values.size(), input.shape.data(), 4);
                addPooled(m_session
                              .Run(Ort::RunOptions(), pointersTo(m_session.GetInputNames()).data(), &tensor, 1,
                                   pointersTo(m_session.GetOutputNames()).data(), 1)
                              .front(),
                          std::ssize(part), rows.values);
            } catch (const Ort::Exception& exception) {
                fail({m_settings.model}, "%1", exception.what());
            }
        }
        rows.shape = {std::ssize(images), std::ssize(rows.values) / std::ssize(images)};
        return rows;
    }

private:
    /// Where the model leaves the size free, it is the images' own. A fixed batch is filled with zeros.
    FloatArray inputOf(std::span<const Image> images) const
    {
        const ImageShape& own = images.front().shape;
        const ImageShape shape{.width = m_shape[3] > 0 ? static_cast<int>(m_shape[3]) : own.width,
                               .height = m_shape[2] > 0 ? static_cast<int>(m_shape[2]) : own.height,
                               .channels = 3};
        FloatArray input{.shape = {std::max(m_shape[0], std::ssize(images)), shape.height, shape.width, 3}};
        for (const Image& image : images)
            for (std::size_t at = 0; const std::uint8_t level : conformed(image, shape).pixels) {
                const std::size_t channel = at++ % 3;
                input.values.push_back(static_cast<float>(((level / 255.0) - m_settings.mean.at(channel))
                                                          / m_settings.deviation.at(channel)));
            }
        input.values.resize(input.shape.front() * shape.size());
        return permuted(std::move(input), {0, 3, 1, 2});
    }

    /// From N x C, N x C x H x W, or N x tokens x C.
    void addPooled(const Ort::Value& output, std::int64_t count, std::vector<float>& rows) const
    {
        const Ort::TensorTypeAndShapeInfo info = output.GetTensorTypeAndShapeInfo();
        const std::vector<std::int64_t> shape = info.GetShape();
        if (shape.size() < 2 || info.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
            fail({m_settings.model}, "a backbone must give float32 features for each image");
        const bool byTokens = shape.size() == 3;
        const std::int64_t width = shape[byTokens ? 2 : 1];
        const auto size = static_cast<std::int64_t>(info.GetElementCount()) / shape.front();
        const std::int64_t places = size / width;
        const auto* values = output.GetTensorData<float>();
        for (std::int64_t row = 0; row < count; ++row) {
            std::vector<float> mean(width);
            for (std::int64_t at = 0; at < size; ++at)
                mean[byTokens ? at % width : at / places] += values[(row * size) + at] / static_cast<float>(places);
            rows.append_range(mean);
        }
    }

    BackboneSettings m_settings;
    Ort::Session m_session;
    std::vector<std::int64_t> m_shape;
    std::int64_t m_batch;
};

} // namespace

Backbone openBackbone(const BackboneSettings& settings, const std::string& device)
{
    return std::bind_front(&OnnxBackbone::featuresOf, std::make_shared<OnnxBackbone>(settings, device));
}

} // namespace assay
