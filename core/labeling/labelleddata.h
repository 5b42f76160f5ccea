#pragma once

#include "data/dataset.h"
#include "labeling/labels.h"

namespace assay {

/// An input, or a grey stand-in for an image that cannot be read.
struct Loaded {
    Stimulus input;
    /// The file and the reason, for a stand-in.
    std::string problem;
    /// Where the file's image lies in the input.
    Box place{.right = 1, .bottom = 1};
};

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
    /// An input that cannot be read is an error.
    Stimulus input(std::size_t item) const;
    Loaded read(std::size_t item) const;
    Image image(std::size_t item) const { return pictureOf(read(item).input); }
    Image standIn() const { return {.shape = m_shape, .pixels = std::vector<std::uint8_t>(m_shape.size(), 128)}; }
    bool hasInputs() const { return m_dataset->hasInputs(); }
    std::optional<Scene> scene(std::size_t item) const { return m_dataset->scene(item % originalCount()); }
    std::string name(std::size_t item) const;
    std::string group(std::size_t item) const { return m_dataset->group(item % originalCount()); }
    std::string fingerprint() const;
    const Labels& given(std::size_t item) const { return m_given[item % originalCount()]; }

private:
    Stimulus fitted(Stimulus stimulus, std::size_t item) const;

    DataSource m_source;
    std::unique_ptr<Dataset> m_dataset;
    bool m_resizes;
    ImageShape m_shape;
    std::vector<Labels> m_given;
};

} // namespace assay
