#include "store/review.h"
#include "base/text.h"
#include "store/runstore.h"
#include "terminal/verbs.h"

#include <set>

namespace assay {
namespace {

class ReviewVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.required("decision", m_decision, "fault, not-valid, accepted, or none to take one back");
        arguments.option("--tests", m_tests, "As in tests.csv, each as REQUIREMENT:TEST, such as M3:17");
        arguments.option("--why", m_why, "The reason, which the report shows");
        arguments.run(m_run);
    }

    Reply execute(const Job& /*job*/) override
    {
        const std::optional<Decision::Kind> kind = decisionKind();
        if (m_tests.empty() || (kind == Decision::Kind::Accepted && trimmed(m_why).empty()))
            fail({}, "a decision needs --tests, and accepting a failure needs --why");
        const Project project = openProject(m_project);
        const RunStore store(project.folder, RunStore::Access::Read);
        const Run run = store.run(m_run);
        std::set wanted(std::from_range, m_tests);
        Review::Changes changes;
        store.forEachTest(run, [&](const Test& test) {
            if (wanted.erase(std::format("{}:{}", run.requirements[test.requirement].id, test.index)) > 0)
                changes[Review::keyOf(run, test)] =
                    kind.transform([&](Decision::Kind made) { return Review::decide(made, run, test, m_why); });
        });
        if (!wanted.empty())
            fail({}, "run %1 has no test %2", run.id, join(wanted, ", "));
        Review::change(project.folder, changes);
        return {.text = std::format("Decided {} tests of run {}.\n", changes.size(), run.id),
                .json = {{"run", run.id}, {"decided", changes.size()}}};
    }

private:
    std::optional<Decision::Kind> decisionKind() const
    {
        using enum Decision::Kind;
        for (const Decision::Kind kind : {Fault, NotValid, Accepted})
            if (nameOf(kind) == m_decision)
                return kind;
        if (m_decision != "none")
            fail({}, "'%1' is not one of: %2", m_decision, "fault, not-valid, accepted, none");
        return std::nullopt;
    }

    std::filesystem::path m_project;
    std::string m_decision;
    std::vector<std::string> m_tests;
    std::string m_why;
    std::optional<int> m_run;
};

} // namespace

VerbEntry reviewVerb()
{
    return {.name = "review", .help = "Decide on tests without the window", .verb = std::make_unique<ReviewVerb>()};
}

} // namespace assay
