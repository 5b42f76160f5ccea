#pragma once

#include "strategy/strategy.h"

namespace assay {

/// Labels the proposals, puts them to the subject and judges them. The tests have no place in a run yet.
std::vector<Test> tryProposals(std::vector<Proposal>& proposals, const Labelers& labelers, const Subject& subject,
                               const Requirement& requirement, const Glossary& glossary, const Job& job);

} // namespace assay
