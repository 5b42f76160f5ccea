#include "report/coveragedocument.h"

#include "report/figures.h"
#include "report/heatmapsvg.h"

namespace assay {
namespace {

Json outcomesJson(const Outcomes& outcomes)
{
    return {{"inputs", outcomes.inputs},
            {"failed", outcomes.failed},
            {"disputed", outcomes.disputed},
            {"pass_rate", orNull(outcomes.passRate())}};
}

/// A row for each of the first pairs: counts, and failure rates.
Json heatmapRows(const CoverageView& pairs)
{
    constexpr std::size_t mostPairs = 10;
    constexpr int mostTerms = 40;
    const std::vector<int>& sizes = pairs.grid().cells().sizes();
    std::vector kinds{HeatmapPicture::Shows::Totals, HeatmapPicture::Shows::Failures};
    if (pairs.observations().before)
        kinds.insert(kinds.begin(), HeatmapPicture::Shows::Before);
    const auto width = static_cast<int>(pageWidth / kinds.size());
    Json rows = Json::array();
    for (const Projection& projection : pairs.grid().cells().projections()) {
        const auto [across, down] = std::ranges::minmax(projection.features | std::views::reverse, {},
                                                        [&sizes](int feature) { return sizes[feature]; });
        if (rows.size() == mostPairs || sizes[down] > mostTerms)
            continue;
        const CoverageView::Slice slice{
            .down = across == down ? -1 : down, .across = across, .held = Values(sizes.size(), unknownValue)};
        const int height = 50 + (17 * (across == down ? 1 : sizes[down]));
        // It is drawn larger and shown smaller, so that the terms' names fit.
        const double zoom = 460.0 / width;
        rows.push_back(Json::array());
        for (const HeatmapPicture::Shows shows : kinds)
            rows.back().push_back(figureOf(
                HeatmapPicture{.view = pairs, .slice = slice, .shows = shows, .width = 460, .height = height + 30}
                    .svg(),
                width, static_cast<int>((height + 30) / zoom),
                pairs.glossary().features[down].name + " against " + pairs.glossary().features[across].name));
    }
    return rows;
}

} // namespace

Json coverageJson(const CoverageView& view, std::size_t mostMissing)
{
    const Observations& all = view.observations();
    Json json{{"k", view.settings().k},
              {"covered", view.covered()},
              {"feasible", view.grid().feasibleCount()},
              {"infeasible", view.grid().cells().size() - view.grid().feasibleCount()},
              {"quota", view.settings().quota},
              {"inputs", all.inputsIn(0, all.size())},
              {"before", nullptr},
              {"filling", nullptr},
              {"missing", Json::array()}};
    if (all.before) {
        json["before"] = outcomesJson(outcomesOf(all, 0, *all.before));
        json["before"]["covered"] = orNull(view.coveredBefore());
        json["filling"] = outcomesJson(outcomesOf(all, *all.before, all.size()));
    }
    for (const std::size_t cell : view.missing() | std::views::take(mostMissing))
        json["missing"].push_back(view.phraseOf(cell));
    return json;
}

Json coverageData(const Project& project, const Run& run, int threads)
{
    constexpr std::size_t mostMissing = 60;
    const Outcome<Json> outcome = attempt([&] {
        const CoverageView view(run.glossary(), observeRun(project, run), coverageSettingsFor(project, &run), threads,
                                {});
        CoverageSettings pairs = view.settings();
        pairs.k = std::min(static_cast<int>(view.grid().features().size()), 2);
        Json data = coverageJson(view, mostMissing);
        data["lines"] = std::vector(
            std::from_range, summaryOf(view) | std::views::transform([](const Message& line) { return line.text(); }));
        data["figures"] = pairs.k == view.settings().k
                              ? heatmapRows(view)
                              : heatmapRows(CoverageView(view.glossary(), view.observations(), pairs, threads, {}));
        data["growth"] = figureRows({view.growth(threads)}, 1, 170).front();
        return view.observations().size() == 0 ? Json() : data;
    });
    // A glossary with no features, or with too many cells, has no coverage to show.
    return std::holds_alternative<Json>(outcome) ? std::get<Json>(outcome) : Json();
}

} // namespace assay
