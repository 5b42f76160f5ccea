#pragma once

#include "base/floatarray.h"
#include "language/glossary.h"
#include "neural/samples.h"

#include <span>

namespace assay {

/// The kinds of thing that the training images hold: each combination of an entity's terms that occurs, such as a near
/// vehicle in the same lane. A network sees an image as a row: its values, then whether each kind is there.
class Kinds {
public:
    Kinds() = default;
    explicit Kinds(std::span<const Facts> images);
    /// As `addTo` left them.
    explicit Kinds(const Weights& weights);
    void addTo(Weights& weights) const;

    const std::vector<Facts::Instance>& all() const { return m_kinds; }
    Values rowOf(const Facts& facts) const;
    Facts factsOf(const Values& row) const;

    /// The chosen features of each row, and all kinds, as a network takes them.
    neural::Terms termsOf(std::span<const Values> rows, const Glossary& glossary,
                          const std::vector<int>& features) const;

private:
    std::vector<Facts::Instance> m_kinds;
};

} // namespace assay
