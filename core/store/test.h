#pragma once

#include "base/diagnostic.h"
#include "labeling/labels.h"

namespace assay {

// The numbers of these are stored.
enum class Status { Passed, Failed, Invalid, Disputed, Error };
/// Why an input is invalid.
enum class Flaw { None, Unmet, Unconfirmed, Unrealistic, Unlabelled };

/// An item of one of the project's data sets.
struct DataItem {
    std::string source;
    std::size_t index = 0;
    std::string name;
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
    std::string hash; ///< Of the input.
    std::optional<DataItem> item;
    /// A simulation's input, whose output is then the project's objectives; or a searched image's place in the search.
    Point point;
    /// Whether it was simulated for another requirement, or in an earlier run.
    bool borrowed = false;
    /// Whether the requirement's trigger never held on its trace.
    bool idle = false;
};

std::string nameOf(Status status);
Message describe(Flaw flaw);
/// The predicted class, or each number with its name.
std::string outputText(std::span<const float> output, const OutputNames& names);

} // namespace assay
