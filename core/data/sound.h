#pragma once

#include "data/series.h"

namespace assay {

/// One channel, from -1 to 1.
struct Sound {
    int rate = 0;
    std::vector<float> samples;

    bool operator==(const Sound&) const = default;
};

/// The [sound] table of assay.toml: how a clip reaches the model.
struct SoundSettings {
    int rate = 16000;
    /// A clip is cut or padded to it. With 0, each keeps its length.
    double seconds = 0;
    bool scaleToPeak = true;
    /// In samples. With a window of 0, the model gets the samples themselves.
    int window = 255;
    int hop = 128;
    int fft = 256;

    std::string text() const;
};

/// Any format that libsndfile reads. The channels are averaged.
Sound decodeSound(std::string_view bytes, const std::filesystem::path& origin = {});
/// As float32, so that it reads back the same.
std::string encodeWav(const Sound& sound);

/// With so many samples for each one that there was.
std::vector<float> resampled(std::span<const float> samples, double ratio);
/// Lasting so many times as long, at the same pitch.
std::vector<float> stretched(const Sound& sound, double ratio);
/// Magnitudes under a symmetric Hann window, a row for each hop.
Series spectrogramOf(const Sound& sound, const SoundSettings& settings);

} // namespace assay
