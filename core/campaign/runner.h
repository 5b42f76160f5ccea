#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

/// What is left empty comes from the project, or from the run that is resumed or replayed.
struct RunOptions {
    std::filesystem::path model;
    std::filesystem::path requirements;
    std::vector<std::string> only;
    std::string strategy;
    std::optional<int> tests;
    std::optional<std::uint64_t> seed;
    double seconds = INFINITY;
    /// Whether the renderer is to make the images, in place of the generator.
    std::optional<bool> rendered;
    /// For a system. With `fresh`, nothing is taken from the cache of traces.
    std::optional<Goal> goal;
    std::optional<int> batch;
    std::string variant;
    bool fresh = false;
    /// For filling gaps: the run to start from, and the cells if not all.
    CoverageOptions coverage;
    std::optional<int> from;
    std::vector<Values> cells;
    Machine machine;
};

/// Each of these checks the wiring, tests and stores. Once testing has begun, stopping the job gives a partial run.
Run startRun(const Project& project, const RunOptions& options, const Job& job);
/// Goes on with a run (the newest, if no id is given), and refuses if anything that decides its tests has changed.
Run resumeRun(const Project& project, std::optional<int> id, const RunOptions& options, const Job& job);
/// Puts a run's inputs to the present model, or to `options.model`, as a new run.
Run replayRun(const Project& project, std::optional<int> id, const RunOptions& options, const Job& job);

/// The requirements of a file, or of the project, that have these ids; all, if there are no ids.
std::vector<Requirement> chosenRequirements(const Project& project, const std::filesystem::path& file,
                                            const std::vector<std::string>& ids);
/// Where several files are missing, it names them all at once. A single one is left to whatever opens it.
void requireSupplies(const Project& project);
void requireStrategy(const Project& project, const std::string& name);
/// The project with the run's own glossary. Other classes or outputs than the run's are an error.
Project asSeenBy(const Run& run, Project project);
/// The run's requirements, read from its own sentences with its own glossary.
std::vector<Requirement> requirementsOf(const Run& run, const Glossary& glossary);

} // namespace assay
