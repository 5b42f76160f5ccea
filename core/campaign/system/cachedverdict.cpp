#include "campaign/system/cachedverdict.h"

#include "campaign/fingerprints.h"
#include "campaign/system/inheritance.h"
#include "campaign/system/tracecharts.h"

#include <ranges>

namespace assay {

CachedVerdict judgeCached(const Project& project, const Requirement& requirement, const Job& job)
{
    constexpr int mostTraces = 500;
    const System& system = *project.glossary.system;
    const Run run{.fingerprints = fingerprintsOf(project),
                  .system = system,
                  .requirements = {{.id = requirement.id, .space = system.spaceFor(requirement.id)}}};
    std::vector<Heirloom> heirlooms = inheritedBy(run, RunStore(project.folder, RunStore::Access::Read), true);
    if (heirlooms.empty())
        return {};
    std::ranges::stable_sort(heirlooms, {}, &Heirloom::owner); // Its own come last, and so are judged first.
    const Lab lab(project, Lab::Cache::Only);
    const TraceJudge judge(project.glossary);
    const Domain domain = domainOf(requirement, run.spaceOf(0), project.glossary);
    CachedVerdict verdict;
    std::pair<double, std::shared_ptr<const Trace>> worst(INFINITY, nullptr);
    for (const Heirloom& heirloom : heirlooms | std::views::reverse) {
        job.throwIfCancelled();
        const std::optional<Simulation> simulation =
            domain.contains(heirloom.point) ? lab.recall(domain.space(), heirloom.point) : std::nullopt;
        const Test test = simulation ? judge.judge(requirement, *simulation) : Test();
        verdict.failed += test.breaks ? 1 : 0;
        verdict.judged += test.status == Status::Passed || test.breaks ? 1 : 0;
        if (test.margin && *test.margin < worst.first)
            worst = {*test.margin, simulation->trace};
        if (verdict.judged == mostTraces)
            break;
    }
    if (const std::vector<Chart> charts =
            worst.second ? signalCharts(*worst.second, requirement, system) : std::vector<Chart>();
        !charts.empty())
        verdict.worst = charts.front();
    return verdict;
}

} // namespace assay
