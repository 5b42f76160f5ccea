#include "report/statesdocument.h"

#include "base/text.h"
#include "campaign/states/charts.h"
#include "campaign/states/study.h"
#include "campaign/states/suite.h"
#include "report/figures.h"
#include "report/machinesvg.h"
#include "report/statesjson.h"
#include "strategy/states/extraction.h"

#include <ranges>

namespace assay {
namespace {

/// The run's coverage, and the path of its riskiest input.
struct RunView {
    Attainments coverage;
    std::string inputName;
    Passage riskiest;
};

/// A report does not run the user's code.
std::optional<RunView> viewOf(const Project& project, const std::shared_ptr<const StateStudy>& study, const Run* run,
                              int threads)
{
    if (run == nullptr || runsUserCode(project.subject))
        return std::nullopt;
    Outcome<RunView> outcome = attempt([&] {
        RunView view;
        const Suite suite = suiteOfRun(project, *run);
        view.coverage = coverSuite(project, study, suite, {.threads = threads}, [&](std::size_t at, Passage& passage) {
            if (at == 0 || (passage.risk && passage.risk->best > view.riskiest.risk->best))
                std::tie(view.inputName, view.riskiest) = std::pair(suite.nameOf(at), std::move(passage));
        });
        return view;
    });
    auto* view = std::get_if<RunView>(&outcome);
    return view != nullptr ? std::optional(std::move(*view)) : std::nullopt;
}

Json stateRows(const Project& project, const StateStudy& study, const Diagram& diagram, bool withInputs)
{
    constexpr std::size_t mostStates = 30;
    constexpr std::size_t shownMembers = 8;
    const Outcome<Inputs> opened = withInputs ? attempt([&] { return extractionInputs(project); }) : Inputs();
    const Inputs* inputs = std::get_if<Inputs>(&opened);
    std::vector<Diagram::Node> nodes = diagram.nodes;
    std::ranges::stable_sort(nodes, std::greater(), &Diagram::Node::size);
    nodes.resize(std::min(nodes.size(), mostStates));
    std::ranges::sort(nodes, {}, &Diagram::Node::state);
    Json rows = Json::array();
    for (const Diagram::Node& node : nodes) {
        const State& state = study.machine.states[node.state];
        Json members = Json::array();
        for (const std::size_t item : state.members | std::views::take(shownMembers))
            if (inputs != nullptr && item < inputs->count)
                members.push_back(svg::dataUrl("png", encodePng(thumbnailOf(pictureOf(inputs->at(item)), 56))));
        rows.push_back({{"number", node.state},
                        {"colour", colourOf(state)},
                        {"visits", state.visits},
                        {"finals", state.finalCount()},
                        {"label", project.subject.outputs.classes.at(state.leading().first)},
                        {"share", state.leading().second},
                        {"members", members}});
    }
    return rows;
}

Json criterionRows(const StateStudy& study, const std::optional<RunView>& view)
{
    Json rows = Json::array();
    for (std::size_t at = 0; at < criterionCount && (study.trial || view); ++at)
        rows.push_back(
            {{"name", nameOf(static_cast<Criterion>(at))},
             {"text", describe(static_cast<Criterion>(at)).text()},
             {"run", view ? view->coverage[at].text().text() : "–"},
             {"plain", study.trial ? study.trial->plainCoverage[at].text().text() : "–"},
             {"transformed", study.trial ? study.trial->transformedCoverage[at].text().text() : "–"},
             {"finding", study.trial ? findingOf(study.trial->relevance[at], study.trial->accuracy).text() : "–"}});
    return rows;
}

void addPredictor(Json& data, const StateStudy& study)
{
    std::vector<Chart> curves;
    for (const auto& scores : {study.trial->transformedScores, study.trial->plainScores})
        if (scores)
            curves.push_back(rocChart(*scores));
    data["curves"] = figureRows(curves, 2, 240);
    for (const Rule& rule : rulesOf(study.predictor()->tree))
        data["rules"].push_back({{"indent", 16 * rule.depth},
                                 {"condition", rule.condition.text()},
                                 {"inputs", rule.node->rows},
                                 {"rate", rule.node->rate()}});
    for (const auto [sign, share] : std::views::enumerate(importances(study.predictor()->tree, signCount)))
        data["signs"].push_back({{"name", describe(static_cast<Sign>(sign)).text()}, {"share", share}});
}

} // namespace

Json statesData(const Project& project, const Run* run, bool withInputs, int threads)
{
    std::optional<StateStudy> found = findStateStudy(project);
    if (!found)
        return nullptr;
    const auto study = std::make_shared<const StateStudy>(std::move(*found));
    const std::vector<std::string>& classes = project.subject.outputs.classes;
    const std::optional<RunView> view = viewOf(project, study, run, threads);
    const std::optional<Message> caution = cautionFor(*study, project);
    const Diagram diagram = diagramOf(study->machine, usualLeastShare);
    const MachinePicture picture{.machine = study->machine,
                                 .diagram = diagram,
                                 .classes = classes,
                                 .width = pageWidth,
                                 .height = std::max(36 * diagram.rows, 200),
                                 .path = view ? view->riskiest.path.states : std::vector<int>()};
    Json data = studyJson(*study);
    data.update({{"summary", summaryOf(study->machine).text()},
                 {"data", study->dataName},
                 {"caution", caution ? caution->text() : ""},
                 {"graph", figureOf(picture.svg(), picture.width, picture.height, "The state machine")},
                 {"hidden_states", diagram.hiddenStates},
                 {"hidden_edges", diagram.hiddenEdges},
                 {"path_input", view ? view->inputName : ""},
                 {"path", view ? pathText(study->machine, view->riskiest.path.states) : ""},
                 {"path_reason", view && view->riskiest.risk ? view->riskiest.risk->reason(classes).text() : ""},
                 {"rows", stateRows(project, *study, diagram, withInputs && !caution)},
                 {"figures", study->sizes.empty() ? Json::array() : figureRows(sizeCharts(*study), 2, 160)},
                 {"criterion_rows", criterionRows(*study, view)},
                 {"obstacle", study->predictorObstacle().value_or(Message("")).text()}});
    if (!study->cloud.empty())
        data["figures"].insert(data["figures"].begin(), Json::array({figureOf(cloudSvg(*study, pageWidth, 240),
                                                                              pageWidth, 240, "State vectors")}));
    if (study->predictor() != nullptr)
        addPredictor(data, *study);
    return data;
}

} // namespace assay
