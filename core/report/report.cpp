#include "report/report.h"

#include "base/text.h"
#include "campaign/likeness.h"
#include "data/files.h"
#include "report/formats.h"
#include "store/runstore.h"
#include "store/statestudy.h"

#include <ranges>

namespace assay {

bool isOfStatesAlone(const Project& project, const ReportOptions& options)
{
    return !options.run && RunStore(project.folder, RunStore::Access::Read).runs().empty() && findStateStudy(project);
}

std::optional<int> writeReport(const Project& project, const std::filesystem::path& file, const ReportOptions& options,
                               const Job& job)
{
    struct Format {
        std::string (*write)(const Project&, const ReportOptions&);
        bool forReading;
    };
    static const std::map<std::string, Format> formats{
        {".csv", {csvReport, false}}, {".html", {htmlReport, true}},  {".json", {jsonReport, false}},
        {".pdf", {pdfReport, true}},  {".xml", {junitReport, false}},
    };
    const auto format = formats.find(endingOf(file));
    if (format == formats.end())
        fail({file}, "a report's name must end in one of %1", join(formats | std::views::keys, ", "));
    if (format->second.forReading && isOfStatesAlone(project, options)) {
        writeFile(file, format->second.write(project, options));
        return std::nullopt;
    }
    const Run run = RunStore(project.folder, RunStore::Access::Read).run(options.run);
    // A run that is still going could not store the measures.
    if (format->second.forReading && options.withLikeness && run.seconds > 0 && !likenessObstacle(project, run))
        measureLikeness(project, run.id, options.machine, job);
    job.advance(Message("Writing the report"), 0, 1);
    ReportOptions pinned = options;
    pinned.run = run.id;
    writeFile(file, format->second.write(project, pinned));
    return run.id;
}

} // namespace assay
