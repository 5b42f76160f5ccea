#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace assay {

/// A text's token ids with the special ones, cut to what the model takes. Any thread may call it.
using Tokenizer = std::function<std::vector<int>(const std::string&)>;

/// From the model's tokenizer.json, or else its vocab.txt, or its vocab.json and merges.txt.
Tokenizer openTokenizer(const std::filesystem::path& model, std::optional<int> maxTokens = {});

} // namespace assay
