#include "campaign/fingerprints.h"

#include "base/job.h"
#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "language/logic.h"
#include "store/recordings.h"
#include "store/tracecache.h"
#include "store/weightfiles.h"
#include "strategy/gaps/gaps.h"
#include "strategy/generation/sampler.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace assay {
namespace {

/// A file that cannot be read any more has changed too.
std::string orNothing(const std::function<std::string()>& read)
{
    const Outcome<std::string> outcome = attempt(read);
    return std::holds_alternative<std::string>(outcome) ? std::get<std::string>(outcome) : "";
}

std::string definitionOf(const System& system)
{
    std::string text;
    for (const Space& space : system.spaces) {
        text += std::format("{} {} {} {}", layoutOf(space), space.constraints, space.requirements, space.isField);
        for (const Input& input : space.inputs)
            text += std::format(" {} {}", input.low, input.high);
    }
    for (const Objective& objective : system.objectives)
        text += std::format("\n{} {} {}", objective.expression, objective.maximise, objective.atEnd);
    return text;
}

void addChangedRequirements(const Run& run, const Project& project, std::vector<std::string>& changes)
{
    const std::filesystem::path file =
        run.requirementsOverride.empty() ? project.requirementsFile() : std::filesystem::path(run.requirementsOverride);
    std::map<std::string, RunRequirement> present;
    for (const Requirement& requirement :
         parseRequirements(orNothing([&file] { return readText(file); }), file, project.glossary).requirements)
        present[requirement.id] = recordOf(requirement, project.glossary);
    for (const RunRequirement& requirement : run.requirements)
        if ((present.contains(requirement.id) || !run.gaps || requirement.id != gapsRequirementId)
            && !present[requirement.id].demandsTheSameAs(requirement))
            changes.push_back(requirement.id);
}

} // namespace

Project withModel(Project project, const std::filesystem::path& model)
{
    if (!model.empty()) {
        project.subject.model = model;
        project.subject.command.clear();
        project.subject.simulator.clear();
        project.subject.expectedAccuracy.reset();
        project.subject.expectedOutputs.clear();
    }
    return project;
}

std::map<std::string, std::string> fingerprintsOf(const Project& project)
{
    const SubjectSettings& subject = project.subject;
    std::string definitions = meaningOf(project.glossary.background, project.glossary);
    for (const Feature& feature : project.glossary.features)
        definitions += "\n" + definitionOf(feature);
    if (const auto& [lexicon, classifier] = project.words; !lexicon.empty() || !classifier.empty())
        definitions += orNothing([&] { return fingerprintOf({.model = lexicon.empty() ? classifier : lexicon}); });
    const std::string model = orNothing([&subject] { return fingerprintOf(subject); });
    if (project.isSystem())
        return {{"model", model},
                {"outputs", join(project.glossary.system->outputs | std::views::transform(&Output::name), ", ")},
                {"space", sha256(definitionOf(*project.glossary.system))},
                {"glossary", sha256(definitions)}};
    std::map<std::string, std::string> all{
        {"model", model},
        {"outputs", sha256(join(subject.outputs.classes, "\n") + join(subject.outputs.numbers, "\n")
                           + join(subject.outputs.detected, "\n"))},
        {"glossary", sha256(definitions)}};
    if (!project.labeler.endpoint.url.empty())
        all["questions"] = sha256(questioningOf(project));
    if (subject.medium != Medium::Texts)
        all["scaling"] = subject.scalingText();
    if (subject.maxTokens)
        all["tokens"] = std::to_string(*subject.maxTokens);
    if (subject.medium == Medium::Images)
        all["image size"] = project.shape ? std::string(trimmed(project.shape->text() + " " + project.fitting.text()))
                                          : "as in the data";
    return all;
}

bool hasSubjectOf(const Run& run, const Project& project)
{
    const std::map<std::string, std::string> present = fingerprintsOf(withModel(project, run.modelOverride));
    return std::ranges::all_of(std::array{"model", "scaling", "outputs"}, [&](const char* name) {
        return !present.contains(name)
               || (run.fingerprints.contains(name) && present.at(name) == run.fingerprints.at(name));
    });
}

bool hasStatesFor(const Run& run, const Project& project)
{
    return !run.system && exists(project.statesFolder()) && hasSubjectOf(run, project);
}

bool hasGeneratorOf(const Run& run, const Project& project)
{
    if (!run.fingerprints.contains("generator"))
        return false;
    const std::string name = orNothing([&] { return nameOfGenerator(project, run.rendered); });
    return !name.empty() && run.fingerprints.at("generator").starts_with(name);
}

std::vector<std::string> changesSince(const Run& run, const Project& project)
{
    std::vector<std::string> changes;
    for (const auto& [name, value] : fingerprintsOf(withModel(project, run.modelOverride)))
        if (run.fingerprints.contains(name) && run.fingerprints.at(name) != value)
            changes.push_back(name);
    for (const auto& [name, value] : run.fingerprints) {
        const auto source =
            std::ranges::find(project.data, name, [](const DataSource& each) { return "data " + each.name; });
        if (name.starts_with("data ")
            && (source == project.data.end() || value != orNothing([&source] { return summaryOf(*source); })))
            changes.push_back(name);
    }
    if (run.fingerprints.contains("traces")
        && run.fingerprints.at("traces") != orNothing([&project] { return fingerprintOf(listRecordings(project)); }))
        changes.emplace_back("traces");
    addChangedRequirements(run, project, changes);
    return changes;
}

} // namespace assay
