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
    Loaded read(std::size_t item) const;
    std::vector<Stimulus> inputs(std::span<const std::size_t> items) const;
    /// The inputs as people see them, with stand-ins for those that cannot be read.
    std::vector<Image> images(std::span<const std::size_t> items) const;
    /// Those of the items that can be read, with their inputs.
    std::pair<Items, std::vector<Stimulus>> readable(std::span<const std::size_t> items) const;

    /// The given labels, filled in by each labeler in turn. The user's own data always counts as realistic.
    std::vector<Labels> label(std::span<const std::size_t> items, const Labelers& labelers, int threads,
                              const Job& job) const;

private:
    std::vector<LabelledData> m_sets;
};

/// How many inputs a thread should label between reports of progress.
std::size_t stretchFor(const Labelers& labelers);

/// Names the first few of the problems that `read` gave.
Message unreadableNews(const std::vector<std::string>& problems);

} // namespace assay
