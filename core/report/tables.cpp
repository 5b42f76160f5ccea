#include "report/formats.h"
#include "report/json.h"

namespace assay {
namespace {

std::string cellOf(const Json& value)
{
    if (value.is_string())
        return value.get<std::string>();
    return value.is_null() ? "" : value.dump();
}

} // namespace

std::string jsonReport(const Project& project, const ReportOptions& options)
{
    return jsonText(resultsJson(readResults(project, options.run)));
}

std::string csvReport(const Project& project, const ReportOptions& options)
{
    const Json results = resultsJson(readResults(project, options.run));
    std::string text;
    for (Json row : results["requirements"]) {
        const Json interval = row["interval"].is_null() ? Json::array({nullptr, nullptr}) : row["interval"];
        row.erase("interval");
        row["interval_low"] = interval[0];
        row["interval_high"] = interval[1];
        for (const char* key : {"run", "model", "seed", "partial", "outdated"})
            row[key] = results[key];
        std::vector<std::string> header;
        std::vector<std::string> cells;
        for (const auto& [key, value] : row.items()) {
            header.push_back(key);
            cells.push_back(cellOf(value));
        }
        text += (text.empty() ? csvLine(header) : "") + csvLine(cells);
    }
    return text;
}

} // namespace assay
