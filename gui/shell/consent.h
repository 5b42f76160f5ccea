#pragma once

#include <QWidget>

#include <filesystem>

/// A TorchScript file is a program. Consent to run one is kept in the user's settings, for that file's present content.
namespace assay {

bool mayRun(const std::filesystem::path& model);
void recordConsent(const std::filesystem::path& model);
/// Asks, unless the model may already run.
bool obtainConsent(QWidget* parent, const std::filesystem::path& model);

} // namespace assay
