#include "analysis/coverage/coveringarray.h"
#include "base/text.h"
#include "data/files.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class CoverVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("model", m_file, "A PICT model file");
        arguments.option("--k", m_k, 1, 100, "How many parameters are combined (default: 2)");
        arguments.option("--effort", m_effort, 0, 10'000,
                         "Scales the search for a smaller array; 0 is greedy (default: 1)");
        arguments.seed(m_seed);
    }

    Reply execute(const Job& job) override
    {
        const Stopwatch watch;
        const PictModel model = parsePictModel(readText(m_file), m_file);
        const CoveringArray array = coverModel(model, m_k.value_or(2), m_effort.value_or(1), m_seed.value_or(0), job);
        if (!array.impossibleValues.empty())
            note(Message("The constraints rule out these values: %1.", join(array.impossibleValues, "; ")));
        const std::vector names(std::from_range, model.parameters | std::views::transform(&PictModel::Parameter::name));
        Reply reply{.text = join(names, "\t") + '\n',
                    .json = {{"size", array.rows.size()},
                             {"feasible", array.feasible},
                             {"infeasible", array.ruledOut},
                             {"seconds", watch.seconds()},
                             {"parameters", names},
                             {"rows", array.rows}}};
        for (const std::vector<std::string>& row : array.rows)
            reply.text += join(row, "\t") + '\n';
        return reply;
    }

private:
    std::filesystem::path m_file;
    std::optional<int> m_k;
    std::optional<double> m_effort;
    std::optional<std::uint64_t> m_seed;
};

} // namespace

VerbEntry coverVerb()
{
    return {.name = "cover",
            .help = "Print a small covering array for a PICT model",
            .verb = std::make_unique<CoverVerb>()};
}

} // namespace assay
