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
/// The tables [[reference]], [words] and [sentences].
void readHelpers(const TomlTable& document, Project& project);

} // namespace assay
