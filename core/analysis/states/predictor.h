#pragma once

#include "analysis/states/signs.h"
#include "stats/decisiontree.h"

namespace assay {

/// What was learned of a model's errors.
struct ErrorPredictor {
    /// Over the signs. Its hits are errors.
    TreeNode tree;
    /// From a walk's summary to each true class's log-probability.
    LinearModel secondOpinion;
    /// From the clues, less their means, to the log-odds of an error.
    LinearModel blend;
    std::vector<float> clueMeans;
};

/// An input's chances of being labelled wrong.
struct Risk {
    enum class Cause { None, OtherClass, Unsure, WeakSupport, RareEnding, NewGround, FarEnding };

    double best = 0;
    double tree = 0;
    /// One less the probability that the model gives its own label.
    double doubt = 0;
    /// What raises `best` most, and the class that the states point to.
    Cause cause = Cause::None;
    int likelyLabel = 0;
    Signs signs{};

    Message reason(const std::vector<std::string>& classes) const;
};

/// Scores walks. The machine and the predictor must outlive it, and any thread may call it.
class RiskScorer {
public:
    RiskScorer(const StateMachine& machine, const ErrorPredictor& predictor);

    Risk operator()(const Walk& walk) const;

private:
    const ErrorPredictor& m_predictor;
    SignReader m_signs;
    Affine m_secondOpinion;
};

struct Example {
    Walk walk;
    int truth;
    /// Examples that come from one source are in the same half.
    bool inSecondHalf;
};

ErrorPredictor fitPredictor(const StateMachine& machine, std::span<const Example> examples);

/// A node of the tree, in words. They come in reading order.
struct Rule {
    int depth;
    Message condition;
    const TreeNode* node;
};

std::vector<Rule> rulesOf(const TreeNode& tree);
/// The conditions that lead to the signs' leaf, such as "FSSR < 0.5 and NT >= 1".
std::string ruleText(const TreeNode& tree, const Signs& signs);

} // namespace assay
