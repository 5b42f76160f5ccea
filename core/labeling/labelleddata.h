#pragma once

#include "data/dataset.h"
#include "labeling/labels.h"

namespace assay {

/// A data set as a project sees it: in one shape, followed by its variants, with the labels that it gives.
/// Any thread may call it.
class LabelledData {
public:
    /// With a `shape`, every image is resized to it. Without, all must be like the first. Series must be as wide
    /// as the first.
    LabelledData(DataSource source, const Glossary& glossary, std::optional<ImageShape> shape);

    const DataSource& source() const { return m_source; }
    const ImageShape& shape() const { return m_shape; }
    std::size_t size() const { return originalCount() * (1 + m_source.variants.size()); }
    /// Item `i` is the original `i % originalCount()`, or a variant of it.
    std::size_t originalCount() const { return m_dataset->size(); }
    Stimulus input(std::size_t item) const;
    Image image(std::size_t item) const { return pictureOf(input(item)); }
    std::string name(std::size_t item) const;
    std::string group(std::size_t item) const { return m_dataset->group(item % originalCount()); }
    std::string fingerprint() const;
    const Labels& given(std::size_t item) const { return m_given[item % originalCount()]; }

private:
    DataSource m_source;
    std::unique_ptr<Dataset> m_dataset;
    bool m_resizes;
    ImageShape m_shape;
    std::vector<Labels> m_given;
};

} // namespace assay
