#include "labeling/datapool.h"

#include "base/parallel.h"

#include <algorithm>
#include <ranges>

namespace assay {

DataPool::DataPool(const std::vector<DataSource>& sources, const Glossary& glossary, std::optional<ImageShape> shape)
{
    for (const DataSource& source : sources) {
        const LabelledData& added = m_sets.emplace_back(source, glossary, shape);
        if (source.medium != Medium::Images && added.shape().width != m_sets.front().shape().width)
            fail({source.inputs.path}, "these series have %1 columns, and those of '%2' have %3", added.shape().width,
                 sources.front().name, m_sets.front().shape().width);
        if (source.medium == Medium::Images && added.shape() != m_sets.front().shape())
            fail({source.inputs.path},
                 "these images are %1, and those of '%2' are %3; [images] in assay.toml can resize them all",
                 added.shape().text(), sources.front().name, m_sets.front().shape().text());
    }
}

std::size_t DataPool::size() const
{
    return std::ranges::fold_left(m_sets | std::views::transform(&LabelledData::size), std::size_t{0}, std::plus());
}

DataPool::Place DataPool::place(std::size_t item) const
{
    auto set = m_sets.begin();
    for (; item >= set->size(); ++set)
        item -= set->size();
    return {.data = *set, .item = item};
}

const Labels& DataPool::given(std::size_t item) const
{
    const Place found = place(item);
    return found.data.given(found.item);
}

std::size_t DataPool::originalOf(std::size_t item) const
{
    const Place found = place(item);
    return item - found.item + (found.item % found.data.originalCount());
}

Items DataPool::all() const
{
    return std::views::iota(std::size_t{0}, size()) | std::ranges::to<Items>();
}

Items DataPool::originals() const
{
    Items items = all();
    std::erase_if(items, [this](std::size_t item) { return originalOf(item) != item; });
    return items;
}

Stimulus DataPool::input(std::size_t item) const
{
    const Place found = place(item);
    return found.data.input(found.item);
}

std::vector<Stimulus> DataPool::inputs(std::span<const std::size_t> items) const
{
    return {std::from_range, items | std::views::transform([this](std::size_t item) { return input(item); })};
}

std::vector<Image> DataPool::images(std::span<const std::size_t> items) const
{
    return {std::from_range, inputs(items) | std::views::transform(pictureOf)};
}

std::vector<Labels> DataPool::label(std::span<const std::size_t> items, const Labelers& labelers, int threads,
                                    const Job& job) const
{
    auto labels = items | std::views::transform([this](std::size_t item) { return given(item); })
                  | std::ranges::to<std::vector>();
    if (labelers.empty())
        return labels;
    forEachStretch(
        items.size(), threads, job, Message("Labelling the data"), [&](std::size_t first, std::size_t count) {
            applyLabelers(labelers, inputs(items.subspan(first, count)), std::span(labels).subspan(first, count));
        });
    for (Labels& ofItem : labels)
        ofItem.realistic = true;
    return labels;
}

} // namespace assay
