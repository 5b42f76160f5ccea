#include "campaign/system/inheritance.h"

#include <ranges>

namespace assay {
namespace {

int positionOf(const std::string& id, const Run& run)
{
    const auto found = std::ranges::find(run.requirements, id, &RunRequirement::id);
    return found == run.requirements.end() ? -1 : static_cast<int>(found - run.requirements.begin());
}

/// The positions of the run's spaces in which a point of that other one means the same.
std::vector<std::size_t> spacesLike(const Space& other, const Run& run)
{
    std::set<std::size_t> spaces;
    for (const RunRequirement& requirement : run.requirements)
        if (layoutOf(run.system->spaces[requirement.space]) == layoutOf(other))
            spaces.insert(requirement.space);
    return {spaces.begin(), spaces.end()};
}

} // namespace

std::vector<Heirloom> inheritedBy(const Run& run, const RunStore& store, bool all)
{
    std::vector<Heirloom> heirlooms;
    std::map<std::pair<std::string, std::size_t>, std::size_t> positions;
    for (const Run& earlier : store.runs() | std::views::reverse) {
        const bool same = std::ranges::equal(earlier.requirements, run.requirements, {}, &RunRequirement::meaning,
                                             &RunRequirement::meaning);
        if (!earlier.system || earlier.strategy == "dataset" || (run.id != 0 && earlier.id >= run.id) || (same && !all)
            || earlier.fingerprints.at("model") != run.fingerprints.at("model"))
            continue;
        const bool kin = all || (earlier.strategy == run.strategy && earlier.seed == run.seed);
        const std::vector spaces(std::from_range,
                                 earlier.system->spaces | std::views::transform([&run](const Space& space) {
                                     return spacesLike(space, run);
                                 }));
        store.forEachTest(earlier, [&](Test& test) {
            if (test.borrowed || test.point.empty())
                return;
            const RunRequirement& requirement = earlier.requirements[test.requirement];
            for (const std::size_t space : spaces[requirement.space]) {
                const auto [position, isNew] = positions.try_emplace({test.hash, space}, heirlooms.size());
                if (isNew)
                    heirlooms.push_back({.space = space, .point = test.point});
                if (int& owner = heirlooms[position->second].owner; kin && owner < 0)
                    owner = positionOf(requirement.id, run);
            }
        });
    }
    return heirlooms;
}

std::vector<Heirloom> replayedBy(const Run& run, const RunStore& store)
{
    const Run original = store.run(run.replayOf);
    std::vector<Heirloom> heirlooms;
    store.forEachTest(original, [&](Test& test) {
        const RunRequirement& requirement = original.requirements[test.requirement];
        if (const int owner = positionOf(requirement.id, run); owner >= 0)
            heirlooms.push_back({.space = requirement.space,
                                 .point = std::move(test.point),
                                 .owner = owner,
                                 .replayed = true,
                                 .borrowed = test.borrowed});
    });
    return heirlooms;
}

} // namespace assay
