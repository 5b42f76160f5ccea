#pragma once

#include "labeling/labels.h"

namespace assay {

/// The things that an input holds and its scene, as the run store keeps them. Empty if nothing is known of them.
std::vector<std::uint8_t> packThings(const Labels& labels);
void unpackThings(const std::vector<std::uint8_t>& bytes, Labels& labels);

} // namespace assay
