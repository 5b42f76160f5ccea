#pragma once

#include "language/tomltable.h"
#include "store/project.h"

/// The parts of assay.toml about clips, series, texts and recurrent models.
namespace assay {

/// What the [[data]] tables hold. Without any, a text model, [sound], [words] or [sentences] tells, or else it is
/// images.
Medium readMedium(const TomlTable& document, const std::filesystem::path& folder);
SoundSettings readSound(const TomlTable& table);
Subset readSubset(const TomlTable& source);
WeightReading readReading(const TomlTable& subject);
StateSettings readStateSettings(const TomlTable& table);
Transformations readTransformations(const TomlTable& table, Medium medium);
/// Empty if the table lacks the key.
std::filesystem::path optionalPath(const TomlTable& table, std::string_view key, const std::filesystem::path& folder);
EndpointSettings readEndpoint(const TomlTable& table, const EndpointSettings& usual);
/// The tables [[reference]], [words] and [sentences].
void readHelpers(const TomlTable& document, Project& project);

} // namespace assay
