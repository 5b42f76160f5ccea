#pragma once

#include "labeling/words/wordreader.h"
#include "store/project.h"

namespace assay {

/// With the project's lexicon or classifier; null if the glossary has no feature over words. Both must outlive it.
std::shared_ptr<const WordReader> openWordReader(const Project& project, const Glossary& glossary);

} // namespace assay
