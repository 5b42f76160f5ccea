#pragma once

#include "base/job.h"
#include "data/stimulus.h"
#include "language/glossary.h"
#include "runtime/network.h"
#include "subject/detector.h"
#include "subject/recurrent/reading.h"

#include <memory>
#include <span>

namespace assay {

enum class Layout { Nchw, Nhwc, Flat };

/// The [subject] table of assay.toml.
struct SubjectSettings {
    /// One of these three says what is under test. A command runs in `folder`.
    std::filesystem::path model;
    std::vector<std::string> command;
    std::string simulator;
    std::filesystem::path folder;
    /// What else a command's results depend on.
    std::vector<std::filesystem::path> depends;
    OutputNames outputs;
    Medium medium = Medium::Images;
    SoundSettings sound;
    WeightReading reading;
    /// A value reaches the model as (value / divide - mean) / deviation, with one mean or one a channel or column.
    double divide = 255;
    std::vector<double> mean{0};
    std::vector<double> deviation{1};
    bool bgr = false;
    std::optional<Layout> layout;
    /// Whether each number is a logit of its own: of a label, or of the second of two classes.
    bool sigmoid = false;
    std::optional<DetectorKind> detector;
    /// A text is cut to so many tokens, where that is fewer than the model takes.
    std::optional<int> maxTokens;
    /// A table of inputs with what the user's own pipeline made of them.
    std::filesystem::path expectedOutputs;
    /// The balanced accuracy that this very model is known to have.
    std::optional<double> expectedAccuracy;
    bool checkWiring = true;
    double timeoutSeconds = 60;
    int retries = 1;
    /// Whether it runs in tasks of the Slurm allocation. Only a run sets it.
    bool onSlurm = false;

    /// The file's name, the command or the simulator.
    std::string name() const;
    /// For its command. Without one, the caller names one of Assay's own workers.
    WorkerSettings workers() const;
    /// How many numbers the model gives for an input; 0 for a detector, which may give any.
    std::size_t outputCount() const;
    /// Turns those numbers into the subject's output. `shape` is that of the model's images.
    std::vector<float> outputFrom(std::span<const float> numbers, const ImageShape& shape) const;
    /// All that decides which numbers the model gets, and how bare weights are read.
    std::string scalingText() const;
};

/// What the subject made of one input: finite numbers, or else what went wrong.
struct Answer {
    std::vector<float> output;
    std::string error;
};

/// What is under test. Any thread may call it.
class Subject {
public:
    virtual ~Subject() = default;
    /// Stopping the job cancels it between calls of the model.
    virtual std::vector<Answer> answer(std::span<const Stimulus> inputs, const Job& job) const = 0;
};

/// Whether the subject is a program, which the window runs only with consent.
bool runsUserCode(const SubjectSettings& settings);
/// A hash of the model's file, or of a command with the code and models around it. docs/simulators.md says which.
std::string fingerprintOf(const SubjectSettings& settings);
/// What an ONNX file says of itself. Zero stands for what it leaves open; TorchScript leaves all of it open.
struct ModelFacts {
    ImageShape shape;
    std::size_t outputCount = 0;
};

/// `dataShape` fills in the extents that the model leaves free, where there is data.
ModelFacts inspectModel(const std::filesystem::path& model, std::optional<ImageShape> dataShape);
std::unique_ptr<Network> openNetwork(const SubjectSettings& settings, const std::string& device);
/// Opens the model, and refuses one that does not take such inputs or give the named outputs.
std::unique_ptr<Subject> openSubject(const SubjectSettings& settings, const ImageShape& shape,
                                     const std::string& device);

} // namespace assay
