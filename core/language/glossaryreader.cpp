#include "language/glossaryreader.h"

#include "base/limits.h"
#include "base/text.h"
#include "language/conditionparser.h"
#include "language/glossarywriter.h"
#include "language/tomltable.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

int indexOf(const std::vector<std::string>& names, const std::string& name, const Location& location)
{
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        fail(location, "'%1' is not one of: %2", name, join(names | std::views::take(20), ", "));
    return static_cast<int>(found - names.begin());
}

template <typename Named> std::vector<std::string> namesOf(const std::vector<Named>& things)
{
    return things | std::views::transform(&Named::name) | std::ranges::to<std::vector>();
}

template <typename Named> void addOnce(std::vector<Named>& things, Named thing, const TomlTable& table)
{
    if (std::ranges::contains(things, thing.name, &Named::name))
        fail(table.location("name"), "'%1' is defined twice", thing.name);
    things.push_back(std::move(thing));
}

Entity readEntity(const TomlTable& table)
{
    table.allowOnly({"name", "nouns", "many"});
    Entity entity{
        .name = table.requiredText("name"), .nouns = table.texts("nouns"), .many = table.flag("many").value_or(false)};
    entity.nouns.insert(entity.nouns.begin(), entity.name);
    return entity;
}

/// Fills the feature's patterns, such as "has {} height", with a term's name.
std::vector<std::string> phrasesFor(const std::string& name, const TomlTable& feature)
{
    std::vector<std::string> phrases =
        feature.has("phrases") ? feature.texts("phrases") : std::vector<std::string>{"is {}"};
    for (const std::string& phrase : phrases)
        if (!phrase.contains("{}"))
            fail(feature.location("phrases"), "'%1' needs {} where each term's name goes", phrase);
    return filledPatterns(std::move(phrases), name);
}

Term readTerm(const TomlTable& term, const TomlTable& feature)
{
    term.allowOnly({"name", "phrases", "below", "up_to", "column", "cell"});
    if (term.has("below") && term.has("up_to"))
        fail(term.location("up_to"), "a band ends with 'below' or with 'up_to', not with both");
    const std::string name = term.requiredText("name");
    return {.name = name,
            .phrases = term.has("phrases") ? term.texts("phrases") : phrasesFor(name, feature),
            .upper = term.number("below").value_or(term.number("up_to").value_or(INFINITY)),
            .includesUpper = term.has("up_to"),
            .column = term.text("column").value_or(""),
            .cell = term.text("cell").value_or(name)};
}

void readTerms(Feature& feature, const TomlTable& table, const OutputNames& outputs)
{
    if (feature.source == Feature::Source::Class) {
        if (outputs.classes.empty() || table.has("terms") || feature.optional)
            fail(table.location("class"),
                 "the terms of a class feature are the 'classes' in assay.toml, and no others");
        for (const std::string& name : outputs.classes)
            feature.terms.push_back({.name = name, .phrases = phrasesFor(name, table), .cell = name});
    } else if (table.has("terms")) {
        for (const TomlTable& term : table.tables("terms"))
            addOnce(feature.terms, readTerm(term, table), term);
    } else {
        feature.optional = true;
        feature.terms.push_back({.name = feature.name, .phrases = table.texts("phrases"), .column = feature.key});
        if (!table.has("phrases"))
            feature.terms.back().phrases = phrasesFor(feature.name, table);
    }
}

void checkTerms(const Feature& feature, const TomlTable& table)
{
    const Location place = table.location("terms");
    if (feature.terms.empty() || feature.terms.size() > limits::classes)
        fail(place, "'%1' must have from 1 to %2 terms", feature.name, limits::classes);
    const auto ownColumns = std::ranges::count_if(feature.terms, [](const Term& term) { return !term.column.empty(); });
    if (ownColumns != 0 && ownColumns != std::ssize(feature.terms))
        fail(place, "give a 'column' to every term of '%1', or to none", feature.name);
    const auto bounded = [](const Term& term) { return std::isfinite(term.upper); };
    if (std::ranges::none_of(feature.terms, bounded) && feature.source != Feature::Source::Measure)
        return;
    const bool rising =
        std::ranges::adjacent_find(feature.terms, std::greater_equal(), &Term::upper) == feature.terms.end();
    if (!feature.hasBands() || !rising || bounded(feature.terms.back()))
        fail(place, "each band of '%1' but the last needs 'below' or 'up_to', in rising order", feature.name);
}

Feature readFeature(const TomlTable& table, const Glossary& glossary)
{
    table.allowOnly(
        {"name", "entity", "class", "measure", "words", "column", "ordered", "optional", "units", "phrases", "terms"});
    Feature feature{.name = table.requiredText("name"),
                    .optional = table.flag("optional").value_or(false),
                    .units = table.texts("units")};
    if (const auto entity = table.text("entity"))
        feature.entity = indexOf(namesOf(glossary.entities), *entity, table.location("entity"));
    const bool isClass = table.flag("class").value_or(false);
    if (std::ranges::count(std::array{isClass, table.has("measure"), table.has("words"), table.has("column")}, true)
        > 1)
        fail(table.location(), "'%1' must come from one of 'class', 'measure', 'words' and 'column'", feature.name);
    if (isClass && glossary.classFeature())
        fail(table.location("class"), "only one feature can be the class");
    if (isClass || table.has("measure"))
        feature.source = isClass ? Feature::Source::Class : Feature::Source::Measure;
    feature.key = table.text("measure").value_or(table.text("column").value_or(feature.name));
    if (const auto part = table.text("words")) {
        indexOf({partsOfSpeech.begin(), partsOfSpeech.end()}, *part, table.location("words"));
        std::tie(feature.source, feature.key, feature.optional) = std::tuple(Feature::Source::Words, *part, true);
    }
    readTerms(feature, table, glossary.outputs);
    checkTerms(feature, table);
    feature.ordered = feature.hasBands() || table.flag("ordered").value_or(false);
    return feature;
}

/// On a system, a feature divides one input: into bands, or into its categories.
void checkOnSystem(const Feature& feature, const Glossary& glossary, const TomlTable& table)
{
    indexOf(glossary.system->names(), feature.key, table.location("column"));
    const Input* input = glossary.system->spaces.front().find(feature.key);
    const bool categorical = input != nullptr && input->kind == Input::Kind::Category;
    if (feature.source != Feature::Source::Column || feature.optional || glossary.entities[feature.entity].many
        || feature.hasBands() == categorical)
        fail(table.location(), "'%1' needs bands on a number of the system, or the categories of a parameter as terms",
             feature.name);
    if (categorical)
        for (const Term& term : feature.terms)
            indexOf(input->categories, term.cell, table.location("terms"));
}

OutputTerm readLabelSet(const TomlTable& table, const std::vector<std::string>& classes)
{
    table.allowOnly({"phrases", "classes", "ranges"});
    std::vector<bool> labels(classes.size());
    for (const std::string& name : table.texts("classes"))
        labels[indexOf(classes, name, table.location("classes"))] = true;
    const int last = static_cast<int>(classes.size()) - 1;
    for (const TomlTable& range : table.tables("ranges")) {
        range.allowOnly({"first", "last"});
        const int first = range.integer("first", 0, last).value_or(0);
        for (int label = first, end = range.integer("last", first, last).value_or(last); label <= end; ++label)
            labels[label] = true;
    }
    if (!std::ranges::contains(labels, true))
        fail(table.location(), "a label set needs 'classes' or 'ranges'");
    return {.phrases = table.texts("phrases"),
            .meaning = {.kind = Postcondition::Kind::Label, .labels = std::move(labels)}};
}

OutputTerm readAction(const TomlTable& table, const std::vector<std::string>& numbers)
{
    using enum Postcondition::Kind;
    table.allowOnly({"phrases", "output", "above", "at_least", "below", "at_most"});
    const int output = indexOf(numbers, table.requiredText("output"), table.location("output"));
    OutputTerm action{.phrases = table.texts("phrases")};
    for (const auto& [key, kind, strict] : {std::tuple("above", Above, true),
                                            {"at_least", Above, false},
                                            {"below", Below, true},
                                            {"at_most", Below, false}})
        if (const auto bound = table.number(key))
            action.meaning.parts.push_back({.kind = kind, .output = output, .bound = *bound, .strict = strict});
    if (action.meaning.parts.empty())
        fail(table.location(), "an action needs 'above', 'at_least', 'below' or 'at_most'");
    return action;
}

Condition readBackground(const TomlTable& document, const Glossary& glossary)
{
    const Lexicon lexicon(glossary, document.location());
    std::vector<Condition> impossible;
    for (const std::string& sentence : document.texts("impossible")) {
        try {
            const std::vector<Token> tokens = tokenize(sentence);
            impossible.push_back(parseCondition(Cursor(tokens, ""), lexicon));
        } catch (const Error& error) {
            fail(document.location("impossible"), "in '%1': %2", sentence, error.diagnostic().message.text());
        }
    }
    return negated(anyOf(std::move(impossible)));
}

} // namespace

Glossary readGlossary(std::string_view text, const std::string& file, OutputNames outputs,
                      const std::vector<std::string>& measures, std::optional<System> system)
{
    const TomlTable document = TomlTable::parse(text, file);
    document.allowOnly({"entity", "feature", "label_set", "action", "impossible"});
    Glossary glossary{.outputs = std::move(outputs), .system = std::move(system)};
    for (const TomlTable& table : document.tables("entity"))
        addOnce(glossary.entities, readEntity(table), table);
    if (const std::string input = glossary.system ? "scenario" : "image"; glossary.entities.empty())
        glossary.entities.push_back({.name = input, .nouns = {input, "input"}});
    for (const TomlTable& table : document.tables("feature")) {
        if (const auto measure = table.text("measure"))
            indexOf(measures, *measure, table.location("measure"));
        addOnce(glossary.features, readFeature(table, glossary), table);
        if (glossary.system)
            checkOnSystem(glossary.features.back(), glossary, table);
    }
    for (const TomlTable& table : document.tables("label_set"))
        glossary.labelSets.push_back(readLabelSet(table, glossary.outputs.classes));
    for (const TomlTable& table : document.tables("action"))
        glossary.actions.push_back(readAction(table, glossary.outputs.numbers));
    glossary.background = readBackground(document, glossary);
    return glossary;
}

} // namespace assay
