#pragma once

#include "language/glossary.h"

namespace assay {

/// First requirements: one for all inputs, one for each class, and one for each outer term. Their rate is a round
/// figure a little under `accuracy`.
std::string proposeRequirements(const Glossary& glossary, std::optional<double> accuracy);

/// One for each change: that the label stays, unless the change is strong.
std::string proposeRobustness(const Glossary& glossary);
/// One for each thing that the detector has a class for.
std::string proposeDetections(const Glossary& glossary);

} // namespace assay
