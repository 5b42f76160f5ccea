#pragma once

#include <QString>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace assay {

struct Ending {
    int status;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs `assay` in the folder, as on a machine that has no reference data.
Ending runAssay(const std::filesystem::path& folder, const QString& arguments, const std::string& input = {});

} // namespace assay
