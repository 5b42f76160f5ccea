#pragma once

#include "base/box.h"

#include <optional>
#include <span>
#include <vector>

namespace assay {

/// A demand on the subject's output.
struct Postcondition {
    enum class Kind { Label, Correct, Incorrect, Above, Below, All, Any, Same, Different, Detected, Missed };

    Kind kind = Kind::All;
    std::vector<bool> labels; ///< For Label, Detected and Missed: whether each class is allowed.
    int output = 0;           ///< For Above and Below: an index into the subject's output.
    /// For Detected and Missed it is the least confidence, and for Same and Different a multi-label model's threshold.
    double bound = 0;
    double overlap = 0;
    bool strict = false;
    /// For Correct and Incorrect: the label is the references' vote, even where the input has its own.
    bool byVote = false;
    std::vector<Postcondition> parts;

    bool needsTrueLabel() const;
    bool needsVote() const;
    bool needsOriginal() const;
};

Postcondition negated(Postcondition postcondition);

struct Judgement {
    bool holds;
    /// Negative on failure. For labels: the best allowed class's probability less the best other one's.
    double margin;
};

/// The scores themselves if they already are probabilities, or else their softmax.
std::vector<double> probabilities(std::span<const float> scores);
/// The class with the highest score; the first of equals.
int predictedLabel(std::span<const float> output);

/// What some postconditions compare an output with.
struct Counterpart {
    /// The output for the input that this one is a changed copy of.
    std::span<const float> original;
    /// The thing to detect.
    Box target;
};

/// `output` is finite, and the rest is given where the postcondition needs it.
Judgement judge(const Postcondition& postcondition, std::span<const float> output, std::optional<int> trueLabel,
                const Counterpart& counterpart = {});

} // namespace assay
