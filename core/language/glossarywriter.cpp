#include "language/glossarywriter.h"

#include "base/rounding.h"
#include "base/text.h"
#include "language/glossaryreader.h"
#include "language/tomltable.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// How a scene, a text or a vision-language model tells the term.
std::vector<std::string> recognition(const Term& term)
{
    std::vector<std::string> keys;
    if (!term.paths.empty())
        keys.push_back("paths = " + tomlList(term.paths));
    if (!term.unless.empty())
        keys.push_back("unless = " + tomlList(term.unless));
    if (!term.question.empty())
        keys.push_back("question = " + tomlText(term.question));
    if (!term.mentions.empty())
        keys.push_back("mentions = " + tomlList(term.mentions));
    if (!term.pattern.empty())
        keys.push_back("pattern = " + tomlText(term.pattern));
    return keys;
}

std::string flagToml(const Feature& feature)
{
    const Term& term = feature.terms.front();
    std::vector<std::string> keys = recognition(term);
    keys.insert(keys.begin(),
                {(feature.source == Feature::Source::Scene ? "attribute = " : "column = ") + tomlText(term.column),
                 "phrases = " + tomlList(term.phrases)});
    return join(keys, "\n") + "\n";
}

std::string termToml(const Term& term, const std::vector<std::string>& patterns)
{
    std::string keys;
    if (std::isfinite(term.upper))
        keys += std::format(", {} = {}", term.includesUpper ? "up_to" : "below", term.upper);
    if (!term.column.empty())
        keys += ", column = " + tomlText(term.column);
    if (!term.cell.empty() && term.cell != term.name)
        keys += ", cell = " + tomlText(term.cell);
    if (term.phrases != filledPatterns(patterns, term.name))
        keys += ", phrases = " + tomlList(term.phrases);
    for (const std::string& key : recognition(term))
        keys += ", " + key;
    return std::format("    {{ name = {}{} }},\n", tomlText(term.name), keys);
}

/// The header of a table with its blanks removed, or nothing for any other line.
std::string headerOf(std::string_view line)
{
    std::string header(trimmed(line.substr(0, line.find('#'))));
    std::erase(header, ' ');
    return header.starts_with('[') && header.ends_with(']') && !header.contains(',') && !header.contains('"') ? header
                                                                                                              : "";
}

bool isComment(std::string_view line)
{
    return trimmed(line).starts_with('#');
}

} // namespace

std::vector<std::string> filledPatterns(std::vector<std::string> patterns, const std::string& name)
{
    for (std::string& pattern : patterns)
        if (const std::size_t gap = pattern.find("{}"); gap != std::string::npos)
            pattern.replace(gap, 2, name);
    return patterns;
}

std::vector<std::string> phrasePatterns(const Feature& feature)
{
    const Term& first = feature.terms.front();
    std::vector<std::string> patterns = first.phrases;
    for (std::string& pattern : patterns) {
        // Whole words, so that the class "a" is not found in "has".
        const std::size_t at = (" " + pattern + " ").rfind(" " + first.name + " ");
        if (at == std::string::npos)
            return {};
        pattern.replace(at, first.name.size(), "{}");
    }
    const bool shared = std::ranges::all_of(
        feature.terms, [&patterns](const Term& term) { return term.phrases == filledPatterns(patterns, term.name); });
    return shared ? patterns : std::vector<std::string>();
}

Feature withTermAdded(Feature feature, int beside, const std::string& name)
{
    const std::vector<std::string> patterns = phrasePatterns(feature);
    Term term{.name = name,
              .phrases = filledPatterns(patterns.empty() ? std::vector<std::string>{"is {}"} : patterns, name)};
    term.column = feature.terms.front().column.empty() ? "" : name;
    if (feature.hasBands()) {
        const double lower = beside > 0 ? feature.terms[beside - 1].upper : -INFINITY;
        const double upper = feature.terms[beside].upper;
        const double span = feature.terms[feature.terms.size() - 2].upper - feature.terms.front().upper;
        const double step = span > 0 ? span / 4 : 1;
        const double edge =
            std::isinf(lower) ? upper - step : std::min((lower + upper) / 2, std::isinf(upper) ? lower + step : upper);
        term.upper = roundedTo(6, edge);
    }
    feature.terms.insert(feature.terms.begin() + beside + (feature.hasBands() ? 0 : 1), term);
    return feature;
}

Feature withTermRemoved(Feature feature, int term)
{
    if (feature.terms.size() <= (feature.hasBands() ? 2 : 1))
        fail({}, "'%1' would have too few terms; remove the feature instead", feature.name);
    feature.terms.erase(feature.terms.begin() + term);
    feature.terms.back().upper = INFINITY;
    return feature;
}

std::string featureToml(const Feature& feature, const std::vector<Entity>& entities)
{
    const std::vector<std::string> usual{"is {}"};
    const Term& first = feature.terms.front();
    std::string text = "[[feature]]\nname = " + tomlText(feature.name) + "\n";
    if (feature.entity != 0)
        text += "entity = " + tomlText(entities[feature.entity].name) + "\n";
    if (feature.optional && feature.terms.size() == 1 && first.name == feature.name && !first.column.empty())
        return text + flagToml(feature);
    if (feature.source == Feature::Source::Class)
        text += "class = true\n";
    else if (feature.source == Feature::Source::Measure)
        text += "measure = " + tomlText(feature.key) + "\n";
    else if (feature.source == Feature::Source::Words)
        text += "words = " + tomlText(feature.key) + "\n";
    else if (feature.source == Feature::Source::Change)
        text += "change = " + tomlText(feature.key) + "\n";
    else if (feature.source == Feature::Source::Scene || feature.source == Feature::Source::Pattern)
        text += feature.key.empty() ? "" : "attribute = " + tomlText(feature.key) + "\n";
    else if (feature.key != feature.name && first.column.empty())
        text += "column = " + tomlText(feature.key) + "\n";
    text += feature.ordered && !feature.hasBands() ? "ordered = true\n" : "";
    text += feature.optional ? "optional = true\n" : "";
    text += feature.units.empty() ? "" : "units = " + tomlList(feature.units) + "\n";
    const std::vector<std::string> shared = phrasePatterns(feature);
    const std::vector<std::string>& patterns = shared.empty() ? usual : shared;
    text += patterns == usual ? "" : "phrases = " + tomlList(patterns) + "\n";
    if (feature.source == Feature::Source::Class)
        return text;
    const auto band = [](const Term& term) { return std::tie(term.name, term.upper, term.includesUpper); };
    if (feature.source == Feature::Source::Change && !shared.empty() && patterns != usual
        && std::ranges::equal(feature.terms, changeFeature(feature.name, feature.key).terms, {}, band, band))
        return text;
    text += "terms = [\n";
    for (const Term& term : feature.terms)
        text += termToml(term, patterns);
    return text + "]\n";
}

std::string withFeatureTable(std::string_view text, int index, const std::string& table)
{
    const auto lines = text | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
    int seen = 0;
    const auto first = std::ranges::find_if(
        lines, [&](const std::string& line) { return headerOf(line) == "[[feature]]" && seen++ == index; });
    if (first == lines.end() && index > seen)
        fail({}, "the glossary's features are not written as [[feature]] tables; edit it as text");
    if (first == lines.end())
        return std::string(trimmed(text)) + (trimmed(text).empty() ? "" : "\n\n") + table;
    auto last = std::find_if(first + 1, lines.end(), [](const std::string& line) {
        return !headerOf(line).empty() && headerOf(line) != "[[feature.terms]]";
    });
    // The comments before the next table are its own.
    while (isComment(*(last - 1)) || trimmed(*(last - 1)).empty())
        --last;
    std::vector<std::string> result(lines.begin(), first);
    if (!table.empty()) {
        result.append_range(std::ranges::subrange(first, last) | std::views::filter(isComment));
        result.emplace_back(trimmed(table));
    } else if (last != lines.end() && trimmed(*last).empty()) {
        ++last;
    }
    result.insert(result.end(), last, lines.end());
    return join(result, "\n");
}

} // namespace assay
