#include "report/searchdocument.h"

#include "campaign/runner.h"
#include "campaign/system/searchview.h"
#include "campaign/system/tracecharts.h"
#include "report/figures.h"
#include "store/storedtraces.h"

#include <ranges>

namespace assay {
namespace {

Json searchJson(const SearchView& view, bool withInputs)
{
    const SearchView::Measures& measures = view.measures();
    Json json{{"calls", measures.calls},
              {"cells", measures.cells},
              {"distinct", measures.distinct},
              {"hypervolume", orNull(measures.hypervolume)},
              {"spread", orNull(measures.spread)},
              {"branches", Json::array()},
              {"boxes", Json::array()}};
    std::vector maps{view.front()};
    if (withInputs)
        maps.push_back(
            std::apply([&view](int across, int up) { return view.inputs(across, up); }, view.tellingCoordinates()));
    json["figures"] = figureRows(maps, 2, 230);
    json["figures"].push_back(figureRows(view.progress(), 3, 130).front());
    for (const SearchView::Branch& branch : view.branches() | std::views::drop(1))
        json["branches"].push_back({{"indent", 16 * (branch.depth - 1)},
                                    {"condition", branch.condition},
                                    {"tests", branch.tests},
                                    {"failed", branch.failed},
                                    {"critical", !branch.sentence.empty()}});
    for (const FailingBox& box : view.run().run().requirements[view.position()].boxes)
        json["boxes"].push_back({{"sentence", box.sentence}, {"tests", box.tests}, {"failed", box.failed}});
    return json;
}

Json worstJson(const Test& test, const Requirement& requirement, const StoredTraces& traces)
{
    constexpr std::size_t mostSignals = 6;
    // The verdict stands even if the trace has since gone.
    const Outcome<Trace> read = attempt([&] { return traces.trace(test); });
    const Trace* trace = std::get_if<Trace>(&read);
    if (trace == nullptr)
        return nullptr;
    const System& system = *traces.run().system;
    std::vector<Chart> charts = signalCharts(*trace, requirement, system);
    charts.resize(std::min(charts.size(), mostSignals));
    Json json{{"test", test.index},
              {"failed", test.breaks},
              {"margin", orNull(test.margin)},
              {"item", test.item ? test.item->name : ""},
              {"values", figuresOf(test, traces.run())},
              {"figures", figureRows(charts, 2, 140)}};
    if (const Replay replay(*trace, system); !replay.empty())
        json["figures"].push_back(figureRows({replay.at(tellingTime(*trace, requirement))}, 1, 190).front());
    return json;
}

} // namespace

void addSearchData(Json& requirements, const Project& project, int run, bool withInputs)
{
    const auto open = std::make_shared<const OpenRun>(openRun(project, run, {}));
    const StoredTraces traces(project, open->run());
    for (const auto& [position, requirement] : std::views::enumerate(requirementsOf(open->run(), open->glossary))) {
        const std::optional<int> worst = worstTestOf(*open, static_cast<int>(position));
        if (worst && withInputs)
            requirements[position]["worst"] = worstJson((*open->tests)[*worst], requirement, traces);
        if (worst && isSearch(open->run()))
            requirements[position]["search"] = searchJson(SearchView(open, static_cast<int>(position)), withInputs);
    }
}

} // namespace assay
