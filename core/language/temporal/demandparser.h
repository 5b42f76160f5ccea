#pragma once

#include "language/lexicon.h"
#include "language/temporal/formula.h"

namespace assay {

/// Reads all of the text, which follows "shall", as a demand on a trace. `trigger` is the condition of a "When" or
/// "While" that opened the sentence.
Formula parseDemand(std::string_view text, const Location& origin, const Lexicon& lexicon,
                    const std::optional<Formula>& trigger);

} // namespace assay
