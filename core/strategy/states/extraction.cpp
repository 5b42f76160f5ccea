#include "strategy/states/extraction.h"

#include "base/stopwatch.h"
#include "base/text.h"
#include "store/projectsubject.h"

#include <ranges>

namespace assay {
namespace {

std::shared_ptr<const DataPool> poolOf(const Project& project)
{
    if (project.isSystem())
        fail({project.settingsFile()},
             "a state machine is extracted from a recurrent model, and this project tests a system");
    if (project.data.empty())
        fail({project.settingsFile()}, "a state machine is extracted from data; add a [[data]] table");
    // Their own labels play no part.
    return std::make_shared<const DataPool>(extractionData(project), Glossary(), project.shape);
}

} // namespace

Inputs extractionInputs(const Project& project)
{
    const std::shared_ptr<const DataPool> pool = poolOf(project);
    return inputsOf(pool, pool->originals());
}

Extraction::Extraction(const Project& project)
    : m_pool(poolOf(project)), m_inputs(inputsOf(m_pool, m_pool->originals())), m_subject(settledSubject(project)),
      m_model(m_subject, m_inputs.probes())
{
}

StateStudy Extraction::extract(const StateSettings& settings, bool withViews, const Effort& effort) const
{
    const auto sources = m_pool->sets() | std::views::transform(&LabelledData::source);
    StateStudy study{
        .modelName = m_subject.name(),
        .description = m_model.description().text(),
        .reading = m_subject.reading,
        .dataName = join(sources | std::views::transform(&DataSource::name), ", "),
        .dataFingerprints = {std::from_range, m_pool->sets() | std::views::transform(&LabelledData::fingerprint)},
        .inputs = m_inputs.count,
        .exponent = settings.exponent};
    const Stopwatch watch;
    Extractor extractor(m_model, m_inputs, settings, effort);
    study.machine = extractor.extract();
    study.extractionSeconds = watch.seconds();
    if (withViews) {
        study.sizes = extractor.sizeTrials();
        study.cloud = extractor.cloudOf(study.machine);
    }
    return study;
}

} // namespace assay
