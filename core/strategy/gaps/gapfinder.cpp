#include "strategy/gaps/gapfinder.h"

#include "store/observations.h"
#include "store/runstore.h"

#include <set>

namespace assay {

Gaps::Gaps(const Brief& brief, const Run& run)
    : m_brief(brief), m_run(run), m_grid(brief.project.glossary, run.gaps->coverage, brief.job),
      m_counts(m_grid.cells().size())
{
    if (!run.gaps->from)
        return;
    const Run earlier = RunStore(brief.project.folder, RunStore::Access::Read).run(run.gaps->from);
    if (earlier.fingerprints.at("glossary") != run.fingerprints.at("glossary"))
        fail({}, "the glossary has changed since run %1, so its cells are other cells", earlier.id);
    const Observations seen = observeRun(brief.project, earlier);
    m_grid.cells().count(seen.columns, 0, seen.size(), m_counts, brief.machine.threads);
}

void Gaps::count(const Values& row)
{
    for (const std::uint32_t cell : m_grid.cells().cellsOf(row))
        ++m_counts[cell];
}

std::vector<std::size_t> Gaps::fill(const std::function<bool(const Feature&)>& sets, std::vector<Round> rounds) const
{
    const std::vector<Feature>& features = m_brief.project.glossary.features;
    const auto isSet = [&](int feature) {
        return std::ranges::contains(m_grid.features(), feature) && sets(features[feature]);
    };
    const std::set chosen(std::from_range, m_run.gaps->cells);
    Counts needs = m_grid.needsOf(m_counts);
    for (const Projection& projection : m_grid.cells().projections()) {
        const bool settable = std::ranges::all_of(projection.features, isSet);
        for (std::size_t cell = projection.first; cell < projection.first + projection.count; ++cell)
            if (!settable || (!chosen.empty() && !chosen.contains(m_grid.cells().valuesOf(cell))))
                needs[cell] = 0;
    }
    for (Round& round : rounds)
        round.make = [&isSet, make = round.make](std::vector<Values> wishes) {
            for (Values& wish : wishes)
                for (int feature = 0; feature < std::ssize(wish); ++feature)
                    wish[feature] = isSet(feature) ? wish[feature] : unknownValue;
            return make(wishes);
        };
    Constraints constraints = m_grid.constraints();
    return fillCells(m_grid.cells(), needs, constraints, rounds, m_run.seed, m_brief.job);
}

} // namespace assay
