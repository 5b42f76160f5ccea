#include "report/statesjson.h"

#include <ranges>

namespace assay {
namespace {

Json qualityJson(int states, Abstraction abstraction, const Quality& quality, double exponent)
{
    return {{"states", states},
            {"method", nameOf(abstraction)},
            {"purity", quality.purity},
            {"richness", quality.richness},
            {"goodness", quality.goodness(exponent)},
            {"scale", quality.scale}};
}

Json aucJson(const std::optional<HeldOutScores>& scores)
{
    if (!scores)
        return {{"tree", nullptr}, {"confidence", nullptr}, {"best", nullptr}};
    return {{"tree", scores->tree.area},
            {"confidence", scores->confidence.area},
            {"best", scores->best.area},
            {"inputs", scores->inputs},
            {"errors", scores->errors}};
}

Json criteriaJson(const TransformationTrial& trial)
{
    Json criteria = Json::array();
    for (const auto& [position, relevance] : std::views::enumerate(trial.relevance)) {
        const bool tested = relevance.inputs > 0;
        criteria.push_back({{"name", nameOf(static_cast<Criterion>(position))},
                            {"plain", orNull(trial.plainCoverage[position].value())},
                            {"transformed", orNull(trial.transformedCoverage[position].value())},
                            {"targeted", relevance.inputs},
                            {"accuracy", tested ? Json(relevance.accuracy) : Json()},
                            {"ks_distance", tested ? Json(relevance.distance) : Json()},
                            {"p_value", tested ? Json(relevance.pValue) : Json()}});
    }
    return criteria;
}

} // namespace

Json studyJson(const StateStudy& study)
{
    const StateMachine& machine = study.machine;
    const TransformationTrial trial = study.trial.value_or(TransformationTrial());
    Json json = qualityJson(machine.size(), machine.abstraction, machine.quality(), study.exponent);
    json.update({{"extraction_seconds", study.extractionSeconds},
                 {"auc", aucJson(trial.transformedScores)},
                 {"plain_auc", aucJson(trial.plainScores)},
                 {"model", study.modelName},
                 {"layers", study.description},
                 {"inputs", study.inputs},
                 {"exponent", study.exponent},
                 {"inertia", isGrid(machine.abstraction) ? Json() : Json(machine.inertia)},
                 {"transformed_accuracy", study.trial ? Json(trial.accuracy) : Json()},
                 {"criteria", criteriaJson(trial)},
                 {"importances", Json::object()},
                 {"sizes", Json::array()}});
    if (trial.predictor)
        for (const auto [sign, share] : std::views::enumerate(importances(trial.predictor->tree, signCount)))
            json["importances"][nameOf(static_cast<Sign>(sign))] = share;
    for (const SizeTrial& size : study.sizes)
        json["sizes"].push_back(qualityJson(size.states, size.abstraction, size.quality, study.exponent));
    return json;
}

Json measuresJson(const Attainments& measures)
{
    Json json;
    for (const auto& [criterion, measure] : std::views::enumerate(measures))
        json[nameOf(static_cast<Criterion>(criterion))] = orNull(measure.value());
    return json;
}

Json riskJson(int label, const Risk& risk, const StateStudy& study, const std::vector<std::string>& classes)
{
    return {{"label", classes.at(label)},
            {"risk", risk.best},
            {"reason", risk.reason(classes).text()},
            {"confidence", 1 - risk.doubt},
            {"tree_risk", risk.tree},
            {"rule", ruleText(study.predictor()->tree, risk.signs)}};
}

} // namespace assay
