#include "base/text.h"
#include "campaign/comparison.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class CompareVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.required("before", m_before, "A run's id");
        arguments.required("after", m_after, "Another run's id");
    }

    Reply execute(const Job& /*job*/) override
    {
        const Project project = openProject(m_project);
        const Comparison comparison = compareRuns(project, m_before, m_after);
        noteCautions(comparison.before);
        noteCautions(comparison.after);
        const auto text = [](const RequirementResult& result) {
            return std::format("{} {}/{}", nameOf(result.ruling.verdict), result.tally.failed, result.tally.valid);
        };
        const auto json = [](const RequirementResult& result) {
            return Json{{"verdict", nameOf(result.ruling.verdict)},
                        {"valid", result.tally.valid},
                        {"failed", result.tally.failed}};
        };
        std::vector<std::vector<std::string>> rows{{"Id", std::format("Run {}", m_before),
                                                    std::format("Run {}", m_after), "Shared", "Fixed", "Broken", "p",
                                                    "Conclusion"}};
        Json requirements = Json::array();
        for (const Difference& each : comparison.differences) {
            rows.push_back({each.id, text(each.before), text(each.after), std::to_string(each.shared),
                            std::to_string(each.fixed.size()), std::to_string(each.broken.size()),
                            each.pValue ? std::format("{:.2g}", *each.pValue) : "-", each.conclusion().text()});
            requirements.push_back({{"id", each.id},
                                    {"before", json(each.before)},
                                    {"after", json(each.after)},
                                    {"shared", each.shared},
                                    {"fixed", each.fixed.size()},
                                    {"broken", each.broken.size()},
                                    {"paired", each.paired},
                                    {"p_value", orNull(each.pValue)},
                                    {"significant", each.significant()},
                                    {"conclusion", each.conclusion().text()}});
        }
        return {.text = tableText(rows)
                        + (comparison.unmatched.empty()
                               ? ""
                               : "Not in both runs with one meaning: " + join(comparison.unmatched, ", ") + "\n"),
                .json = {{"before", m_before},
                         {"after", m_after},
                         {"requirements", requirements},
                         {"unmatched", comparison.unmatched}}};
    }

private:
    std::filesystem::path m_project;
    int m_before = 0;
    int m_after = 0;
};

} // namespace

VerbEntry compareVerb()
{
    return {.name = "compare",
            .help = "Show what is fixed and newly broken between two runs",
            .verb = std::make_unique<CompareVerb>()};
}

} // namespace assay
