#include "campaign/runner.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "campaign/coverage/coverageview.h"
#include "campaign/expectedoutputs.h"
#include "campaign/fingerprints.h"
#include "campaign/imageloop.h"
#include "campaign/system/systemrun.h"
#include "campaign/wiring.h"
#include "neural/library.h"
#include "runtime/slurm.h"
#include "store/projectsubject.h"
#include "store/references.h"
#include "store/review.h"
#include "strategy/gaps/gaps.h"
#include "subject/remembering.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

namespace fs = std::filesystem;

std::string absoluteOrEmpty(const fs::path& path)
{
    return path.empty() ? "" : weakly_canonical(absolute(path)).string();
}

std::vector<Requirement> chosen(std::vector<Requirement> requirements, const std::vector<std::string>& ids,
                                const Location& origin)
{
    if (requirements.empty())
        fail(origin, "there are no requirements to test");
    for (const std::string& id : ids)
        if (!std::ranges::contains(requirements, id, &Requirement::id))
            fail(origin, "there is no requirement '%1'; the ids are %2", id,
                 join(requirements | std::views::transform(&Requirement::id) | std::views::take(20), ", "));
    std::erase_if(requirements, [&ids](const Requirement& requirement) {
        return !ids.empty() && !std::ranges::contains(ids, requirement.id);
    });
    return requirements;
}

void refuseChanges(const Run& stored, const Run& now)
{
    std::vector<std::string> changes;
    for (const auto& [name, value] : stored.fingerprints)
        if (!now.fingerprints.contains(name) || now.fingerprints.at(name) != value)
            changes.push_back(name);
    for (const auto& [name, same] : {std::pair("strategy", stored.strategy == now.strategy),
                                     {"seed", stored.seed == now.seed},
                                     {"goal", stored.goal == now.goal},
                                     {"batch", stored.batch == now.batch},
                                     {"variant", stored.variant == now.variant},
                                     {"device", stored.device == now.device}})
        if (!same)
            changes.emplace_back(name);
    for (const auto& [before, after] : std::views::zip(stored.requirements, now.requirements))
        if (!before.demandsTheSameAs(after) || before.adapter != after.adapter)
            changes.push_back(before.id);
    if (!changes.empty())
        fail({}, "run %1 cannot be resumed, as these have changed: %2", stored.id, join(changes, ", "));
}

void addReferences(const Brief& brief, Plan& plan, Run& run)
{
    const auto voted = std::ranges::find_if(brief.requirements, &Postcondition::needsVote, &Requirement::postcondition);
    if (voted != brief.requirements.end() && brief.project.references.empty())
        fail(voted->location, "%1 cannot be run: assay.toml has no [[reference]] tables", voted->id);
    if (brief.project.references.empty()
        || std::ranges::none_of(brief.requirements, &Postcondition::needsTrueLabel, &Requirement::postcondition))
        return;
    const auto references = std::make_shared<const References>(brief.project, run.shape, brief.machine, brief.job);
    run.references = references->records();
    for (const auto& [position, record] : std::views::enumerate(run.references))
        run.fingerprints[std::format("reference {}", position + 1)] = record.fingerprint;
    plan.labelers.push_back(references);
}

Testing prepareImageRun(const Brief& brief, Run& run)
{
    const Project& project = brief.project;
    if (!run.replayOf)
        requireSupplies(project);
    if (!project.subject.outputs.detected.empty()
        && !std::ranges::contains(std::array{"dataset", "perturb", "mildest"}, run.strategy))
        fail({}, "a detector needs the boxes of data; use the strategy 'dataset' or 'perturb'");
    const auto plan = std::make_shared<Plan>(makePlan(brief, run));
    if (!run.replayOf)
        addReferences(brief, *plan, run);
    // This opens the subject for itself, so it comes first: a cluster has places for only one set of workers.
    if (project.subject.checkWiring && !run.replayOf)
        if (const std::optional<Message> problem = expectedOutputsProblem(brief.placedProject(), run.shape, brief.job))
            throw Error({.location = {project.subject.model}, .message = *problem});
    std::unique_ptr<Subject> opened = openSubject(brief.placedProject(), run.shape, run.device);
    // Requirements share data items, and looking one up costs less than all but the tiniest models do.
    const bool repeats = !run.fingerprints.contains("generator")
                         && (run.shape.size() > 10'000 || project.subject.medium == Medium::Texts);
    const std::shared_ptr<const Subject> subject = repeats ? remembering(std::move(opened)) : std::move(opened);
    // A frozen suite may be all of the data that is here.
    if (!run.replayOf || project.missingFiles().empty())
        run.wiring = measureWiring(project, *subject, run.shape, brief.machine.threads, brief.job);
    if (run.wiring && project.subject.checkWiring)
        if (const std::optional<Message> problem = wiringProblem(*run.wiring, project.subject))
            throw Error({.location = {project.subject.model}, .message = *problem});
    return [&, plan, subject](RunStore& store, double seconds) {
        testImages(brief, *plan, *subject, store, run, seconds);
    };
}

Machine fitted(Machine machine, const Project& project)
{
    if (machine.slurm && slurmTasks() == 0)
        fail({}, "this is not inside a Slurm allocation; start Assay with salloc or sbatch");
    // Threads beyond the cores help only where they wait for others, and each takes memory.
    const bool waits = runsUserCode(project.subject) || !project.labeler.endpoint.url.empty();
    const int most = waits ? machine.threads : std::max(availableCores(), 8);
    machine.threads = std::min(machine.threads, machine.slurm ? slurmTasks() : most);
    return machine;
}

/// `run` has what the caller chose; the rest of it is filled in here.
Run execute(const Project& project, const std::vector<Requirement>& requirements, Run run, const Run* resumed,
            const RunOptions& options, const Job& job)
{
    const Stopwatch watch;
    neural::requireDevice(options.machine.device);
    if (!run.replayOf)
        requireStrategy(project, run.strategy);
    run.started = resumed != nullptr ? resumed->started : timestamp();
    run.version = ASSAY_VERSION;
    run.device = options.machine.device;
    run.modelName = project.subject.name();
    run.fingerprints = fingerprintsOf(project);
    run.glossaryText = project.glossaryText;
    run.outputs = project.subject.outputs;
    for (const Requirement& requirement : requirements)
        run.requirements.push_back(recordOf(requirement, project.glossary));
    const Machine machine = fitted(options.machine, project);
    const Brief brief{.project = project, .requirements = requirements, .machine = machine, .job = job};
    const Testing test = project.isSystem() ? prepareSystemRun(brief, run, options.fresh) : prepareImageRun(brief, run);
    if (resumed != nullptr)
        refuseChanges(*resumed, run);

    RunStore store(project.folder, RunStore::Access::Write);
    if (resumed != nullptr) {
        store.claim(run);
        store.update(run);
    } else {
        store.create(run);
    }
    test(store, options.seconds - watch.seconds());
    run.seconds += watch.seconds();
    store.update(run);
    return run;
}

} // namespace

std::vector<Requirement> chosenRequirements(const Project& project, const fs::path& file,
                                            const std::vector<std::string>& ids)
{
    const fs::path source = file.empty() ? project.requirementsFile() : file;
    return chosen(readRequirements(source, project.glossary), ids, {source});
}

void requireSupplies(const Project& project)
{
    const std::vector<fs::path> missing = project.missingFiles();
    if (missing.size() > 1 || !project.missingTaxonomy.empty())
        fail({project.settingsFile()}, "it names files that are not there: %1",
             join(missing | std::views::transform([](const fs::path& path) { return path.string(); }), ", "));
}

void requireStrategy(const Project& project, const std::string& name)
{
    if (!std::ranges::contains(strategyNames(project), name))
        fail({}, "there is no strategy '%1'; the strategies are %2", name, join(strategyNames(project), ", "));
}

Project asSeenBy(const Run& run, Project project)
{
    if (run.outputs.classes != project.subject.outputs.classes
        || run.outputs.detected != project.subject.outputs.detected
        || run.outputs.numbers != project.subject.outputs.numbers)
        fail({project.settingsFile()},
             "the classes or outputs have changed since run %1, so its tests cannot be judged", run.id);
    project.glossaryText = run.glossaryText;
    project.glossary = run.glossary();
    return project;
}

std::vector<Requirement> requirementsOf(const Run& run, const Glossary& glossary)
{
    std::string text;
    for (const RunRequirement& requirement : run.requirements)
        text += std::format("{}: {}\n", requirement.id, requirement.sentence);
    RequirementFile parsed = parseRequirements(text, std::format("run {}", run.id), glossary);
    if (!parsed.diagnostics.empty())
        throw Error(parsed.diagnostics.front());
    return std::move(parsed.requirements);
}

Run startRun(const Project& project, const RunOptions& options, const Job& job)
{
    std::vector<Requirement> requirements = chosenRequirements(project, options.requirements, options.only);
    Run run{.strategy = options.strategy.empty() ? defaultStrategy(project) : options.strategy,
            .tests = options.tests.value_or(project.tests),
            .seed = options.seed.value_or(0),
            .modelOverride = absoluteOrEmpty(options.model),
            .requirementsOverride = absoluteOrEmpty(options.requirements),
            .goal = options.goal.value_or(project.goal),
            .batch = options.batch.value_or(project.batch),
            .variant = options.variant,
            .rendered = options.rendered.value_or(false)};
    if (run.rendered && !usesGenerator(run.strategy, project))
        fail({}, "the strategy '%1' uses no generator", run.strategy);
    if (run.strategy == "gaps") {
        run.gaps = {.coverage = options.coverage.over(coverageSettingsFor(project, nullptr)),
                    .from = options.from,
                    .items = run.tests,
                    .cells = options.cells};
        requirements = withGapsRequirement(std::move(requirements), project.glossary);
    } else if (options.from || options.coverage.k || options.coverage.quota || !options.coverage.features.empty()) {
        fail({}, "--from, --k, --quota and --features are for the strategy 'gaps'");
    }
    return execute(withModel(project, options.model), requirements, run, nullptr, options, job);
}

Run resumeRun(const Project& project, std::optional<int> id, const RunOptions& options, const Job& job)
{
    const Run stored = RunStore(project.folder, RunStore::Access::Read).run(id);
    const Run run{.id = stored.id,
                  .seconds = stored.seconds,
                  .strategy = options.strategy.empty() ? stored.strategy : options.strategy,
                  .replayOf = stored.replayOf,
                  .tests = options.tests.value_or(stored.tests),
                  .seed = options.seed.value_or(stored.seed),
                  .modelOverride = options.model.empty() ? stored.modelOverride : absoluteOrEmpty(options.model),
                  .requirementsOverride = options.requirements.empty() ? stored.requirementsOverride
                                                                       : absoluteOrEmpty(options.requirements),
                  .goal = options.goal.value_or(stored.goal),
                  .batch = options.batch.value_or(stored.batch),
                  .variant = options.variant.empty() ? stored.variant : options.variant,
                  .rendered = options.rendered.value_or(stored.rendered),
                  .simulations = stored.simulations,
                  .simulationSeconds = stored.simulationSeconds,
                  .strategySeconds = stored.strategySeconds,
                  .gaps = stored.gaps};
    if (run.tests < stored.tests)
        fail({}, "run %1 was started with %2 tests a requirement; resuming can only add to that", stored.id,
             stored.tests);
    const auto ids = stored.requirements | std::views::transform(&RunRequirement::id) | std::ranges::to<std::vector>();
    if (!options.only.empty() && !std::ranges::is_permutation(options.only, ids))
        fail({}, "run %1 tests %2; resuming cannot change that", stored.id, join(ids, ", "));
    const Project seen = withModel(stored.replayOf ? asSeenBy(stored, project) : project, run.modelOverride);
    std::vector<Requirement> requirements = stored.replayOf ? requirementsOf(stored, seen.glossary)
                                                            : chosenRequirements(seen, run.requirementsOverride, {});
    if (stored.gaps && std::ranges::contains(ids, gapsRequirementId)) {
        std::erase_if(requirements, [&ids](const Requirement& each) { return !std::ranges::contains(ids, each.id); });
        requirements = withGapsRequirement(std::move(requirements), seen.glossary);
    }
    requirements = chosen(std::move(requirements), ids, {seen.requirementsFile()});
    std::ranges::sort(requirements, {},
                      [&ids](const Requirement& requirement) { return std::ranges::find(ids, requirement.id); });
    return execute(seen, requirements, run, &stored, options, job);
}

Run replayRun(const Project& project, std::optional<int> id, const RunOptions& options, const Job& job)
{
    const Run original = RunStore(project.folder, RunStore::Access::Read).run(id);
    const Project seen = withModel(asSeenBy(original, project), options.model);
    const Run run{.strategy = original.strategy,
                  .replayOf = original.id,
                  .tests = original.tests,
                  .seed = original.seed,
                  .precision = original.precision,
                  .modelOverride = absoluteOrEmpty(options.model),
                  .requirementsOverride = original.requirementsOverride,
                  .goal = original.goal,
                  .batch = original.batch,
                  .variant = original.variant,
                  .rendered = original.rendered,
                  .gaps = original.gaps};
    return execute(seen, chosen(requirementsOf(original, seen.glossary), options.only, {}), run, nullptr, options, job);
}

} // namespace assay
