#include "store/statestudy.h"

#include "data/files.h"
#include "data/json.h"
#include "store/optionaljson.h"

namespace assay {

// These names are the stored format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WeightReading, pooling, cellActivation, headActivation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LinearModel, weights, bias)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Regions, mean, scale, grid, centres, radii)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(State, visits, time, finals, outcomes, members)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StateMachine, abstraction, classes, regions, states, transitions, inertia)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Quality, purity, richness, scale)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SizeTrial, abstraction, states, quality)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CloudPoint, place, state)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attainment, reached, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Relevance, inputs, accuracy, distance, pValue)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TreeNode, rows, hits, attribute, value, children)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ErrorPredictor, tree, secondOpinion, blend, clueMeans)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roc, falseRates, trueRates, area)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeldOutScores, inputs, errors, tree, confidence, best)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TransformationTrial, sources, copies, accuracy, plainCoverage, transformedCoverage,
                                   relevance, predictor, transformedScores, plainScores)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StateStudy, modelName, description, reading, dataName, dataFingerprints, inputs,
                                   machine, exponent, extractionSeconds, sizes, cloud, trial)

namespace {

constexpr int formatVersion = 1;

std::string textOf(const nlohmann::json& json)
{
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

std::optional<Message> StateStudy::predictorObstacle() const
{
    if (predictor() != nullptr)
        return std::nullopt;
    if (!trial)
        return Message("there is no error predictor: it needs labelled test data, and an extraction without --quick");
    return Message("there is no error predictor: the test data gave too few errors, or has too few groups to hold some "
                   "out; add data, or widen [transformations] in assay.toml");
}

std::filesystem::path stateStudyFile(const Project& project)
{
    const SubjectSettings& subject = project.subject;
    const std::string key = std::format("{} {} {} {}", fingerprintOf(subject), subject.scalingText(),
                                        subject.outputs.classes, project.shape ? project.shape->text() : "");
    return project.statesFolder() / (sha256(key).substr(0, 16) + ".machine");
}

void saveStateStudy(const Project& project, const StateStudy& study)
{
    const std::string body = textOf(study);
    writeFile(stateStudyFile(project),
              std::format(R"({{"format":{},"sha256":"{}","study":{}}})", formatVersion, sha256(body), body));
}

std::optional<StateStudy> findStateStudy(const Project& project)
{
    if (!exists(project.statesFolder()) || project.subject.name().empty())
        return std::nullopt;
    const std::filesystem::path file = stateStudyFile(project);
    if (!exists(file))
        return std::nullopt;
    try {
        const auto json = jsonOrNull(readFile(file));
        if (json.at("format") > formatVersion)
            fail({file}, "this state machine was made by a newer version of Assay");
        if (json.at("sha256") == sha256(textOf(json.at("study"))))
            return json.at("study").get<StateStudy>();
    } catch (const nlohmann::json::exception&) { // NOLINT(bugprone-empty-catch): it is reported below.
    }
    fail({file}, "this state machine is truncated or damaged; 'assay states' makes a new one");
}

StateStudy readStateStudy(const Project& project)
{
    std::optional<StateStudy> study = findStateStudy(project);
    if (!study)
        fail({project.folder}, "there is no state machine for this model as it is now; 'assay states' makes one");
    return std::move(*study);
}

std::vector<DataSource> extractionData(const Project& project)
{
    return project.trainingData().empty() ? project.data : project.trainingData();
}

} // namespace assay
