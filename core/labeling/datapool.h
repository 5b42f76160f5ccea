#pragma once

#include "base/job.h"
#include "labeling/labelleddata.h"

namespace assay {

using Items = std::vector<std::size_t>;

/// Data sets of one shape, numbered as one. Any thread may call it.
class DataPool {
public:
    struct Place {
        const LabelledData& data;
        std::size_t item;
    };

    /// There must be at least one source.
    DataPool(const std::vector<DataSource>& sources, const Glossary& glossary, std::optional<ImageShape> shape);

    const ImageShape& shape() const { return m_sets.front().shape(); }
    const std::vector<LabelledData>& sets() const { return m_sets; }
    std::size_t size() const;
    Place place(std::size_t item) const;
    const Labels& given(std::size_t item) const;
    /// The item that this one is a variant of, or else itself.
    std::size_t originalOf(std::size_t item) const;
    Items all() const;
    Items originals() const;

    Stimulus input(std::size_t item) const;
    std::vector<Stimulus> inputs(std::span<const std::size_t> items) const;
    /// The inputs as people see them.
    std::vector<Image> images(std::span<const std::size_t> items) const;
    /// The given labels, filled in by each labeler in turn. The user's own data always counts as realistic.
    std::vector<Labels> label(std::span<const std::size_t> items, const Labelers& labelers, int threads,
                              const Job& job) const;

private:
    std::vector<LabelledData> m_sets;
};

} // namespace assay
