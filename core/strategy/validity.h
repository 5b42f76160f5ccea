#pragma once

#include "strategy/strategy.h"

namespace assay {

/// Completes the labels of generated images, and gives each the class that the labelers confirm as its own.
void labelProposals(std::vector<Proposal>& proposals, const Labelers& labelers, const Glossary& glossary);

/// Why the input cannot count as a test of the requirement, if there is a reason. The subject has no say in it.
Flaw flawOf(const Proposal& proposal, const Requirement& requirement, const Glossary& glossary);

} // namespace assay
