#include "store/renaming.h"

#include "base/job.h"
#include "base/text.h"
#include "labeling/measures.h"
#include "language/conditionparser.h"
#include "language/glossaryreader.h"
#include "language/glossarywriter.h"
#include "language/logic.h"
#include "language/tomltable.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

class Renamer {
public:
    Renamer(const std::string& before, std::string after) : m_words(wordsOf(before)), m_name(std::move(after)) {}

    /// The text with the name replaced in as many places as `keepsMeaning` allows. "thick" is also in "very thick".
    std::optional<std::string> rewrite(std::string_view text,
                                       const std::function<bool(const std::string&)>& keepsMeaning) const
    {
        constexpr std::size_t mostPlaces = 10;
        const std::vector<std::string_view> places = placesIn(text);
        for (std::size_t chosen = places.size() > mostPlaces ? 0 : std::size_t{1} << places.size(); chosen-- > 0;) {
            std::string changed(text);
            for (std::size_t at = places.size(); at-- > 0;)
                if (((chosen >> at) & 1U) != 0)
                    changed.replace(places[at].data() - text.data(), places[at].size(), m_name);
            if (keepsMeaning(changed))
                return changed;
        }
        return std::nullopt;
    }

private:
    std::vector<std::string_view> placesIn(std::string_view text) const
    {
        const std::vector<Token> tokens = tokenize(text);
        std::vector<std::string_view> places;
        for (auto rest = tokens.begin(); !m_words.empty();) {
            const auto found =
                std::ranges::search(std::ranges::subrange(rest, tokens.end()), m_words, {}, &Token::word);
            if (found.empty())
                break;
            places.emplace_back(found.front().source.begin(), found.back().source.end());
            rest = found.end();
        }
        return places;
    }

    Words m_words;
    std::string m_name;
};

std::optional<Condition> conditionIn(const std::string& text, const Glossary& glossary)
{
    const Outcome<Condition> outcome =
        attempt([&] { return parseCondition(Cursor(tokenize(text), ""), Lexicon(glossary)); });
    return std::holds_alternative<Condition>(outcome) ? std::optional(std::get<Condition>(outcome)) : std::nullopt;
}

std::string meaningIn(const std::string& statement, const Glossary& glossary)
{
    const RequirementFile parsed = parseRequirements(statement, "", glossary);
    return parsed.requirements.empty() ? ""
                                       : std::format("{} {}", meaningOf(parsed.requirements.front(), glossary),
                                                     parsed.requirements.front().rate.value_or(1));
}

std::string renameInRequirements(const Project& project, std::string_view text, const Glossary& renamed,
                                 const Renamer& renamer)
{
    const std::vector<Token> tokens = tokenize(text);
    std::string result(text);
    for (const auto statement : tokens | std::views::chunk_by([](const Token&, const Token& next) {
                                    return next.kind != Token::Kind::Id;
                                }) | std::views::reverse) {
        const std::string_view source(statement.front().source.begin(), statement.back().source.end());
        const std::string meaning = meaningIn(std::string(source), project.glossary);
        if (meaning == meaningIn(std::string(source), renamed))
            continue;
        const auto changed = renamer.rewrite(
            source, [&](const std::string& attempted) { return meaningIn(attempted, renamed) == meaning; });
        if (!changed)
            fail({.file = project.requirementsFile(), .line = statement.front().line},
                 "%1 would change its meaning under that name", statement.front().word);
        result.replace(source.data() - text.data(), source.size(), *changed);
    }
    return result;
}

std::string renameInImpossibleCases(const Project& project, std::string text, const Glossary& renamed,
                                    const Renamer& renamer)
{
    for (const std::string& sentence : TomlTable::parse(text, project.glossaryFile()).texts("impossible")) {
        const std::optional<Condition> meaning = conditionIn(sentence, project.glossary);
        const auto changed = renamer.rewrite(
            sentence, [&](const std::string& attempted) { return conditionIn(attempted, renamed) == meaning; });
        if (const std::size_t at = text.find(sentence); changed && at != std::string::npos)
            text.replace(at, sentence.size(), *changed);
    }
    return text;
}

} // namespace

ProjectTexts withTermRenamed(const Project& project, const std::string& requirementsText, int feature, int term,
                             const std::string& name)
{
    Glossary renamed = project.glossary;
    Feature& changed = renamed.features[feature];
    if (changed.source == Feature::Source::Class)
        fail({project.settingsFile()}, "a class is named by the data's labels, so it cannot be renamed here");
    if (wordsOf(name).empty())
        fail({}, "a term needs a name");
    Term& target = changed.terms[term];
    const Renamer renamer(target.name, std::string(trimmed(name)));
    if (changed.terms.size() == 1 && changed.name == target.name)
        changed.name = trimmed(name);
    target.name = trimmed(name);
    target.cell = changed.isNumeric() || !target.column.empty() ? target.name : target.cell;
    for (std::string& phrase : target.phrases)
        phrase = renamer.rewrite(phrase, [](const std::string&) { return true; }).value_or(phrase);

    const std::string glossaryText = renameInImpossibleCases(
        project, withFeatureTable(project.glossaryText, feature, featureToml(changed, renamed.entities)), renamed,
        renamer);
    renamed = readGlossary(glossaryText, project.glossaryFile(), project.subject.outputs, measureNames(),
                           project.glossary.system);
    return {.glossary = glossaryText,
            .requirements = renameInRequirements(project, requirementsText, renamed, renamer)};
}

} // namespace assay
