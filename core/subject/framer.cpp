#include "subject/framer.h"

#include <utility>

namespace assay {

Framer::Framer(const SubjectSettings& settings, const ImageShape& shape)
    : m_medium(settings.medium), m_sound(settings.sound), m_shape(shape), m_divide(static_cast<float>(settings.divide)),
      m_bgr(settings.bgr && shape.channels == 3)
{
    if (m_medium == Medium::Clips) {
        const Series second =
            spectrogramOf({.rate = m_sound.rate, .samples = std::vector<float>(m_sound.rate)}, m_sound);
        m_shape = shapeOf(second);
    }
    const int parts = m_medium == Medium::Images ? m_shape.channels : m_shape.width;
    for (const std::vector<double>& values : {settings.mean, settings.deviation})
        if (values.size() != 1 && std::ssize(values) != parts)
            fail({settings.model}, "'mean' and 'deviation' need one value, or one for each channel or column of %1",
                 text());
    for (int at = 0; at < m_shape.width * m_shape.channels; ++at) {
        m_means.push_back(static_cast<float>(settings.mean[at % settings.mean.size()]));
        m_deviations.push_back(static_cast<float>(settings.deviation[at % settings.deviation.size()]));
    }
}

Series Framer::operator()(const Stimulus& input) const
{
    Series frames;
    if (const auto* image = std::get_if<Image>(&input))
        frames = {.width = image->shape.width * image->shape.channels,
                  .values = {image->pixels.begin(), image->pixels.end()}};
    else if (const auto* sound = std::get_if<Sound>(&input))
        frames = spectrogramOf(*sound, m_sound);
    else
        frames = std::get<Series>(input);
    const std::size_t width = m_means.size();
    if (std::cmp_not_equal(frames.width, width))
        fail({}, "the model takes %1 values a step, and the input has %2", width, frames.width);
    for (std::size_t at = 0; m_bgr && at < frames.values.size(); at += 3)
        std::swap(frames.values[at], frames.values[at + 2]);
    const float divide = m_divide;
    for (std::size_t row = 0; row < frames.values.size(); row += width)
        for (std::size_t at = 0; at < width; ++at)
            frames.values[row + at] = ((frames.values[row + at] / divide) - m_means[at]) / m_deviations[at];
    return frames;
}

Series Framer::blank() const
{
    return (*this)(Series{.width = static_cast<int>(m_means.size()), .values = std::vector<float>(m_shape.size())});
}

Message Framer::text() const
{
    return m_medium == Medium::Images
               ? Message("%1 images", m_shape.text())
               : Message("inputs of %1 steps with %2 values each", m_shape.height, m_shape.width);
}

} // namespace assay
