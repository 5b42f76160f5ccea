#pragma once

#include "analysis/states/predictor.h"
#include "analysis/states/relevance.h"
#include "labeling/transformations.h"
#include "stats/statistics.h"

namespace assay {

/// Inputs with their true classes, and the groups that they come in.
struct LabelledInputs {
    Inputs inputs;
    std::vector<int> truths;
    std::vector<std::string> groups;
};

/// How well three scores find the errors among inputs of groups that nothing was fitted to.
struct HeldOutScores {
    int inputs = 0;
    int errors = 0;
    Roc tree;
    Roc confidence;
    Roc best;
};

/// What transformed copies of labelled data show of a machine.
struct TransformationTrial {
    int sources = 0;
    int copies = 0;
    /// On the copies.
    double accuracy = 0;
    Attainments plainCoverage;
    Attainments transformedCoverage;
    std::vector<Relevance> relevance;
    /// Empty where there are too few errors, or too few groups.
    std::optional<ErrorPredictor> predictor;
    std::optional<HeldOutScores> transformedScores;
    std::optional<HeldOutScores> plainScores;
};

TransformationTrial tryTransformations(const Walker& walker, const StateMachine& machine, const LabelledInputs& data,
                                       const Transformations& transformations, const Effort& effort);

} // namespace assay
