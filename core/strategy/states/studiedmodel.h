#pragma once

#include "store/statestudy.h"

namespace assay {

/// A study with its model opened. Any thread may call it.
class StudiedModel {
public:
    /// The import is checked on the probes.
    StudiedModel(const Project& project, std::shared_ptr<const StateStudy> study, std::span<const Stimulus> probes)
        : m_study(std::move(study)), m_model(subjectOf(project, *m_study), probes), m_walker(m_model, m_study->machine)
    {
        if (const ErrorPredictor* predictor = m_study->predictor())
            m_scorer.emplace(m_study->machine, *predictor);
    }
    StudiedModel(const StudiedModel&) = delete;
    StudiedModel& operator=(const StudiedModel&) = delete;

    const StateMachine& machine() const { return m_study->machine; }
    const Walker& walker() const { return m_walker; }
    /// Empty without a predictor.
    std::optional<Risk> riskOf(const Walk& walk) const
    {
        return m_scorer.transform([&walk](const RiskScorer& scorer) { return scorer(walk); });
    }

private:
    static SubjectSettings subjectOf(const Project& project, const StateStudy& study)
    {
        SubjectSettings subject = project.subject;
        subject.reading = study.reading;
        return subject;
    }

    std::shared_ptr<const StateStudy> m_study;
    RecurrentModel m_model;
    Walker m_walker;
    std::optional<RiskScorer> m_scorer;
};

} // namespace assay
