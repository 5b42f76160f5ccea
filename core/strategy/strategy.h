#pragma once

#include "base/job.h"
#include "store/projectlabelers.h"
#include "store/run.h"

namespace assay {

struct Proposal {
    Stimulus input;
    /// What is known before the labelers look.
    Labels labels;
    std::optional<DataItem> item;
    /// The class that a generator was asked for. An image that turns out as another is not trusted.
    std::optional<Value> intendedClass;
    /// What the strategy needs to see again in the test.
    Point point;
    /// For a changed copy of a data item.
    std::optional<Stimulus> original;

    Image picture() const { return pictureOf(input); }
};

/// Proposes the inputs for one requirement, and is told what happened.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// The inputs with these indices; fewer, once there are no more. Several threads may ask at once.
    virtual std::vector<Proposal> propose(int first, int count) const = 0;
    /// Batches start at multiples of it.
    virtual int batchSize() const { return 128; }
    /// Whether it runs out of inputs. The loop gives up on any other strategy that yields few valid tests.
    virtual bool finite() const { return false; }
    /// An adaptive strategy has observed all earlier tests before it is asked for more.
    virtual bool adaptive() const { return false; }
    /// Called in index order, also with the stored tests when a run is resumed.
    virtual void observe(const Test& /*test*/) {}
};

/// What strategies are made from. All of it must outlive them.
struct Brief {
    const Project& project;
    const std::vector<Requirement>& requirements;
    const Machine& machine;
    const Job& job;

    /// The project, with its subject set to run where the machine says.
    Project placedProject() const
    {
        Project placed = project;
        placed.subject.onSlurm = machine.slurm;
        return placed;
    }
};

struct Plan {
    /// What the strategies refer to, if anything.
    std::shared_ptr<const void> source;
    /// One for each requirement.
    std::vector<std::unique_ptr<Strategy>> strategies;
    /// What completes the proposals' labels.
    Labelers labelers;
};

/// The names that --strategy takes.
std::vector<std::string> strategyNames(const Project& project);
/// The project's choice; else `perturb` where the glossary has changes, `search` for a simulator, `sample` where there
/// is data to train on, and else `dataset`.
std::string defaultStrategy(const Project& project);
/// Whether the strategy's inputs come from a generator of images.
bool usesGenerator(const std::string& strategy, const Project& project);

/// Makes the strategies that the run names, and records in it where their inputs come from.
Plan makePlan(const Brief& brief, Run& run);

/// Records which term classifiers judged the run, if any did.
void recordLabelers(const ProjectLabelers& labelers, Run& run);

} // namespace assay
