#pragma once

#include "base/diagnostic.h"
#include "labeling/labels.h"

namespace assay {

// The numbers of these are stored.
enum class Status { Passed, Failed, Invalid, Disputed, Error };
/// Why an input is invalid.
enum class Flaw { None, Unmet, Unconfirmed, Unrealistic, Unlabelled, Unreadable, Unchanged, OriginalFails };

/// An item of one of the project's data sets.
struct DataItem {
    std::string source;
    std::size_t index = 0;
    std::string name;
    /// Tests of one group are not independent. Empty for an item that stands alone.
    std::string group;
};

/// One input, put to the subject for one requirement.
struct Test {
    int requirement = 0; ///< Its position in the run.
    int index = 0;
    Status status = Status::Invalid;
    Flaw flaw = Flaw::None;
    std::string error;
    /// The subject's output; empty after an error.
    std::vector<float> output;
    /// Negative on failure. An invalid test has one too, where the postcondition could be judged.
    std::optional<double> margin;
    /// Whether the postcondition was judged and did not hold, whatever the input's validity.
    bool breaks = false;
    Labels labels;
    /// Of the input. For a changed copy of a data item, or one thing in it, that of the item, a colon and more.
    std::string hash;
    std::optional<DataItem> item;
    /// A simulation's input, whose output is then the project's objectives; a searched image's place in the search;
    /// or the recipe of a data item's changed copy.
    Point point;
    /// Whether it was simulated for another requirement, or in an earlier run.
    bool borrowed = false;
    /// Whether the requirement's trigger never held on its trace.
    bool idle = false;
    /// For a changed copy, the subject's output for the original.
    std::vector<float> originalOutput;
    /// Whether its input had been exported for retraining.
    bool exported = false;

    bool isChanged() const { return item && !point.empty(); }
    std::string originalHash() const { return hash.substr(0, hash.find(':')); }
    Counterpart counterpart() const
    {
        return {originalOutput, labels.target ? labels.target->box.value_or(Box()) : Box()};
    }
};

std::string nameOf(Status status);
Message describe(Flaw flaw);
/// The predicted class or labels, each number with its name, or the count of confident boxes.
std::string outputText(std::span<const float> output, const OutputNames& names);

/// The same; for a changed copy with another output, such as "cat → dog".
std::string changeOfOutput(const Test& test, const OutputNames& names);
/// With a frame around the thing to detect, if there is one.
Image withTarget(Image picture, const Labels& labels);

} // namespace assay
