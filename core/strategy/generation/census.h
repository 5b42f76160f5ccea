#pragma once

#include "labeling/kinds.h"

namespace assay {

/// How often each combination of terms occurs in the training data. It is stored with the flow, so that sampling
/// follows the data without having it.
class Census {
public:
    struct Cell {
        /// A row of `kinds()`.
        Values values;
        double count;
    };

    Census() = default;
    explicit Census(std::span<const Facts> items);
    explicit Census(const Weights& flow);

    void addTo(Weights& flow) const;
    /// The part that meets the condition.
    Census meeting(const Condition& condition) const;

    const std::vector<Cell>& cells() const { return m_cells; }
    const Kinds& kinds() const { return m_kinds; }
    /// All features and kinds of each row, as the flow takes them.
    neural::Terms flowTermsOf(std::span<const Values> rows, const Glossary& glossary) const;
    double total() const;
    double countOf(const Values& values) const;
    /// The share of each of a feature's values, among the items where it is known. Empty if there are none.
    std::vector<double> shares(int feature, const Glossary& glossary) const;

private:
    Kinds m_kinds;
    std::vector<Cell> m_cells; ///< Sorted by their values.
};

} // namespace assay
