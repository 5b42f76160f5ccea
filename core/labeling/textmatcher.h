#pragma once

#include "labeling/labels.h"

namespace assay {

/// Labels texts by their length, and by the glossary's word lists and patterns. Null if no feature needs it. A broken
/// pattern is an error at `origin`. The glossary must outlive it.
std::shared_ptr<const Labeler> openTextMatcher(const Glossary& glossary, const Location& origin = {});

inline constexpr std::array textMeasures{"words", "characters"};

} // namespace assay
