#include "store/run.h"

#include "data/files.h"
#include "labeling/measures.h"
#include "language/glossaryreader.h"
#include "language/logic.h"
#include "store/optionaljson.h"

namespace assay {

// These names are the stored format. A field that an older run lacks gets its default.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ClassGroup, id, names, classes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(OutputNames, classes, numbers, ids, groups, threshold, detected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Agreement, feature, asked, agreed, unclear)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TermClassifiers::Record, accuracy, confirmedAccuracy, realismThreshold,
                                                rejectedShare, imageCount)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImageShape, width, height, channels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Likeness, kid, realKid, nearest, realNearest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Wiring, source, balancedAccuracy, truths, answers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Input, name, unit, kind, whole, low, high, categories, shape, points,
                                                until, resolution)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Space, name, horizon, step, inputs, constraints, isField, requirements)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Objective, name, expression, maximise, atEnd)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Actor, name, x, y, heading, length, width)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Output, name, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(System, outputs, spaces, objectives, actors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ReferenceRecord, name, fingerprint, items, weight)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CoverageSettings, k, quota, features)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GapRecord, coverage, from, items, cells, problem)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FailingBox, sentence, tests, failed, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RunRequirement, id, sentence, logic, meaning, rate, draft, basis,
                                                fieldData, moreData, trainingExamples, adapter, likeness,
                                                expectedShares, finished, space, boxes, stoppedAtFailure)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Run, started, version, seconds, outOfTime, strategy, replayOf, tests,
                                                seed, device, precision, modelOverride, requirementsOverride, modelName,
                                                fingerprints, glossaryText, outputs, shape, wiring, classifiers,
                                                duplicates, requirements, system, goal, batch, variant, simulations,
                                                simulationSeconds, strategySeconds, references, gaps, rendered,
                                                questioned, agreements, suite)

RunRequirement recordOf(const Requirement& requirement, const Glossary& glossary)
{
    return {.id = requirement.id,
            .sentence = requirement.sentence,
            .logic = logicOf(requirement, glossary),
            .meaning = sha256(meaningOf(requirement, glossary)).substr(0, 24),
            .rate = requirement.rate,
            .draft = requirement.draft};
}

bool Run::finished() const
{
    return std::ranges::all_of(requirements, &RunRequirement::finished);
}

Glossary Run::glossary() const
{
    return readGlossary(glossaryText, std::format("the glossary of run {}", id), outputs, measureNames(), system);
}

std::string Run::outputOf(const Test& test) const
{
    if (system && test.output.empty() && test.margin)
        return std::format("margin={:.6g}", *test.margin);
    return outputText(test.output, outputs);
}

std::string nameOf(Basis basis)
{
    return std::array{"data", "generated", "search"}.at(std::to_underlying(basis));
}

std::string toJson(const Run& run)
{
    return nlohmann::json(run).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Run runFromJson(std::string_view text)
{
    return nlohmann::json::parse(text).get<Run>();
}

} // namespace assay
