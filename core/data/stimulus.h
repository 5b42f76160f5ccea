#pragma once

#include "data/image.h"
#include "data/sound.h"

#include <variant>

namespace assay {

/// One input of a model.
using Stimulus = std::variant<Image, Sound, Series>;

/// In the order of a stimulus's alternatives.
enum class Medium { Images, Clips, Series };

/// The key that names such data in assay.toml.
std::string nameOf(Medium medium);
/// Whether the file's extension is that of one input of the medium.
bool holdsOne(const std::filesystem::path& file, Medium medium);
Stimulus readStimulus(const std::filesystem::path& file, Medium medium);

/// A series is as wide as its columns and as high as its steps. A clip is one column of samples.
ImageShape shapeOf(const Stimulus& stimulus);
/// What people see of it: the image, a clip's spectrogram, or the curves of a series.
Image pictureOf(const Stimulus& stimulus);
std::string contentHash(const Stimulus& stimulus);

/// As a PNG, WAV or NumPy file, without loss.
std::string encodeStimulus(const Stimulus& stimulus);
Stimulus decodeStimulus(std::string bytes, Medium medium, const std::filesystem::path& origin = {});
std::string extensionOf(Medium medium);

} // namespace assay
