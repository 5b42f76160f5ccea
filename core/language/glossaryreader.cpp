#include "language/glossaryreader.h"

#include "base/limits.h"
#include "base/text.h"
#include "language/conditionparser.h"
#include "language/glossarywriter.h"
#include "language/scenepath.h"
#include "language/tomltable.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>

namespace assay {
namespace {

constexpr const char* sourceKeys = "class, measure, words, column, attribute, paths, change, mentions";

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

Entity readEntity(const TomlTable& table, const std::vector<std::string>& detected)
{
    table.allowOnly({"name", "nouns", "many", "types", "detected_as"});
    Entity entity{
        .name = table.requiredText("name"), .nouns = table.texts("nouns"), .many = table.flag("many").value_or(false)};
    entity.nouns.insert(entity.nouns.begin(), entity.name);
    entity.types = table.has("types") ? table.texts("types") : std::vector{entity.name};
    const auto spelling = [](std::string name) {
        std::ranges::replace(name, '_', ' ');
        return wordsOf(name);
    };
    for (const std::string& name : detected)
        entity.detectedAs.push_back(!table.has("detected_as")
                                    && (spelling(name) == spelling(entity.name)
                                        || std::ranges::contains(entity.types, spelling(name), spelling)));
    for (const std::string& name : table.texts("detected_as"))
        entity.detectedAs[indexOf(detected, name, table.location("detected_as"))] = true;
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

/// Adds how a scene, a text or a vision-language model tells the term.
Term withRecognition(Term term, const TomlTable& table)
{
    term.paths = table.texts("paths");
    term.unless = table.texts("unless");
    term.question = table.text("question").value_or("");
    term.mentions = table.texts("mentions");
    term.pattern = table.text("pattern").value_or("");
    return term;
}

Term readTerm(const TomlTable& term, const TomlTable& feature)
{
    term.allowOnly(
        {"name", "phrases", "below", "up_to", "column", "cell", "paths", "unless", "question", "mentions", "pattern"});
    if (term.has("below") && term.has("up_to"))
        fail(term.location("up_to"), "a band ends with 'below' or with 'up_to', not with both");
    const std::string name = term.requiredText("name");
    return withRecognition({.name = name,
                            .phrases = term.has("phrases") ? term.texts("phrases") : phrasesFor(name, feature),
                            .upper = term.number("below").value_or(term.number("up_to").value_or(INFINITY)),
                            .includesUpper = term.has("up_to"),
                            .column = term.text("column").value_or(""),
                            .cell = term.text("cell").value_or(name)},
                           term);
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
    } else if (feature.source == Feature::Source::Change) {
        feature.terms = changeFeature(feature.name, feature.key).terms;
        for (Term& term : feature.terms)
            term.phrases = table.has("phrases") ? phrasesFor(term.name, table) : term.phrases;
    } else {
        feature.optional = true;
        const bool recognised =
            table.has("paths") || table.has("unless") || table.has("mentions") || table.has("pattern");
        feature.terms.push_back(withRecognition({.name = feature.name,
                                                 .phrases = table.texts("phrases"),
                                                 .column = recognised ? "" : feature.key,
                                                 .cell = recognised ? feature.name : ""},
                                                table));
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
    if (std::ranges::none_of(feature.terms, bounded) && !feature.isNumeric())
        return;
    const bool rising =
        std::ranges::adjacent_find(feature.terms, std::greater_equal(), &Term::upper) == feature.terms.end();
    if (!feature.hasBands() || !rising || bounded(feature.terms.back()))
        fail(place, "each band of '%1' but the last needs 'below' or 'up_to', in rising order", feature.name);
}

void checkPaths(const Feature& feature, const Entity& entity, const TomlTable& table)
{
    const Location place = table.location(table.has("terms") ? "terms" : "name");
    const auto namesEntity = [&entity](const ScenePath::Stop& stop) { return stop.names == std::vector{entity.name}; };
    for (const Term& term : feature.terms)
        for (const std::string& text : std::array{term.paths, term.unless} | std::views::join)
            if (std::ranges::none_of(parsePath(text, place).stops, namesEntity) && entity.many)
                fail(place, "the path '%1' must lead through '%2', to say which one is meant", text, entity.name);
}

/// A feature with words or a pattern is read from texts, and one with an attribute or paths from scenes.
void settleSource(Feature& feature, const Entity& entity, const TomlTable& table)
{
    for (const char* key : {"paths", "unless", "question", "mentions", "pattern"})
        if (table.has(key) && (table.has("terms") || feature.source == Feature::Source::Class))
            fail(table.location(key), "give '%1' to each of the terms", key);
    const bool byPaths = std::ranges::any_of(feature.terms, &Term::hasPaths);
    if (std::ranges::any_of(feature.terms,
                            [](const Term& term) { return !term.mentions.empty() || !term.pattern.empty(); })) {
        if (std::exchange(feature.source, Feature::Source::Pattern) != Feature::Source::Column || table.has("column"))
            fail(table.location(), "'%1' must come from one of %2", feature.name, sourceKeys);
        feature.key.clear();
    }
    if (!byPaths && !table.has("attribute"))
        return;
    if (feature.source != Feature::Source::Column || table.has("column") || (byPaths && table.has("attribute")))
        fail(table.location(), "'%1' must come from one of %2", feature.name, sourceKeys);
    checkPaths(feature, entity, table);
    feature.source = Feature::Source::Scene;
    feature.key = table.text("attribute").value_or("");
    feature.types = entity.types;
}

Feature readFeature(const TomlTable& table, const Glossary& glossary)
{
    table.allowOnly({"name", "entity", "class", "measure", "words", "column", "ordered", "optional", "units", "phrases",
                     "terms", "attribute", "change", "paths", "unless", "question", "mentions", "pattern"});
    Feature feature{.name = table.requiredText("name"),
                    .optional = table.flag("optional").value_or(false),
                    .units = table.texts("units")};
    if (const auto entity = table.text("entity"))
        feature.entity = indexOf(namesOf(glossary.entities), *entity, table.location("entity"));
    const bool isClass = table.flag("class").value_or(false);
    if (std::ranges::count(
            std::array{isClass, table.has("measure"), table.has("words"), table.has("column"), table.has("change")},
            true)
        > 1)
        fail(table.location(), "'%1' must come from one of %2", feature.name, sourceKeys);
    if (isClass && glossary.classFeature())
        fail(table.location("class"), "only one feature can be the class");
    if (isClass || table.has("measure"))
        feature.source = isClass ? Feature::Source::Class : Feature::Source::Measure;
    feature.key =
        table.text("measure").value_or(table.text("column").value_or(table.text("attribute").value_or(feature.name)));
    if (const auto part = table.text("words")) {
        indexOf({partsOfSpeech.begin(), partsOfSpeech.end()}, *part, table.location("words"));
        std::tie(feature.source, feature.key, feature.optional) = std::tuple(Feature::Source::Words, *part, true);
    }
    if (const auto change = table.text("change"))
        std::tie(feature.source, feature.key) = std::pair(Feature::Source::Change, *change);
    readTerms(feature, table, glossary.outputs);
    checkTerms(feature, table);
    settleSource(feature, glossary.entities[feature.entity], table);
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

Postcondition labelsUnder(const ClassGroup& group, const OutputNames& outputs)
{
    Postcondition meaning{.kind = Postcondition::Kind::Label, .labels = std::vector<bool>(outputs.classes.size())};
    for (const int label : group.classes)
        meaning.labels[label] = true;
    return meaning;
}

/// "a hyponym of" each id and name, but for the phrases that the glossary defines itself.
void addHyponyms(Glossary& glossary)
{
    std::set<Words> own;
    for (const OutputTerm& set : glossary.labelSets)
        own.insert_range(set.phrases | std::views::transform(wordsOf));
    for (const ClassGroup& group : glossary.outputs.groups) {
        OutputTerm set{.meaning = labelsUnder(group, glossary.outputs)};
        for (const std::string& name : std::array{std::vector{group.id}, group.names} | std::views::join)
            if (std::string phrase = "a hyponym of " + name; own.empty() || !own.contains(wordsOf(phrase)))
                set.phrases.push_back(std::move(phrase));
        glossary.labelSets.push_back(std::move(set));
    }
}

OutputTerm readLabelSet(const TomlTable& table, const OutputNames& outputs)
{
    table.allowOnly({"phrases", "classes", "ranges", "under"});
    const std::vector<std::string>& classes = outputs.classes;
    if (const auto id = table.text("under"); id && !outputs.groups.empty()) {
        const auto group = std::ranges::find(outputs.groups, *id, &ClassGroup::id);
        if (group == outputs.groups.end())
            fail(table.location("under"), "no class lies under '%1' in the taxonomy", *id);
        return {.phrases = table.texts("phrases"), .meaning = labelsUnder(*group, outputs)};
    }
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
        fail(table.location(), "a label set needs 'classes' or 'ranges', or 'under' and a taxonomy");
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

Feature changeFeature(const std::string& name, const std::string& change)
{
    Feature feature{.name = name, .ordered = true, .source = Feature::Source::Change, .key = change};
    for (const auto& [term, upper] :
         {std::pair<std::string, double>("absent", 0), {"slight", 0.3}, {"moderate", 0.6}, {"strong", INFINITY}})
        feature.terms.push_back({.name = term,
                                 .phrases = {std::format("has {} {}", term, name)},
                                 .upper = upper,
                                 .includesUpper = std::isfinite(upper),
                                 .cell = term});
    return feature;
}

Glossary readGlossary(std::string_view text, const std::string& file, OutputNames outputs,
                      const std::vector<std::string>& measures, std::optional<System> system)
{
    const TomlTable document = TomlTable::parse(text, file);
    document.allowOnly({"entity", "feature", "label_set", "action", "impossible", "detection"});
    Glossary glossary{.outputs = std::move(outputs), .system = std::move(system)};
    const TomlTable detection = document.table("detection");
    detection.allowOnly({"overlap", "confidence"});
    glossary.leastOverlap = detection.number("overlap", 0.01, 1).value_or(glossary.leastOverlap);
    glossary.leastConfidence = detection.number("confidence", 0.01, 1).value_or(glossary.leastConfidence);
    for (const TomlTable& table : document.tables("entity"))
        addOnce(glossary.entities, readEntity(table, glossary.outputs.detected), table);
    if (const std::string input = glossary.system ? "scenario" : "image"; glossary.entities.empty())
        glossary.entities.push_back({.name = input, .nouns = {input, "input"}, .types = {input}});
    for (const TomlTable& table : document.tables("feature")) {
        if (glossary.features.size() == limits::features)
            fail(table.location(), "there are more than the limit of %1 features", limits::features);
        if (const auto measure = table.text("measure"))
            indexOf(measures, *measure, table.location("measure"));
        addOnce(glossary.features, readFeature(table, glossary), table);
        if (glossary.system)
            checkOnSystem(glossary.features.back(), glossary, table);
    }
    for (const TomlTable& table : document.tables("label_set"))
        glossary.labelSets.push_back(readLabelSet(table, glossary.outputs));
    addHyponyms(glossary);
    for (const TomlTable& table : document.tables("action"))
        glossary.actions.push_back(readAction(table, glossary.outputs.numbers));
    glossary.background = readBackground(document, glossary);
    return glossary;
}

} // namespace assay
