#include "report/document.h"

#include "base/text.h"
#include "campaign/fingerprints.h"
#include "campaign/likeness.h"
#include "campaign/wiring.h"
#include "language/phrasing.h"
#include "report/colouredtext.h"
#include "report/coveragedocument.h"
#include "report/plots.h"
#include "report/searchdocument.h"
#include "report/statesdocument.h"
#include "report/svg.h"
#include "store/inputs.h"
#include "store/sources.h"
#include "store/textlabelers.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr std::size_t picturesInRow = 8;
constexpr std::size_t shownFailures = 4 * picturesInRow;
constexpr int pictureSide = 84;

/// The tests of one requirement that the report shows.
struct Exhibits {
    std::vector<Test> failures; ///< Those with the lowest margins.
    std::vector<Test> passes;
    std::vector<Test> disputed;
    std::map<std::string, int> errors;
    Json decisions = Json::array();
    std::vector<double> margins;

    void add(const Test& test, const Decision* decision)
    {
        if (test.status == Status::Invalid)
            return;
        if (decision != nullptr)
            decisions.push_back({{"test", test.index},
                                 {"input", test.hash.substr(0, 12)},
                                 {"decision", nameOf(decision->kind)},
                                 {"who", decision->who},
                                 {"when", decision->when},
                                 {"why", decision->why}});
        if (decision != nullptr && decision->kind == Decision::Kind::NotValid)
            return;
        if (test.margin)
            margins.push_back(plottedMargin(test));
        if (test.status == Status::Error)
            ++errors[test.error];
        if (test.status == Status::Passed && passes.size() < picturesInRow)
            passes.push_back(test);
        if (test.status == Status::Disputed && disputed.size() < picturesInRow)
            disputed.push_back(test);
        if (test.status == Status::Failed) {
            failures.insert(std::ranges::upper_bound(failures, test.margin, {}, &Test::margin), test);
            failures.resize(std::min(failures.size(), shownFailures));
        }
    }
};

std::string labelsText(const Labels& labels, const Glossary& glossary)
{
    Values values = labels.facts.values;
    for (auto [value, feature] : std::views::zip(values, glossary.features))
        value = feature.source == Feature::Source::Change && value == feature.band(0) ? unknownValue : value;
    std::vector parts{termsText(values, glossary)};
    for (const Facts::Instance& thing : labels.facts.instances)
        if (thing.present == Truth::True && !labels.target)
            parts.push_back(glossary.entities[thing.entity].name + " (" + termsText(thing.values, glossary) + ")");
    std::erase(parts, "");
    return join(parts, "; ");
}

Json stretchesJson(const std::vector<Stretch>& stretches)
{
    Json all = Json::array();
    for (const Stretch& stretch : stretches)
        all.push_back({{"text", stretch.text}, {"emotion", stretch.emotion}, {"colour", stretch.colour}});
    return all;
}

Json textRows(const std::vector<Test>& tests, const Glossary& glossary, const WordReader* words, StoredInputs& inputs)
{
    constexpr std::size_t mostTexts = 12;
    Json rows = Json::array();
    for (const Test& test : tests | std::views::take(mostTexts)) {
        const Outcome<Stimulus> read = attempt([&] { return inputs.input(test); });
        const auto* text = std::get_if<Text>(std::get_if<Stimulus>(&read));
        const auto nameOf = [&glossary](std::optional<int> label) {
            return label ? glossary.outputs.classes[*label] : "–";
        };
        rows.push_back(
            {{"test", test.index},
             {"stretches",
              stretchesJson(stretchesOf(text != nullptr ? text->content : "The data item is gone.", words, glossary))},
             {"output", changeOfOutput(test, glossary.outputs)},
             {"label", nameOf(test.labels.trueLabel)},
             {"vote", nameOf(test.labels.votedLabel)}});
    }
    return rows;
}

Json pictureRows(const std::vector<Test>& tests, const Glossary& glossary, StoredInputs& inputs)
{
    Json rows = Json::array();
    for (const auto row : tests | std::views::chunk(picturesInRow)) {
        rows.push_back(Json::array());
        for (const Test& test : row) {
            // The verdict stands even if the data has since moved.
            const Outcome<Image> read =
                attempt([&] { return withTarget(thumbnailOf(inputs.image(test), 2 * pictureSide), test.labels); });
            const Image* image = std::get_if<Image>(&read);
            const int longest = image != nullptr ? std::max(image->shape.width, image->shape.height) : 1;
            rows.back().push_back(
                {{"url", image != nullptr ? svg::dataUrl("png", encodePng(*image)) : ""},
                 {"width", image != nullptr ? pictureSide * image->shape.width / longest : 0},
                 {"height", image != nullptr ? pictureSide * image->shape.height / longest : 0},
                 {"output", changeOfOutput(test, glossary.outputs)},
                 {"test", test.index},
                 {"margin", std::format("{:.2f}", test.margin.value_or(0))},
                 {"terms", (test.item ? test.item->name + "; " : "") + labelsText(test.labels, glossary)}});
        }
    }
    return rows;
}

void addCounts(Json& entry, const RunRequirement& requirement, const RequirementResult& result)
{
    const Tally& tally = result.tally;
    entry["interval_plot"] =
        result.ruling.interval ? svg::dataUrl("svg+xml", intervalPlot(tally, *result.ruling.interval, requirement.rate))
                               : "";
    entry["invalid_failure_rate"] =
        tally.invalidJudged > 0 ? Json(static_cast<double>(tally.invalidFailed) / tally.invalidJudged) : Json();
    entry["flaws"] = Json::array();
    for (const auto& [flaw, count] : std::views::enumerate(tally.flaws))
        if (count > 0)
            entry["flaws"].push_back({{"count", count}, {"text", describe(static_cast<Flaw>(flaw)).text()}});
    entry["field_data"] = requirement.fieldData;
}

Json confusionJson(const Run& run)
{
    constexpr std::size_t mostClasses = 16;
    if (!run.wiring || run.outputs.classes.size() > mostClasses)
        return nullptr;
    return {{"classes", run.outputs.classes}, {"rows", confusionOf(*run.wiring, run.outputs.classes.size())}};
}

} // namespace

Json documentData(const Project& project, const ReportOptions& options)
{
    if (isOfStatesAlone(project, options))
        return {{"project", project.name()},
                {"run", nullptr},
                {"states", statesData(project, nullptr, options.withInputs, options.machine.threads)}};
    const Run run = RunStore(project.folder, RunStore::Access::Read).run(options.run);
    const Review review(project.folder);
    std::vector<Exhibits> exhibits(run.requirements.size());
    const Results results = readResults(
        project, run.id, [&](const Test& test) { exhibits[test.requirement].add(test, review.decisionOn(run, test)); });
    const Glossary glossary = run.glossary();
    StoredInputs inputs(project);
    const bool texts = project.subject.medium == Medium::Texts;
    const std::shared_ptr<const WordReader> words = openWordReader(project, glossary);
    Sources sources = readSources(project);

    Json data = resultsJson(results);
    data["project"] = project.name();
    data["confusion"] = confusionJson(run);
    data["legend"] = stretchesJson(legendOf(glossary));
    data["coverage"] = coverageData(project, run, options.machine.threads);
    data["with_inputs"] = options.withInputs;
    data["generated"] = run.fingerprints.contains("generator") && !run.gaps && !run.rendered;
    data["likeness_note"] =
        run.requirements.front().likeness
            ? ""
            : likenessObstacle(project, run).value_or(Message("the report was made without them")).text();
    data["cautions"] = results.cautions() | std::views::transform([](const Message& caution) { return caution.text(); })
                       | std::ranges::to<std::vector>();
    data["counts"] = Json::array();
    for (const Verdict verdict : {Verdict::Violated, Verdict::Inconclusive, Verdict::NotFalsified, Verdict::Holds})
        if (results.count(verdict) > 0)
            data["counts"].push_back({{"verdict", nameOf(verdict)}, {"count", results.count(verdict)}});
    for (std::size_t at = 0; at < exhibits.size(); ++at) {
        Json& entry = data["requirements"][at];

        addCounts(entry, run.requirements[at], results.requirements[at]);
        const Source& source = sources[run.requirements[at].id];
        entry["source"] = {{"text", source.text},
                           {"document", source.document},
                           {"note", source.reviewNote(run.requirements[at].id).value_or(Message("")).text()}};
        entry["decisions"] = exhibits[at].decisions;
        entry["error_counts"] = exhibits[at].errors;
        entry["margin_plot"] =
            exhibits[at].margins.empty() ? "" : svg::dataUrl("svg+xml", marginPlot(exhibits[at].margins));
        entry["shown"] = exhibits[at].failures.size();
        entry["galleries"] = Json::array();
        entry["search"] = entry["worst"] = nullptr;
        entry["texts"] = Json::array();
        for (const auto& [title, tests] :
             {std::pair("The worst failures", exhibits[at].failures),
              {"Some that the references dispute, which are no failures", exhibits[at].disputed}})
            if (options.withInputs && texts && !tests.empty())
                entry["texts"].push_back({{"title", title}, {"rows", textRows(tests, glossary, words.get(), inputs)}});
        if (options.withInputs && !run.system && !texts)
            entry["galleries"] = Json::array({pictureRows(exhibits[at].failures, glossary, inputs),
                                              pictureRows(exhibits[at].passes, glossary, inputs)});
    }
    data["states"] = hasStatesFor(run, project) ? statesData(withModel(project, run.modelOverride), &run,
                                                             options.withInputs, options.machine.threads)
                                                : Json();
    data["system"] = run.system.has_value();
    if (run.system)
        addSearchData(data["requirements"], project, run.id, options.withInputs);
    return data;
}

} // namespace assay
