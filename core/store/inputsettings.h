#pragma once

#include "language/tomltable.h"
#include "store/project.h"

/// The parts of assay.toml about clips, series and recurrent models.
namespace assay {

/// What the [[data]] tables hold. Without any, it is clips if there is a [sound] table, and else images.
Medium readMedium(const TomlTable& document);
SoundSettings readSound(const TomlTable& table);
Subset readSubset(const TomlTable& source);
WeightReading readReading(const TomlTable& subject);
StateSettings readStateSettings(const TomlTable& table);
Transformations readTransformations(const TomlTable& table, Medium medium);

} // namespace assay
