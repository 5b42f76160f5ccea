#pragma once

#include "subject/subject.h"

namespace assay {

/// Turns an input into the numbers that the model gets, a row a step: an image's rows, a clip's spectrogram or a
/// series, scaled.
class Framer {
public:
    /// `shape` is that of the project's images, or of one of its series.
    Framer(const SubjectSettings& settings, const ImageShape& shape);

    Series operator()(const Stimulus& input) const;
    /// The frames of black, of silence or of zeros.
    Series blank() const;
    /// A row holds so many values for each pixel.
    int channels() const { return m_shape.channels; }
    /// What the model is given, such as "28x28 grey images".
    Message text() const;

private:
    Medium m_medium;
    SoundSettings m_sound;
    ImageShape m_shape;
    /// For each value of a row.
    std::vector<float> m_means;
    std::vector<float> m_deviations;
    float m_divide;
    bool m_bgr;
};

} // namespace assay
