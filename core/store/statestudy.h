#pragma once

#include "analysis/states/trial.h"
#include "store/project.h"

namespace assay {

/// A model's state machine, and all that was found with it. A project keeps the newest for each model.
struct StateStudy {
    std::string modelName;
    std::string description;
    /// How the model was read, if it is bare weights.
    WeightReading reading;
    /// The names and hashes of the data that the machine was extracted from.
    std::string dataName;
    std::vector<std::string> dataFingerprints;
    std::size_t inputs = 0;

    StateMachine machine;
    double exponent = 10;
    double extractionSeconds = 0;
    std::vector<SizeTrial> sizes;
    std::vector<CloudPoint> cloud;
    /// It needs labelled data.
    std::optional<TransformationTrial> trial;

    const ErrorPredictor* predictor() const { return trial && trial->predictor ? &*trial->predictor : nullptr; }
    /// Why there is no predictor, if there is none.
    std::optional<Message> predictorObstacle() const;
};

/// It depends on the model, on how inputs reach it and on its classes.
std::filesystem::path stateStudyFile(const Project& project);
void saveStateStudy(const Project& project, const StateStudy& study);
/// That of the project's model as it is now, if there is one.
std::optional<StateStudy> findStateStudy(const Project& project);
/// Says how to make one, if there is none.
StateStudy readStateStudy(const Project& project);

/// The sets that a machine is extracted from: those for training, or else all.
std::vector<DataSource> extractionData(const Project& project);

} // namespace assay
