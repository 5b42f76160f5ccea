#pragma once

#include "language/lexicon.h"

namespace assay {

/// Reads all of the cursor's words, which follow "shall", as a postcondition.
Postcondition parsePostcondition(Cursor cursor, const Lexicon& lexicon);

} // namespace assay
