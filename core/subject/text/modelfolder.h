#pragma once

#include "neural/encoder.h"

#include <nlohmann/json.hpp>

#include <filesystem>

/// The files of a Hugging Face model.
namespace assay {

/// An empty object if there is no such file.
nlohmann::json readJsonIfAny(const std::filesystem::path& file);
/// The folder itself; or for an ONNX file, its own or the one above, whichever has a tokenizer.
std::filesystem::path tokenizerFolderOf(const std::filesystem::path& model);
bool isTextModel(const std::filesystem::path& model);
/// Those that decide the model's answers.
std::vector<std::filesystem::path> filesOfTextModel(const std::filesystem::path& model);
/// From config.json. Empty if it has none.
std::vector<std::string> classesOfTextModel(const std::filesystem::path& model);
/// With the special ones.
std::size_t mostTokensOf(const std::filesystem::path& model);
/// Refuses any architecture but BERT, DistilBERT and RoBERTa for sequence classification.
neural::Encoder readEncoder(const std::filesystem::path& folder);

} // namespace assay
