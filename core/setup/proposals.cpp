#include "setup/proposals.h"

#include "base/random.h"
#include "base/rounding.h"
#include "base/text.h"
#include "labeling/changes/changes.h"
#include "labeling/datapool.h"
#include "labeling/measures.h"
#include "language/glossaryreader.h"
#include "language/glossarywriter.h"
#include "language/tomltable.h"
#include "stats/statistics.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace assay {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t mostTerms = 12;

Feature withTerms(Feature feature, const Names& names, const std::string& pattern)
{
    for (const std::string& name : names)
        feature.terms.push_back({.name = name, .phrases = filledPatterns({pattern}, name), .cell = name});
    return feature;
}

/// Rounded to the fewest digits that keep them apart, and within a tenth of their distance from where they were.
std::pair<double, double> roundEdges(double low, double high)
{
    if (low >= high)
        return {low, low + 1};
    const double scale = std::pow(10, std::ceil(-std::log10((high - low) / 5)));
    return {std::round(low * scale) / scale, std::round(high * scale) / scale};
}

Feature withBands(Feature feature, const std::vector<double>& numbers)
{
    std::tie(feature.terms[0].upper, feature.terms[1].upper) =
        numbers.empty() ? std::pair(0.33, 0.67) : roundEdges(quantile(numbers, 0.2), quantile(numbers, 0.8));
    feature.terms[1].includesUpper = true;
    feature.ordered = true;
    return feature;
}

bool varies(const std::vector<double>& numbers)
{
    return !numbers.empty()
           && quantile(numbers, 0.8) - quantile(numbers, 0.2) > 1e-3 * std::abs(quantile(numbers, 0.8));
}

std::optional<Feature> columnFeature(const Table& table, std::size_t column)
{
    Feature feature{.name = lowered(table.header[column]), .key = table.header[column]};
    std::ranges::replace(feature.name, '_', ' ');
    std::set<std::string> cells;
    std::vector<double> numbers;
    std::size_t filled = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::string& cell = table.rows[row].cells[column];
        if (isBlankCell(cell))
            continue;
        ++filled;
        cells.insert(lowered(cell));
        if (const std::optional<double> number = table.number(row, column))
            numbers.push_back(*number);
    }
    if (cells.size() < 2)
        return std::nullopt;
    if (std::ranges::all_of(cells, [](const std::string& cell) { return flagIn(cell).has_value(); })
        && !(cells.contains("0") && cells.contains("-1"))) {
        feature.optional = true;
        feature.terms = {
            {.name = feature.name, .phrases = {"is " + feature.name, "has " + feature.name}, .column = feature.key}};
        return feature;
    }
    if (cells.size() <= mostTerms && cells.size() < filled)
        return withTerms(feature, Names(std::from_range, cells), "has " + feature.name + " {}");
    const bool isIndex = feature.name == "id" || feature.name == "index" || feature.name.ends_with(" id");
    if (numbers.size() < filled || isIndex || !varies(numbers))
        return std::nullopt;
    return withBands(withTerms(feature, {"low", "medium", "high"}, "has {} " + feature.name), numbers);
}

std::vector<Feature> columnFeatures(const DataSource& source)
{
    const std::unique_ptr<Dataset> dataset = openDataset(source);
    const Table* table = dataset->attributes();
    std::vector<Feature> features;
    for (std::size_t column = 0; table != nullptr && column < table->header.size(); ++column) {
        const bool isLabel =
            std::ranges::all_of(std::views::iota(std::size_t{0}, table->rows.size()),
                                [&](std::size_t row) { return table->rows[row].cells[column] == dataset->label(row); });
        if (std::optional<Feature> feature =
                isLabel || table->header[column].empty() ? std::nullopt : columnFeature(*table, column))
            features.push_back(std::move(*feature));
    }
    return features;
}

std::vector<std::vector<double>> sampleMeasures(const Project& project, const Names& measures, int threads,
                                                const Job& job)
{
    constexpr std::size_t sampleSize = 1000;
    std::vector<std::vector<double>> numbers(measures.size());
    if (!isAtHand(project.data) || !std::ranges::contains(measureNames(project.subject.medium), measures.front()))
        return numbers;
    Glossary glossary{.entities = {{.name = "image"}}};
    for (const std::string& measure : measures)
        glossary.features.push_back(measuredFeature(measure, {}));
    const DataPool pool(project.data, glossary, project.shape);
    Items items = Random(0, "measures").permutation(pool.size());
    items.resize(std::min(items.size(), sampleSize));
    for (const Labels& labels : pool.label(items, measureLabelers(glossary), threads, job))
        for (auto [ofMeasure, number] : std::views::zip(numbers, labels.numbers))
            if (!std::isnan(number))
                ofMeasure.push_back(number);
    std::ranges::for_each(numbers, std::ranges::sort);
    return numbers;
}

} // namespace

Feature measuredFeature(const std::string& measure, const std::vector<double>& numbers)
{
    Feature feature{.name = measure, .source = Feature::Source::Measure, .key = measure};
    const auto named = [&](const std::string& name, const Names& terms, const std::string& pattern) {
        feature.name = name;
        return withBands(withTerms(feature, terms, pattern), numbers);
    };
    if (measure == "words" || measure == "characters")
        return named(measure == "words" ? "length" : "character count", {"short", "medium", "long"},
                     measure == "words" ? "is {}" : "has a {} run of characters");
    if (measure == "object_size")
        return named("object size", {"small", "medium", "large"}, "has a {} object");
    if (measure == "object_x")
        return named("horizontal position", {"on the left", "in the middle column", "on the right"},
                     "has its object {}");
    if (measure == "object_y")
        return named("vertical position", {"at the top", "in the middle row", "at the bottom"}, "has its object {}");
    return named(measure, {"low", "medium", "high"}, "has {} " + measure);
}

std::vector<Feature> unusedColumnFeatures(const Project& project)
{
    std::set<std::string> used;
    for (const Feature& feature : project.glossary.features)
        for (const Term& term : feature.terms)
            used.insert(lowered(term.column.empty() ? feature.key : term.column));
    std::vector<Feature> features;
    for (const DataSource& source : project.data)
        for (Feature& feature : columnFeatures(source))
            if (used.insert(lowered(feature.key)).second)
                features.push_back(std::move(feature));
    return features;
}

std::vector<Feature> unusedInputFeatures(const Glossary& glossary)
{
    std::vector<Feature> features;
    for (const Input& input : glossary.system->spaces.front().inputs) {
        if (input.low == input.high || std::ranges::contains(glossary.features, input.name, &Feature::key))
            continue;
        const bool banded = input.categories.empty();
        Feature& feature = features.emplace_back(withTerms({.name = input.name, .ordered = banded, .key = input.name},
                                                           banded ? Names{"low", "medium", "high"} : input.categories,
                                                           "has {} " + input.name));
        for (int edge = 0; banded && edge < 2; ++edge)
            feature.terms[edge].upper = roundedTo(4, std::lerp(input.low, input.high, (edge + 1) / 3.0));
    }
    return features;
}

std::vector<double> sampleMeasure(const Project& project, const std::string& measure, int threads, const Job& job)
{
    return sampleMeasures(project, {measure}, threads, job).front();
}

std::string glossaryTextOf(const std::vector<Feature>& features, const std::vector<Entity>& things, Medium medium)
{
    static const std::map<Medium, std::string> nouns{
        {Medium::Images, "image"}, {Medium::Clips, "clip"}, {Medium::Series, "series"}, {Medium::Texts, "text"}};
    std::string text = std::format("[[entity]]\nname = \"{}\"\nnouns = [\"input\"]\n", nouns.at(medium));
    std::vector<Entity> entities(1);
    entities.append_range(things);
    for (const Entity& entity : things)
        text += std::format("\n[[entity]]\nname = {}\nmany = true\ntypes = {}\n", tomlText(entity.name),
                            tomlList(entity.types));
    for (const Feature& feature : features)
        text += "\n" + featureToml(feature, entities);
    return text;
}

std::vector<Feature> proposeFeatures(const Project& project, const ThingProposals& things, int threads, const Job& job)
{
    std::vector<Feature> candidates;
    const bool labelled = std::ranges::any_of(project.data, &DataSource::labelled) || project.data.empty();
    if (!project.subject.outputs.classes.empty() && labelled
        && (project.subject.outputs.classes.size() <= 100 || project.strategy.empty()))
        candidates.push_back(withTerms({.name = "class", .source = Feature::Source::Class},
                                       project.subject.outputs.classes,
                                       project.subject.medium == Medium::Images ? "is a {}" : "has the class {}"));
    candidates.append_range(unusedColumnFeatures(project));
    candidates.append_range(things.features);
    Names measures{"brightness", "contrast", "sharpness", "object_size", "object_x", "object_y"};
    // A photograph has no plain ground to tell an object from.
    if (!project.strategy.empty())
        measures =
            project.subject.medium == Medium::Texts ? Names{"words"} : Names(measures.begin(), measures.begin() + 3);
    for (const auto& [measure, numbers] : std::views::zip(measures, sampleMeasures(project, measures, threads, job)))
        if (varies(numbers))
            candidates.push_back(measuredFeature(measure, numbers));

    for (const InputChange& change : inputChanges())
        if (project.strategy == "perturb" && change.medium == project.subject.medium)
            candidates.push_back(changeFeature(change.noun, change.name));
    // A column may share a name or a phrase with a class, a measure or the same column of another set.
    std::vector<Feature> features;
    for (const Feature& candidate : candidates) {
        features.push_back(candidate);
        if (!std::holds_alternative<Glossary>(attempt([&] {
                return readGlossary(glossaryTextOf(features, things.entities, project.subject.medium), "",
                                    project.subject.outputs, measureNames());
            })))
            features.pop_back();
    }
    return features;
}

} // namespace assay
