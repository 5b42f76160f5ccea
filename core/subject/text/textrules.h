#pragma once

#include <QString>
#include <nlohmann/json.hpp>

#include <functional>

/// The steps of a tokenizer.json before its subwords. Each is empty for a kind that Assay does not know.
namespace assay {

using Normaliser = std::function<QString(QString)>;
/// Gives words in UTF-8.
using WordSplitter = std::function<std::vector<std::string>(QString)>;

Normaliser normaliserOf(const nlohmann::json& description);
WordSplitter splitterOf(const nlohmann::json& description);

} // namespace assay
