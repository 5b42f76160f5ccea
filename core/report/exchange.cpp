#include "report/exchange.h"

#include "base/text.h"
#include "campaign/results.h"
#include "data/files.h"
#include "data/reqif.h"
#include "store/runstore.h"
#include "store/sources.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// The verdict, its reason, the run and what is to be said of that.
std::vector<std::string> verdictCells(const RunRequirement& now, const Results& results)
{
    const RequirementResult* result = results.resultFor(now);
    if (result == nullptr)
        return {now.draft ? "draft" : "not-run", "", "", ""};
    const Ruling& ruling = result->ruling;
    return {
        nameOf(ruling.verdict), ruling.reason.text(), std::to_string(results.run.id),
        join(results.cautions() | std::views::transform([](const Message& caution) { return caution.text(); }), " ")};
}

} // namespace

std::size_t exportRequirements(const Project& project, std::optional<int> run, const std::filesystem::path& file)
{
    const std::string extension = endingOf(file);
    if (extension != ".csv" && extension != ".reqif")
        fail({file}, "requirements are exported as .csv or .reqif files");
    const Results results =
        run || !RunStore(project.folder, RunStore::Access::Read).runs().empty() ? readResults(project, run) : Results();
    Sources sources = readSources(project);
    Table table{.header = {reqifIdentifier, "ReqIF.ForeignID", "ReqIF.Text", "Assay.SNL", "Assay.Verdict",
                           "Assay.Reason", "Assay.Run", "Assay.Caution", "Assay.Review"}};
    std::string csv = csvLine({"id", "text", "snl", "verdict", "reason", "run", "caution", "review"});
    for (const Requirement& requirement : readRequirements(project.requirementsFile(), project.glossary)) {
        const Source& source = sources[requirement.id];
        std::vector<std::string> cells{source.foreignId.empty() ? requirement.id : source.foreignId,
                                       source.text.empty() ? requirement.sentence : source.text,
                                       requirement.draft ? "" : requirement.sentence};
        cells.append_range(verdictCells(recordOf(requirement, project.glossary), results));
        cells.push_back(source.reviewNote(requirement.id).value_or(Message("")).text());
        csv += csvLine(cells);
        cells.insert(cells.begin(),
                     source.identifier.empty() ? "assay-" + sha256(requirement.id).substr(0, 24) : source.identifier);
        table.rows.push_back({.line = 0, .cells = std::move(cells)});
    }
    writeFile(file, extension == ".csv" ? csv : reqifText(table, project.name(), timestamp()));
    return table.rows.size();
}

} // namespace assay
