#pragma once

#include "analysis/coverage/settings.h"
#include "labeling/questioner.h"
#include "labeling/termclassifiers.h"
#include "language/requirement.h"
#include "store/systemsettings.h"
#include "store/test.h"

#include <map>

namespace assay {

/// Where a requirement's tests come from, which limits what they can show. The numbers are stored.
enum class Basis { Data, Generated, Search };

/// How generated images compare with the real ones that meet the same precondition.
struct Likeness {
    /// KID on the term classifier's features: generated against real, and real against real.
    std::optional<double> kid;
    std::optional<double> realKid;
    /// The median distance to the nearest training image: of generated images, and of held-out real ones.
    std::optional<double> nearest;
    std::optional<double> realNearest;
};

/// A box of scenarios in which fresh simulations confirmed that a requirement fails.
struct FailingBox {
    std::string sentence;
    int tests = 0;
    int failed = 0;
    Point low;
    Point high;
};

/// A requirement as it was when it ran.
struct RunRequirement {
    std::string id;
    std::string sentence;
    std::string logic;
    std::string meaning; ///< A hash that rewording, renaming and a new rate do not change.
    std::optional<double> rate;
    bool draft = false;
    Basis basis = Basis::Generated;
    /// For tests from data: whether it has the role `test`, and whether it has more such items than were tested.
    bool fieldData = false;
    bool moreData = false;
    /// For generated tests: how many training images meet the precondition, and the adapter's file, if it had one.
    std::optional<int> trainingExamples;
    std::string adapter;
    /// The share of those images that has each value of each feature; empty for a feature that the precondition names.
    std::vector<std::vector<double>> expectedShares;
    std::optional<Likeness> likeness;
    /// On a system: the position of its space, and what `explain` found.
    std::size_t space = 0;
    std::vector<FailingBox> boxes;
    bool stoppedAtFailure = false;
    /// Whether it got all the tests that it could.
    bool finished = false;

    bool demandsTheSameAs(const RunRequirement& other) const { return meaning == other.meaning && rate == other.rate; }
};

RunRequirement recordOf(const Requirement& requirement, const Glossary& glossary);

/// The subject's answers on labelled data.
struct Wiring {
    std::string source;
    double balancedAccuracy = 0;
    std::vector<int> truths;
    std::vector<int> answers;
};

/// A reference that voted. Its weight is its accuracy on so many labelled items, or 1 if there were none.
struct ReferenceRecord {
    std::string name;
    std::string fingerprint;
    int items = 0;
    double weight = 1;
};

/// What a run that fills gaps was asked for.
struct GapRecord {
    CoverageSettings coverage;
    /// It starts from that run's tests, or else from so many items of the data.
    std::optional<int> from;
    int items = 0;
    /// The cells to fill; empty for all.
    std::vector<Values> cells;
    /// Why its source gave out, if it did.
    std::string problem;
};

/// All that is stored of a run but its tests. It holds its own glossary, so it opens whatever the project has become.
struct Run {
    int id = 0;
    std::string started; ///< ISO 8601, UTC.
    std::string version;
    double seconds = 0;
    bool outOfTime = false; ///< Whether --time ended it.

    std::string strategy;
    std::optional<int> replayOf;
    /// The hash of the frozen suite that it is a copy of, if it is one.
    std::string suite;
    int tests = 0;
    std::uint64_t seed = 0;
    std::string device;
    std::string precision; ///< Of Assay's own networks.
    /// As given with --model and --requirements, made absolute; empty for the project's own.
    std::string modelOverride;
    std::string requirementsOverride;
    std::string modelName;
    /// All that decides the tests, by name: the model's hash, its scaling, the glossary, weights and data.
    std::map<std::string, std::string> fingerprints;

    std::string glossaryText;
    OutputNames outputs;
    ImageShape shape;
    std::optional<System> system;
    Goal goal = Goal::Region;
    int batch = 0;
    std::string variant;
    /// Whether the renderer made its images, in place of the generator.
    bool rendered = false;
    /// The simulations that the cache did not spare, their summed time, and that of the strategies.
    int simulations = 0;
    double simulationSeconds = 0;
    double strategySeconds = 0;
    std::optional<Wiring> wiring;
    std::optional<TermClassifiers::Record> classifiers;
    /// The vision-language model that was asked, if one was, and how it did on given labels.
    std::string questioned;
    std::vector<Agreement> agreements;
    std::vector<ReferenceRecord> references;
    std::optional<GapRecord> gaps;
    /// How many of the data's images are in the training data too.
    std::optional<int> duplicates;
    std::vector<RunRequirement> requirements;

    bool finished() const;
    Glossary glossary() const;
    const Space& spaceOf(int requirement) const { return system->spaces[requirements[requirement].space]; }
    /// What the subject gave, in a few words. A trace without objectives is told by its margin.
    std::string outputOf(const Test& test) const;
};

std::string nameOf(Basis basis);
std::string toJson(const Run& run);
Run runFromJson(std::string_view text);

} // namespace assay
