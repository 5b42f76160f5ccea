#include "labeling/selection.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

class Search {
public:
    Search(const Condition& condition, const SelectionRequest& request) : m_condition(condition), m_request(request) {}

    bool mayWant(const Labels& labels) const
    {
        return !m_found.truncated && evaluate(m_condition, labels.facts) != Truth::False;
    }

    void offer(std::size_t item, const Labels& labels)
    {
        if (!mayWant(labels))
            return;
        const bool confirmed = evaluate(m_condition, labels.confirmed()) == Truth::True;
        if (m_confirmed == m_request.wanted) {
            m_found.truncated = true;
        } else if (confirmed || m_request.keepUnconfirmed) {
            m_found.items.push_back(item);
            m_found.labels.push_back(labels);
            m_confirmed += confirmed ? 1 : 0;
        }
    }

    Selection take() { return std::move(m_found); }

private:
    const Condition& m_condition;
    const SelectionRequest& m_request;
    Selection m_found;
    std::size_t m_confirmed = 0;
};

} // namespace

std::vector<Selection> selectItems(const DataPool& pool, const SelectionRequest& request, const Labelers& labelers,
                                   int threads, const Job& job)
{
    std::vector<Search> searches;
    searches.reserve(request.conditions.size());
    for (const Condition& condition : request.conditions)
        searches.emplace_back(condition, request);
    const std::size_t itemsAtOnce = std::size_t{512} * threads;
    for (std::size_t next = 0; next < request.order.size();) {
        job.advance(Message("Looking through the data"), next, request.order.size());
        Items candidates;
        for (; next < request.order.size() && candidates.size() < itemsAtOnce; ++next)
            if (std::ranges::any_of(
                    searches, [&](const Search& search) { return search.mayWant(pool.given(request.order[next])); }))
                candidates.push_back(request.order[next]);
        const std::vector<Labels> labels = pool.label(candidates, labelers, threads, {.stop = job.stop});
        for (Search& search : searches)
            for (const auto& [item, ofItem] : std::views::zip(candidates, labels))
                search.offer(item, ofItem);
    }
    return searches | std::views::transform(&Search::take) | std::ranges::to<std::vector>();
}

} // namespace assay
