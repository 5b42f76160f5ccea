#pragma once

#include "language/lexicon.h"

namespace assay {

/// Reads all of the cursor's words as a precondition.
Condition parseCondition(Cursor cursor, const Lexicon& lexicon);

} // namespace assay
