#pragma once

#include "labeling/changes/changes.h"
#include "strategy/dataset.h"

namespace assay {

/// The severities that one change may have in a test.
struct Latitude {
    int change;
    /// Each band's two ends, rising.
    std::vector<std::pair<double, double>> bands;
};

/// Makes changed copies of the data items that meet a precondition. The project must outlive it.
class Perturber {
public:
    Perturber(const Project& project, std::shared_ptr<const DataPool> pool, Selection sources,
              const Requirement& requirement);

    std::size_t sourceCount() const { return m_sources.items.size(); }
    /// The changes that the precondition asks for; or, if it asks for none, one of the others.
    std::vector<Latitude> drawChanges(Random& random) const;
    ChangeRecipe drawRecipe(Random& random) const;
    /// The sources take turns.
    Proposal copyOf(std::size_t number, const ChangeRecipe& recipe) const;

private:
    const Project& m_project;
    std::shared_ptr<const DataPool> m_pool;
    Selection m_sources;
    Condition m_precondition;
    bool m_keepsPlaces;
};

/// Whether a requirement is about changed inputs: it names a change, or compares with the original.
bool isAboutChanges(const Requirement& requirement, const Glossary& glossary);
/// What the condition asks of an original.
Condition withoutChanges(const Condition& condition, const Glossary& glossary);

} // namespace assay
