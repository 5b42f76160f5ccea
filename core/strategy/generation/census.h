#pragma once

#include "language/glossary.h"
#include "neural/samples.h"

namespace assay {

/// How often each combination of terms occurs in the training data. It is stored with the flow, so that sampling
/// follows the data without having it.
class Census {
public:
    struct Cell {
        Values values;
        double count;
    };

    explicit Census(std::span<const Values> items);
    explicit Census(const Weights& flow);

    void addTo(Weights& flow) const;
    /// The part that meets the condition.
    Census meeting(const Condition& condition) const;

    const std::vector<Cell>& cells() const { return m_cells; }
    double total() const;
    double countOf(const Values& values) const;
    /// The share of each of a feature's values, among the items where it is known. Empty if there are none.
    std::vector<double> shares(int feature, const Glossary& glossary) const;

private:
    Census() = default;

    std::vector<Cell> m_cells; ///< Sorted by their values.
};

/// The chosen features of each item, as a network takes them.
neural::Terms termsOf(std::span<const Values> items, const Glossary& glossary, const std::vector<int>& features);
/// All features, as the flow takes them.
neural::Terms flowTermsOf(std::span<const Values> items, const Glossary& glossary);

} // namespace assay
