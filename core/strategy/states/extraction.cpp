#include "strategy/states/extraction.h"

#include "base/stopwatch.h"
#include "base/text.h"
#include "store/projectsubject.h"

#include <ranges>

namespace assay {

Inputs extractionInputs(const Project& project)
{
    if (project.isSystem())
        fail({project.settingsFile()},
             "a state machine is extracted from a recurrent model, and this project tests a system");
    if (project.data.empty())
        fail({project.settingsFile()}, "a state machine is extracted from data; add a [[data]] table");
    // Their own labels play no part.
    const auto pool = std::make_shared<const DataPool>(extractionData(project), Glossary(), project.shape);
    return inputsOf(pool, pool->originals());
}

Extraction::Extraction(const Project& project)
    : m_project(project), m_inputs(extractionInputs(project)), m_subject(settledSubject(project)),
      m_model(m_subject, m_inputs.probes())
{
}

StateStudy Extraction::extract(const StateSettings& settings, bool withViews, const Effort& effort) const
{
    const std::vector<DataSource> sources = extractionData(m_project);
    StateStudy study{.modelName = m_subject.name(),
                     .description = m_model.description().text(),
                     .reading = m_subject.reading,
                     .dataName = join(sources | std::views::transform(&DataSource::name), ", "),
                     .dataFingerprint = fingerprintOf(sources),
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
