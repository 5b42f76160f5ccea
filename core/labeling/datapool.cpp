#include "labeling/datapool.h"

#include "base/parallel.h"
#include "base/text.h"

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

Loaded DataPool::read(std::size_t item) const
{
    const Place found = place(item);
    return found.data.read(found.item);
}

std::pair<Items, std::vector<Stimulus>> DataPool::readable(std::span<const std::size_t> items) const
{
    std::pair<Items, std::vector<Stimulus>> found;
    for (const std::size_t item : items) {
        if (Loaded loaded = read(item); loaded.problem.empty()) {
            found.first.push_back(item);
            found.second.push_back(std::move(loaded.input));
        }
    }
    return found;
}

std::vector<Stimulus> DataPool::inputs(std::span<const std::size_t> items) const
{
    return {std::from_range, items | std::views::transform([this](std::size_t item) { return input(item); })};
}

std::vector<Image> DataPool::images(std::span<const std::size_t> items) const
{
    return {std::from_range,
            items | std::views::transform([this](std::size_t item) { return pictureOf(read(item).input); })};
}

std::vector<Labels> DataPool::label(std::span<const std::size_t> items, const Labelers& labelers, int threads,
                                    const Job& job) const
{
    auto labels = items | std::views::transform([this](std::size_t item) { return given(item); })
                  | std::ranges::to<std::vector>();
    if (labelers.empty())
        return labels;
    const auto labelStretch = [&](std::size_t first, std::size_t count) {
        std::vector<Stimulus> inputs;
        std::vector<Labels> found;
        for (std::size_t at = first; at < first + count; ++at) {
            Loaded loaded = read(items[at]);
            labels[at].unreadable = std::move(loaded.problem);
            if (labels[at].unreadable.empty()) {
                inputs.push_back(std::move(loaded.input));
                found.push_back(labels[at]);
            }
        }
        if (!inputs.empty())
            applyLabelers(labelers, inputs, found);
        for (auto next = found.begin(); Labels& ofItem : std::span(labels).subspan(first, count)) {
            if (ofItem.unreadable.empty())
                ofItem = std::move(*next++);
            ofItem.realistic = true;
        }
    };
    forEachStretch(items.size(), threads, job, Message("Labelling the data"), labelStretch, stretchFor(labelers));
    std::vector problems(std::from_range, labels | std::views::transform(&Labels::unreadable));
    if (std::erase(problems, ""); !problems.empty() && job.onNews)
        job.onNews(unreadableNews(problems));
    return labels;
}

std::size_t stretchFor(const Labelers& labelers)
{
    return std::ranges::any_of(labelers, &Labeler::isSlow) ? 1 : 128;
}

Message unreadableNews(const std::vector<std::string>& problems)
{
    constexpr std::size_t mostNamed = 10;
    return Message("%1 images cannot be read, and count nowhere: %2%3", problems.size(),
                   join(problems | std::views::take(mostNamed), "; "), problems.size() > mostNamed ? "; …" : ".");
}

} // namespace assay
