#include "language/itemlist.h"

#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

using Items = std::vector<ListItem>;

std::vector<Condition> conditionsOf(std::span<const ListItem> items)
{
    std::vector<Condition> conditions;
    for (const ListItem& item : items)
        conditions.push_back(item.predicate.condition);
    return conditions;
}

/// Replaces the items from `first` to `last`, both included, with their disjunction.
void mergeAlternatives(Items& items, std::ptrdiff_t first, std::ptrdiff_t last)
{
    items[first].predicate.condition = anyOf(conditionsOf(std::span(items).subspan(first, last - first + 1)));
    items[first].end = items[last].end;
    items.erase(items.begin() + first + 1, items.begin() + last + 1);
}

/// "is not thin or thick" denies both.
void applyNegation(Items& items, std::ptrdiff_t first)
{
    const std::string negation = items[first].predicate.negation;
    std::ptrdiff_t last = first;
    for (std::ptrdiff_t next = first + 1; next < std::ssize(items); ++next) {
        const ListItem& item = items[next];
        if (!item.predicate.borrowsVerb || !item.predicate.negation.empty())
            break;
        if (item.link == Link::And && last == first && negation != "not")
            fail(item.begin.locationTo(item.end),
                 "it is unclear whether '%1' also covers '%2'; repeat the verb, or join them with 'or'", negation,
                 item.begin.textTo(item.end));
        if (item.link == Link::And)
            break;
        if (item.link == Link::Or)
            last = next;
    }
    mergeAlternatives(items, first, last);
    items[first].predicate.condition = negated(std::move(items[first].predicate.condition));
}

bool shareFeature(const ListItem& one, const ListItem& other)
{
    const Condition& first = one.predicate.condition;
    const Condition& second = other.predicate.condition;
    return first.kind == Condition::Kind::Is && second.kind == Condition::Kind::Is && first.subject == second.subject;
}

void bindTermsOfOneFeature(Items& items)
{
    for (std::ptrdiff_t last = 1; last < std::ssize(items); ++last) {
        if (items[last].link != Link::Or || !shareFeature(items[last - 1], items[last]))
            continue;
        std::ptrdiff_t first = last - 1;
        while (items[first].link == Link::Comma && shareFeature(items[first - 1], items[first]))
            --first;
        mergeAlternatives(items, first, last);
        last = first;
    }
}

void resolveCommas(Items& items)
{
    if (items.back().link == Link::Comma)
        fail(items.back().begin.location(), "a list needs 'and' or 'or' before its last item");
    for (std::size_t at = items.size() - 1; at-- > 1;)
        if (items[at].link == Link::Comma)
            items[at].link = items[at + 1].link;
}

/// The list's text with brackets around each run that `tighter` joins.
std::string bracketed(const Items& items, Link tighter)
{
    const auto wordFor = [](Link link) { return link == Link::And ? " and " : " or "; };
    const Link looser = tighter == Link::And ? Link::Or : Link::And;
    std::vector<std::string> runs;
    for (const auto run : items | std::views::chunk_by([tighter](const ListItem&, const ListItem& next) {
                              return next.link == tighter;
                          })) {
        const std::string text =
            join(run | std::views::transform([](const ListItem& item) { return item.begin.textTo(item.end); }),
                 wordFor(tighter));
        runs.push_back(run.size() > 1 ? "(" + text + ")" : text);
    }
    return join(runs, wordFor(looser));
}

void refuseMixture(const Items& items)
{
    const Link link = items.back().link;
    for (const ListItem& item : items) {
        if (item.link != Link::None && item.link != link) {
            const std::vector readings{bracketed(items, Link::And), bracketed(items, Link::Or)};
            throw Error(
                {.location = items.front().begin.locationTo(items.back().end),
                 .message = Message("'and' and 'or' are mixed; write either '%1' or '%2'", readings[0], readings[1]),
                 .fixes = readings});
        }
        if (item.innerLink != Link::None && item.innerLink != link)
            fail(item.begin.locationTo(item.end),
                 "'and' and 'or' are mixed; write '(%1)', or start a new clause where it should end",
                 item.begin.textTo(item.end));
    }
}

} // namespace

Link acceptLink(Cursor& cursor)
{
    const bool comma = cursor.accept(",");
    if (cursor.acceptAny({"and", "but"}))
        return Link::And;
    if (cursor.acceptAny({"or", "nor"}))
        return Link::Or;
    return comma ? Link::Comma : Link::None;
}

ListItem combine(std::vector<ListItem> items)
{
    for (std::ptrdiff_t at = 0; at < std::ssize(items); ++at)
        if (!items[at].predicate.negation.empty())
            applyNegation(items, at);
    bindTermsOfOneFeature(items);
    resolveCommas(items);
    ListItem whole = items.front();
    whole.predicate = {.condition =
                           items.back().link == Link::Or ? anyOf(conditionsOf(items)) : allOf(conditionsOf(items))};
    whole.end = items.back().end;
    if (items.size() > 1) {
        refuseMixture(items);
        whole.innerLink = items.back().link;
    }
    return whole;
}

} // namespace assay
