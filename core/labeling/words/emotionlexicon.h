#pragma once

#include "labeling/words/wordreader.h"

#include <filesystem>

namespace assay {

/// From a table with the columns `word` or `lemma`, and `emotion`; perhaps with `pos` or `upos`, and `strength` or
/// `sense_rank`. A word is also looked up without its regular ending. Only the `emotions` count.
Feelings readEmotionLexicon(const std::filesystem::path& file, const std::vector<std::string>& emotions);

} // namespace assay
