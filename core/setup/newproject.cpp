#include "setup/newproject.h"

#include "base/text.h"
#include "campaign/wiring.h"
#include "data/files.h"
#include "language/tomltable.h"
#include "setup/medium.h"
#include "setup/proposals.h"
#include "store/projectsubject.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

/// Larger images take too long to train a generator on without a GPU.
constexpr int largestTrainedSide = 64;

Names classesFor(const std::set<std::string>& labels, std::size_t outputCount, const fs::path& model)
{
    const auto numbers =
        labels | std::views::transform([](const std::string& label) { return toNumber(label).value_or(-1); });
    const bool positions =
        std::ranges::all_of(numbers, [](double number) { return number >= 0 && number == std::floor(number); });
    const std::size_t highest = labels.empty() || !positions ? 0 : static_cast<std::size_t>(std::ranges::max(numbers));
    const std::size_t count = outputCount > 0 || labels.empty() ? outputCount : std::max(labels.size(), highest + 1);
    if (count == 0)
        fail({model}, "the file does not say how many classes the model has; name the classes, or give labelled data");
    if (positions && highest < count)
        return std::views::iota(std::size_t{0}, count)
               | std::views::transform([](std::size_t label) { return std::to_string(label); })
               | std::ranges::to<Names>();
    if (labels.size() != count)
        fail({model}, "the model gives %1 scores, and the data has %2 labels; name the classes in the model's order",
             count, labels.size());
    return {labels.begin(), labels.end()};
}

std::string outputsLine(const Ingredients& given, const InputFacts& facts)
{
    const Names& named = given.classes.empty() ? facts.classes : given.classes;
    if (given.classes.empty() && facts.outputCount == 1)
        return R"(outputs = ["output"])";
    const Names classes = named.empty() ? classesFor(facts.labels, facts.outputCount, given.model) : named;
    const bool numbered = std::ranges::equal(classes, std::views::iota(0, static_cast<int>(classes.size())), {}, {},
                                             [](int label) { return std::to_string(label); });
    return "classes = " + (numbered ? std::to_string(classes.size()) : tomlList(classes));
}

std::string settingsTextOf(const Ingredients& given, const std::string& outputs, const InputFacts& facts,
                           const Scaling& scaling)
{
    const bool images = facts.medium == Medium::Images;
    std::string text =
        std::format("format = 1\n\n[subject]\nmodel = {}\n{}\n", tomlPath(given.folder, given.model), outputs);
    if (facts.medium != Medium::Texts)
        text += std::format("# A value reaches the model as (value / divide - mean) / deviation.\ndivide = {}\nmean = "
                            "{}\ndeviation = {}\n",
                            scaling.divide, scaling.mean, scaling.deviation);
    text += facts.settingsText();
    for (const DataSource& source : given.data) {
        text += std::format("\n[[data]]\n# \"test\" if the model never saw it, \"train\" if it was trained on it, or "
                            "\"unknown\".\nrole = \"{}\"\n{} = {}\n",
                            nameOf(source.role), nameOf(facts.medium), tomlPath(given.folder, source.inputs.path));
        text += given.data.size() == 1
                    ? "name = " + tomlText(weakly_canonical(source.inputs.path).filename().string()) + "\n"
                    : "";
        text += source.labels ? "labels = " + tomlPath(given.folder, source.labels->path) + "\n" : "";
    }
    return text
           + (images && std::max(facts.shape.width, facts.shape.height) > largestTrainedSide
                  ? "\n[run]\nstrategy = \"dataset\"\n"
                  : "");
}

std::vector<Scaling> usualScalings(const InputFacts& facts)
{
    if (facts.medium != Medium::Images)
        return {{.divide = 1}};
    const Scaling standardised = facts.shape.channels == 3
                                     ? Scaling{.mean = {0.485, 0.456, 0.406}, .deviation = {0.229, 0.224, 0.225}}
                                     : Scaling{.mean = {0.1307}, .deviation = {0.3081}};
    return {{}, standardised, {.mean = {0.5}, .deviation = {0.5}}, {.divide = 1}};
}

} // namespace

void requireNoProject(const fs::path& folder)
{
    if (folder.empty() || (exists(folder) && !is_directory(folder)))
        fail({folder}, "a project needs a folder");
    const Project place{.folder = folder};
    for (const fs::path& file : {place.settingsFile(), place.glossaryFile(), place.requirementsFile()})
        if (exists(file))
            fail({file}, "this file is already there; name another folder for the new project");
}

std::string tomlPath(const fs::path& folder, const fs::path& file)
{
    const fs::path base = weakly_canonical(absolute(folder));
    const fs::path target = weakly_canonical(absolute(file).parent_path()) / file.filename();
    return tomlText(
        (*base.relative_path().begin() == *target.relative_path().begin() ? target.lexically_relative(base) : target)
            .string());
}

std::string Scaling::text() const
{
    return mean == std::vector{0.0} && deviation == std::vector{1.0}
               ? std::format("pixel / {}", divide)
               : std::format("(pixel / {} - {}) / {}", divide, mean, deviation);
}

Glossary ProjectDraft::glossaryWith(const std::vector<Feature>& chosen) const
{
    return parseProject(project.folder, settingsText, glossaryTextOf(chosen, project.subject.medium)).glossary;
}

std::string ProjectDraft::requirementsWith(const std::vector<Feature>& chosen) const
{
    return proposeRequirements(glossaryWith(chosen),
                               wiring.transform([](const Wiring& checked) { return checked.balancedAccuracy; }));
}

ProjectDraft draftProject(const Ingredients& ingredients, int threads, const Job& job)
{
    requireNoProject(ingredients.folder);
    const InputFacts facts = inspectInputs(ingredients.model, ingredients.data);
    const std::string outputs = outputsLine(ingredients, facts);

    // A later scaling must halve the errors: many models do about as well under several.
    std::optional<ProjectDraft> best;
    std::optional<Diagnostic> firstProblem;
    for (const Scaling& scaling : ingredients.scaling ? std::vector{*ingredients.scaling} : usualScalings(facts)) {
        ProjectDraft draft{.settingsText = settingsTextOf(ingredients, outputs, facts, scaling), .scaling = scaling};
        try {
            draft.project = parseProject(ingredients.folder, draft.settingsText, "");
            draft.wiring = measureWiring(draft.project, *openSubject(draft.project, facts.shape, "cpu"), facts.shape,
                                         threads, job);
        } catch (const Error& error) {
            firstProblem = firstProblem.value_or(error.diagnostic());
            continue;
        }
        if (!best || 1 - draft.wiring->balancedAccuracy < (1 - best->wiring->balancedAccuracy) / 2)
            best = std::move(draft);
        if (!best->wiring || best->wiring->balancedAccuracy >= 0.98)
            break;
    }
    if (!best)
        throw Error(*firstProblem);
    best->features = proposeFeatures(best->project, threads, job);
    return *best;
}

Project createProject(const ProjectDraft& draft, const std::vector<Feature>& features,
                      const std::string& requirementsText)
{
    const Project& project = draft.project;
    requireNoProject(project.folder);
    writeFiles({{project.glossaryFile(), glossaryTextOf(features, project.subject.medium)},
                {project.requirementsFile(), requirementsText},
                {project.settingsFile(), draft.settingsText}});
    return openProject(project.folder);
}

} // namespace assay
