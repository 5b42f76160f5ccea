#pragma once

#include "analysis/states/extractor.h"
#include "labeling/datapool.h"
#include "store/statestudy.h"

namespace assay {

/// A project's recurrent model, with the data that its machine is extracted from.
class Extraction {
public:
    explicit Extraction(const Project& project);

    const RecurrentModel& model() const { return m_model; }
    /// With `withViews`, it has the cloud and the range of sizes too. It has no trial.
    StateStudy extract(const StateSettings& settings, bool withViews, const Effort& effort) const;

private:
    std::shared_ptr<const DataPool> m_pool;
    Inputs m_inputs;
    SubjectSettings m_subject;
    RecurrentModel m_model;
};

/// The items that a state's `members` count.
Inputs extractionInputs(const Project& project);

} // namespace assay
