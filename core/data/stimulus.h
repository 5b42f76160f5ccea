#pragma once

#include "data/image.h"
#include "data/sound.h"

#include <variant>

namespace assay {

/// In UTF-8.
struct Text {
    std::string content;

    bool operator==(const Text&) const = default;
};

/// Refuses one that is longer than the limit.
void requireFit(const Text& text, const Location& origin);

/// One input of a model.
using Stimulus = std::variant<Image, Sound, Series, Text>;

/// In the order of a stimulus's alternatives.
enum class Medium { Images, Clips, Series, Texts };

/// The key that names such data in assay.toml.
std::string nameOf(Medium medium);
/// Whether the file's extension is that of one input of the medium.
bool holdsOne(const std::filesystem::path& file, Medium medium);
Stimulus readStimulus(const std::filesystem::path& file, Medium medium);

/// A series is as wide as its columns and as high as its steps. A clip is one column of samples, and a text one cell.
ImageShape shapeOf(const Stimulus& stimulus);
/// What people see of it: the image, a clip's spectrogram, the curves of a series, or a text's beginning.
Image pictureOf(const Stimulus& stimulus);
std::string contentHash(const Stimulus& stimulus);

/// As a PNG, WAV, NumPy or text file, without loss.
std::string encodeStimulus(const Stimulus& stimulus);
Stimulus decodeStimulus(std::string bytes, Medium medium, const std::filesystem::path& origin = {});
std::string extensionOf(Medium medium);

} // namespace assay
