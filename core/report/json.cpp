#include "report/json.h"

#include <ranges>

namespace assay {
namespace {

Json requirementJson(const RunRequirement& requirement, const RequirementResult& result)
{
    const Tally& tally = result.tally;
    const Likeness likeness = requirement.likeness.value_or(Likeness());
    return {{"id", requirement.id},
            {"sentence", requirement.sentence},
            {"logic", requirement.logic},
            {"rate", orNull(requirement.rate)},
            {"verdict", nameOf(result.ruling.verdict)},
            {"verdict_before_review", nameOf(result.beforeReview.verdict)},
            {"basis", nameOf(requirement.basis)},
            {"reason", result.ruling.reason.text()},
            {"interval", result.ruling.interval
                             ? Json::array({result.ruling.interval->low, result.ruling.interval->high})
                             : Json()},
            {"proposed", tally.proposed},
            {"valid", tally.valid},
            {"failed", tally.failed},
            {"disputed", tally.disputed},
            {"errors", tally.errors},
            {"invalid", tally.invalid},
            {"invalid_failed", tally.invalidFailed},
            {"accepted", tally.accepted},
            {"removed", tally.removed},
            {"exported", tally.exported},
            {"effective", tally.effectiveCount()},
            {"mildest",
             tally.mildest ? Json{{"change", tally.mildest->text()}, {"severity", tally.mildest->severity()}} : Json()},
            {"calls", tally.calls},
            {"first_failure", orNull(tally.firstFailure)},
            {"training_examples", orNull(requirement.trainingExamples)},
            {"match", orNull(result.match)},
            {"js_divergence", orNull(result.divergence)},
            {"kid", orNull(likeness.kid)},
            {"real_kid", orNull(likeness.realKid)},
            {"nearest_distance", orNull(likeness.nearest)},
            {"real_nearest_distance", orNull(likeness.realNearest)}};
}

Json referenceJson(const ReferenceRecord& reference)
{
    return {{"model", reference.name}, {"items", reference.items}, {"weight", reference.weight}};
}

Json classifiersJson(const Run& run)
{
    if (!run.classifiers)
        return nullptr;
    const Glossary glossary = run.glossary();
    Json features = Json::array();
    for (const auto& [name, accuracy, confirmed] :
         std::views::zip(learnedNames(glossary), run.classifiers->accuracy, run.classifiers->confirmedAccuracy))
        features.push_back({{"name", name}, {"accuracy", accuracy}, {"confirmed_accuracy", confirmed}});
    return {{"held_out_images", static_cast<int>(run.classifiers->imageCount)},
            {"real_rejected", run.classifiers->rejectedShare},
            {"features", features}};
}

} // namespace

Json agreementJson(const std::vector<Agreement>& agreements)
{
    Json all = Json::array();
    for (const auto& [feature, asked, agreed, unclear] : agreements)
        all.push_back({{"feature", feature}, {"asked", asked}, {"agreed", agreed}, {"unclear", unclear}});
    return all;
}

Json resultsJson(const Results& results)
{
    const Run& run = results.run;
    Json requirements = Json::array();
    for (const auto& [requirement, result] : std::views::zip(run.requirements, results.requirements))
        requirements.push_back(requirementJson(requirement, result));
    return {
        {"run", run.id},
        {"seconds", run.seconds},
        {"started", run.started},
        {"version", run.version},
        {"strategy", run.strategy},
        {"replay_of", orNull(run.replayOf)},
        {"tests", run.tests},
        {"seed", run.seed},
        {"device", run.device},
        {"model", run.modelName},
        {"simulations", run.system ? Json{{"count", run.simulations},
                                          {"seconds", run.simulationSeconds},
                                          {"strategy_seconds", run.strategySeconds}}
                                   : Json()},
        {"partial", !run.finished()},
        {"outdated", !results.changes.empty()},
        {"changes", results.changes},
        {"fingerprints", run.fingerprints},
        {"wiring", run.wiring ? Json{{"data", run.wiring->source},
                                     {"items", run.wiring->truths.size()},
                                     {"balanced_accuracy", run.wiring->balancedAccuracy}}
                              : Json()},
        {"duplicates", orNull(run.duplicates)},
        {"references", std::vector(std::from_range, run.references | std::views::transform(referenceJson))},
        {"source_problem", run.gaps && !run.gaps->problem.empty() ? Json(run.gaps->problem) : Json()},
        {"generator", run.fingerprints.contains("generator") ? Json(run.rendered ? "renderer" : "learned") : Json()},
        {"unreadable", results.unreadable},
        {"questioned", run.questioned.empty() ? Json() : Json(run.questioned)},
        {"agreement", agreementJson(run.agreements)},
        {"classifiers", classifiersJson(run)},
        {"requirements", requirements}};
}

std::string jsonText(const Json& json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace assay
