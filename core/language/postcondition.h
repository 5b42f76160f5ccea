#pragma once

#include <optional>
#include <span>
#include <vector>

namespace assay {

/// A demand on the subject's output.
struct Postcondition {
    enum class Kind { Label, Correct, Incorrect, Above, Below, All, Any };

    Kind kind = Kind::All;
    std::vector<bool> labels; ///< For Label: whether each class is allowed.
    int output = 0;           ///< For Above and Below: an index into the subject's output.
    double bound = 0;
    bool strict = false;
    /// For Correct and Incorrect: the label is the references' vote, even where the input has its own.
    bool byVote = false;
    std::vector<Postcondition> parts;

    bool needsTrueLabel() const;
    bool needsVote() const;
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

/// `output` is finite, and `trueLabel` is given where the postcondition needs it.
Judgement judge(const Postcondition& postcondition, std::span<const float> output, std::optional<int> trueLabel);

} // namespace assay
