#pragma once

#include "base/random.h"
#include "language/glossary.h"

namespace assay {

/// The values that each feature may still take. An empty set leaves the feature free.
using Domains = std::vector<ValueSet>;

/// A way to meet the condition: any choice of values from it does. Alternatives are tried in random order if `random`
/// is given. The glossary's impossible cases count only if the caller adds its `background`.
std::optional<Domains> solve(const Condition& condition, const Glossary& glossary, Random* random = nullptr);

/// Whether some output meets the postcondition, for an input of the given class.
bool satisfiable(const Postcondition& postcondition, const Glossary& glossary, std::optional<int> trueLabel);

} // namespace assay
