#pragma once

#include "language/lexicon.h"

namespace assay {

/// What a list's items are said of, and what they may borrow from the item before.
struct Topic {
    int entity = -1;
    int feature = -1; ///< Set after "the blur", which gives its terms' names a meaning.
    Words previous;
};

/// One item of a list: a term, or a comparison over an ordered feature.
struct Predicate {
    Condition condition;  ///< Without its negation.
    std::string negation; ///< The words that negate it, if any.
    bool borrowsVerb = false;
};

Predicate parsePredicate(Cursor& cursor, Topic& topic, const Lexicon& lexicon);

} // namespace assay
