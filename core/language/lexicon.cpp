#include "language/lexicon.h"

#include <algorithm>

namespace assay {
namespace {

void addFeature(Lexicon& lexicon, int index, const Location& origin)
{
    const Feature& feature = lexicon.glossary.features[index];
    for (int term = 0; term < std::ssize(feature.terms); ++term) {
        lexicon.termNames[index].add("is " + feature.terms[term].name, index, term);
        for (const std::string& phrase : feature.terms[term].phrases) {
            if (lexicon.predicates[feature.entity].add(phrase, index, term).ambiguous)
                fail(origin, "the phrase '%1' names two terms; give those of '%2' other phrases", phrase, feature.name);
            if (phrase.starts_with("is "))
                lexicon.adjectives[feature.entity].add(phrase.substr(3), index, term);
        }
    }
    if (feature.ordered)
        lexicon.scales[feature.entity].add(feature.name, index);
    const bool namesEntity = std::ranges::any_of(lexicon.glossary.entities, [&feature](const Entity& entity) {
        return std::ranges::contains(entity.nouns, feature.name);
    });
    if (feature.terms.size() > 1 && !namesEntity && !lexicon.glossary.entities[feature.entity].many)
        lexicon.nouns.add(feature.name, feature.entity, index);
}

void addTerms(PhraseBook& book, const std::vector<OutputTerm>& terms)
{
    for (int index = 0; index < std::ssize(terms); ++index)
        for (const std::string& phrase : terms[index].phrases)
            book.add(phrase, index, 1);
}

void addNames(PhraseBook& book, const std::vector<std::string>& names)
{
    for (int index = 0; index < std::ssize(names); ++index)
        book.add(names[index], index);
}

} // namespace

Lexicon::Lexicon(const Glossary& source, const Location& origin)
    : glossary(source), predicates(source.entities.size()), adjectives(source.entities.size()),
      termNames(source.features.size()), scales(source.entities.size())
{
    for (int entity = 0; entity < std::ssize(glossary.entities); ++entity)
        for (const std::string& noun : glossary.entities[entity].nouns)
            nouns.add(noun, entity, -1);
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature)
        addFeature(*this, feature, origin);
    addNames(labels, glossary.outputs.classes);
    addTerms(labels, glossary.labelSets);
    addNames(numbers, glossary.outputs.numbers);
    addTerms(actions, glossary.actions);
}

} // namespace assay
