#include "campaign/browsing.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace assay {
namespace {

/// Each test's value of one facet.
using Column = std::vector<int>;

Column groupsOf(const std::vector<Test>& tests, const Column& outputs, std::size_t& features)
{
    constexpr std::size_t smallestMeanSize = 5;
    Column groups(tests.size(), -1);
    const auto failures = static_cast<std::size_t>(std::ranges::count(tests, Status::Failed, &Test::status));
    for (;; --features) {
        std::map<std::tuple<int, int, Values>, int> firsts;
        for (int at = 0; at < std::ssize(tests); ++at)
            if (const Labels& labels = tests[at].labels; tests[at].status == Status::Failed)
                groups[at] =
                    firsts
                        .try_emplace({labels.ownOrVotedLabel().value_or(-1), outputs[at],
                                      Values(std::from_range, labels.facts.values | std::views::take(features))},
                                     at)
                        .first->second;
        if (features == 0 || firsts.size() * smallestMeanSize <= failures)
            return groups;
    }
}

void foldTwins(QueryResult& result, const std::vector<Test>& tests)
{
    std::unordered_map<std::string_view, int> firsts;
    for (const int at : std::exchange(result.tests, {})) {
        const int first = tests[at].item ? firsts.try_emplace(tests[at].hash, at).first->second : at;
        if (first == at)
            result.tests.push_back(at);
        else
            result.twins.emplace(first, at);
    }
}

std::map<Facet, Column> columnsOf(const OpenRun& run, std::size_t& groupedFeatures)
{
    using enum Facet::Kind;
    const auto column = [&run](const auto& valueOf) {
        return *run.tests | std::views::transform(valueOf) | std::ranges::to<Column>();
    };
    std::map<Facet, Column> columns;
    columns[{Requirement}] = column(&Test::requirement);
    columns[{Status}] = column([](const Test& test) { return std::to_underlying(test.status); });
    columns[{Decision}] = column([&run](const Test& test) {
        const assay::Decision* decision = run.review.decisionOn(run.run(), test);
        return decision == nullptr ? 0 : 1 + std::to_underlying(decision->kind);
    });
    columns[{Output}] = column([&run](const Test& test) {
        return test.output.empty() || run.run().outputs.classes.empty() ? -1 : predictedLabel(test.output);
    });
    columns[{Group}] = groupsOf(*run.tests, columns[{Output}], groupedFeatures);
    for (int feature = 0; feature < std::ssize(run.glossary.features); ++feature)
        columns[{Term, feature}] = column([feature](const Test& test) { return test.labels.facts.values[feature]; });
    return columns;
}

void sort(QueryResult& result, const std::vector<Test>& tests, const std::map<Facet, Column>& columns,
          TestQuery::Order order)
{
    using enum TestQuery::Order;
    const auto margin = [&tests](int at) { return tests[at].margin.value_or(INFINITY); };
    if (order != AsRun)
        std::ranges::stable_sort(result.tests, {},
                                 [&](int at) { return order == ClosestFirst ? std::abs(margin(at)) : margin(at); });
    if (order == Similar) {
        const Column& groups = columns.at({Facet::Kind::Group});
        std::map<int, int> sizes = result.counts[{Facet::Kind::Group}];
        std::ranges::stable_sort(result.tests, {}, [&](int at) { return std::pair(-sizes[groups[at]], groups[at]); });
    } else if (order == Status || order == Output) {
        const Column& values = columns.at({order == Status ? Facet::Kind::Status : Facet::Kind::Output});
        std::ranges::stable_sort(result.tests, {}, [&values](int at) { return values[at]; });
    }
}

Column exclusionsBesideFacets(const std::vector<Test>& tests, const TestQuery& query)
{
    Column exclusions;
    for (const auto& [at, test] : std::views::enumerate(tests)) {
        const bool listed = query.among.empty() || std::ranges::binary_search(query.among, at);
        exclusions.push_back(listed && test.margin.value_or(INFINITY) <= query.highestMargin ? 0 : 1);
    }
    return exclusions;
}

} // namespace

OpenRun openRun(const Project& project, std::optional<int> id, const Job& job)
{
    std::vector<Test> tests;
    Results results = readResults(project, id, [&](Test& test) {
        job.throwIfCancelled();
        tests.push_back(std::move(test));
    });
    Glossary glossary = results.run.glossary();
    return {.results = std::move(results),
            .glossary = std::move(glossary),
            .review = Review(project.folder),
            .tests = std::make_shared<const std::vector<Test>>(std::move(tests))};
}

OpenRun rescored(OpenRun run, Review review)
{
    run.review = std::move(review);
    Scorer scorer(run.run(), run.review);
    for (const Test& test : *run.tests)
        scorer.add(test);
    run.results.requirements = scorer.results();
    return run;
}

std::optional<int> worstTestOf(const OpenRun& run, int requirement)
{
    const auto standing = [](const Test& test) { return std::pair(!test.breaks, test.margin.value_or(INFINITY)); };
    std::optional<int> worst;
    for (const auto& [at, test] : std::views::enumerate(*run.tests))
        if (test.requirement == requirement && run.review.counts(run.run(), test)
            && (!worst || standing(test) < standing((*run.tests)[*worst])))
            worst = static_cast<int>(at);
    return worst;
}

QueryResult queryTests(const OpenRun& run, const TestQuery& query)
{
    const std::vector<Test>& tests = *run.tests;
    QueryResult result{.groupedFeatures = std::min<std::size_t>(run.glossary.features.size(), 8)};
    const std::map<Facet, Column> columns = columnsOf(run, result.groupedFeatures);
    const auto excludes = [&query](const Facet& facet) {
        const auto chosen = query.chosen.find(facet);
        return [values = chosen == query.chosen.end() ? Column() : chosen->second](int value) {
            return !values.empty() && !std::ranges::contains(values, value);
        };
    };
    Column exclusions = exclusionsBesideFacets(tests, query);
    for (const auto& [facet, values] : columns)
        std::ranges::transform(
            exclusions, values, exclusions.begin(),
            [excluded = excludes(facet)](int count, int value) { return count + (excluded(value) ? 1 : 0); });

    for (const auto& [facet, values] : columns) {
        std::map<int, int>& counts = result.counts[facet];
        const auto excluded = excludes(facet);
        for (const auto& [count, value] : std::views::zip(exclusions, values))
            if (value >= 0 && count == (excluded(value) ? 1 : 0))
                ++counts[value];
    }
    for (int at = 0; at < std::ssize(tests); ++at)
        if (exclusions[at] == 0)
            result.tests.push_back(at);
    sort(result, tests, columns, query.order);
    if (!run.run().system) // A trace looks different for each requirement.
        foldTwins(result, tests);
    return result;
}

} // namespace assay
