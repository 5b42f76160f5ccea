#pragma once

#include <nlohmann/json.hpp>

#include <functional>

namespace assay {

/// Adds the tokens of one word.
using Subwords = std::function<void(const std::string& word, std::vector<int>& tokens)>;

/// From the `model` of a tokenizer.json. It is empty for any but WordPiece and plain BPE.
Subwords subwordsOf(const nlohmann::json& model);

} // namespace assay
