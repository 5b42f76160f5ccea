#include "store/runstore.h"
#include "terminal/verbs.h"

namespace assay {

namespace {

class PruneVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--keep", m_keep, 0, INT_MAX, "So many of the newest runs stay (default: 10)");
    }

    Reply execute(const Job& /*job*/) override
    {
        const auto [runs, bytes] =
            RunStore(openProject(m_project).folder, RunStore::Access::Write).prune(m_keep.value_or(10));
        return {.text = std::format("Removed {} runs, which freed {:.1f} MB.\n", runs.size(),
                                    static_cast<double>(bytes) / 1e6),
                .json = {{"removed", runs}, {"bytes", bytes}}};
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_keep;
};

} // namespace

VerbEntry pruneVerb()
{
    return {.name = "prune", .help = "Remove old runs and their inputs", .verb = std::make_unique<PruneVerb>()};
}

} // namespace assay
