#include "setup/newproject.h"

#include "base/text.h"
#include "campaign/expectedoutputs.h"
#include "campaign/wiring.h"
#include "data/files.h"
#include "language/tomltable.h"
#include "setup/firstrequirements.h"
#include "setup/idxfolder.h"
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
    if (!given.outputs.empty())
        return "outputs = " + tomlList(given.outputs);
    if (given.detector && named.empty())
        fail({given.model},
             "the file does not say how many classes the model has; name the classes, or give labelled data");
    if (given.detector)
        return std::format("detector = \"{}\"\nclasses = {}", detectorNames.at(std::to_underlying(*given.detector)),
                           tomlList(named));
    if (facts.config.multiLabel && !named.empty())
        return "labels = " + tomlList(named);
    if (const Names two = named.size() == 2 ? named : Names(std::from_range, facts.labels);
        facts.outputCount == 1 && two.size() == 2)
        return "classes = " + tomlList(two)
               + "\n# Its one number is taken as the logit of the second class.\nsigmoid = true";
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
    text += facts.config.bgr ? "channel_order = \"bgr\"\n" : "";
    text += given.expectedAccuracy ? std::format("expected_accuracy = {}\n", *given.expectedAccuracy) : "";
    text += given.expectedOutputs.empty()
                ? ""
                : "expected_outputs = " + tomlPath(given.folder, given.expectedOutputs) + "\n";
    text += facts.settingsText();
    for (const DataSource& source : given.data) {
        text += std::format("\n[[data]]\n# \"test\" if the model never saw it, \"train\" if it was trained on it, or "
                            "\"unknown\".\nrole = \"{}\"\n{} = {}\n",
                            nameOf(source.role), nameOf(facts.medium), tomlPath(given.folder, source.inputs.path));
        text += given.data.size() == 1
                    ? "name = " + tomlText(weakly_canonical(source.inputs.path).filename().string()) + "\n"
                    : "";
        text += source.labelled ? "" : "# Its labels are none of the model's classes.\nlabelled = false\n";
        text += source.labels ? "labels = " + tomlPath(given.folder, source.labels->path) + "\n" : "";
    }
    if (facts.medium == Medium::Texts
        || (images && std::max(facts.shape.width, facts.shape.height) > largestTrainedSide))
        text += std::format("\n[run]\nstrategy = \"{}\"\ntests = 200\n",
                            given.detector || !given.outputs.empty() ? "dataset" : "perturb");
    return text;
}

/// Folders such as "day" and "night" are not a model's thousand classes.
bool labelsAreClasses(const Ingredients& given, const InputFacts& facts)
{
    const Names& named = given.classes.empty() ? facts.classes : given.classes;
    const auto isClass = [&named](const std::string& label) {
        return toNumber(label) || std::ranges::contains(named, lowered(label), lowered);
    };
    return facts.labels.size() == (named.empty() ? facts.outputCount : named.size())
           || (named.empty() && facts.outputCount < 100) || std::ranges::any_of(facts.labels, isClass);
}

std::vector<Scaling> scalingsToTry(const Ingredients& given, const InputFacts& facts)
{
    if (const std::optional<Scaling> known = given.scaling ? given.scaling : facts.config.scaling)
        return {*known};
    if (facts.medium == Medium::Images)
        return usualScalings(facts.shape);
    return {{.divide = 1}};
}

double errorsOf(const ProjectDraft& draft)
{
    return (draft.wiring ? 1 - draft.wiring->balancedAccuracy : 0) + (draft.problem ? 1 : 0);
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

Glossary ProjectDraft::glossaryWith(const std::vector<Feature>& chosen) const
{
    return parseProject(project.folder, settingsText, glossaryTextOf(chosen, things, project.subject.medium)).glossary;
}

std::string ProjectDraft::requirementsWith(const std::vector<Feature>& chosen) const
{
    const Glossary glossary = glossaryWith(chosen);
    if (!glossary.outputs.detected.empty())
        return proposeDetections(glossary);
    std::string ofChanges = proposeRobustness(glossary);
    // Without labels, nothing says what is correct.
    if (!wiring && !project.data.empty() && !ofChanges.empty())
        return ofChanges;
    return proposeRequirements(glossary,
                               wiring.transform([](const Wiring& checked) { return checked.balancedAccuracy; }))
           + (ofChanges.empty() ? "" : "\n" + ofChanges);
}

ProjectDraft draftProject(const Ingredients& ingredients, int threads, const Job& job)
{
    requireNoProject(ingredients.folder);
    Ingredients given = ingredients;
    given.model = modelFileIn(given.model);
    given.data = withIdxCompanions(given.data);
    InputFacts facts = inspectInputs(given.model, given.data);
    given.detector = given.detector ? given.detector : facts.config.detector;
    if (given.detector && *given.detector < DetectorKind::Detr && !facts.config.scaling)
        facts.config.fitting = {.mode = Fitting::Mode::Letterbox, .filter = Fitting::Filter::Linear};
    if (!facts.labels.empty() && !labelsAreClasses(given, facts)) {
        facts.labels.clear();
        for (DataSource& source : given.data)
            source.labelled = false;
    }
    const std::string outputs = outputsLine(given, facts);
    // A later scaling must halve the errors: many models do about as well under several.
    std::optional<ProjectDraft> best;
    std::optional<Diagnostic> firstProblem;
    for (const Scaling& scaling : scalingsToTry(given, facts)) {
        ProjectDraft draft{.settingsText = settingsTextOf(given, outputs, facts, scaling), .scaling = scaling};
        try {
            draft.project = parseProject(given.folder, draft.settingsText, "");
            draft.wiring = measureWiring(draft.project, *openSubject(draft.project, facts.shape, "cpu"), facts.shape,
                                         threads, job);
            draft.problem = expectedOutputsProblem(draft.project, facts.shape, job);
        } catch (const Error& error) {
            firstProblem = firstProblem.value_or(error.diagnostic());
            continue;
        }
        if (!best || errorsOf(draft) < errorsOf(*best) / 2)
            best = std::move(draft);
        if (errorsOf(*best) <= 0.02)
            break;
    }
    if (!best)
        throw Error(*firstProblem);
    best->scalingKnown = given.scaling || facts.config.scaling || best->wiring || !given.expectedOutputs.empty();
    if (!best->problem && best->wiring)
        best->problem = wiringProblem(*best->wiring, best->project.subject);
    const ThingProposals things = proposeThings(best->project);
    best->things = things.entities;
    best->features = proposeFeatures(best->project, things, threads, job);
    return *best;
}

Project createProject(const ProjectDraft& draft, const std::vector<Feature>& features,
                      const std::string& requirementsText)
{
    const Project& project = draft.project;
    requireNoProject(project.folder);
    writeFiles({{project.glossaryFile(), glossaryTextOf(features, draft.things, project.subject.medium)},
                {project.requirementsFile(), requirementsText},
                {project.settingsFile(), draft.settingsText}});
    if (!exists(project.folder / ".gitignore"))
        writeFile(project.folder / ".gitignore", "runs/\n");
    return openProject(project.folder);
}

} // namespace assay
