#pragma once

#include "labeling/labels.h"

namespace assay {

/// The names that a feature's `measure` can have.
std::vector<std::string> measureNames();
std::vector<std::string> measureNames(Medium medium);

/// What labels the features that have a `measure`, a word list or a pattern: nothing, if there are none. The glossary
/// must outlive it.
Labelers measureLabelers(const Glossary& glossary);

/// The names that a data set's `variants` can have.
std::vector<std::string> variantNames();
Image makeVariant(const Image& image, const std::string& name);

} // namespace assay
