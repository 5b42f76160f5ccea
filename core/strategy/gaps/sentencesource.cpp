#include "base/text.h"
#include "store/textlabelers.h"
#include "strategy/gaps/sentencewriter.h"
#include "strategy/gaps/source.h"

namespace assay {
namespace {

Moods moodsOf(const Values& wish, const Glossary& glossary)
{
    Moods moods;
    for (const auto& [feature, value] : std::views::zip(glossary.features, wish))
        if (feature.source == Feature::Source::Words && value != unknownValue)
            moods[feature.key] = lowered(feature.terms[value].cell);
    return moods;
}

std::vector<Proposal> proposalsOf(const std::string& sentence, const Glossary& glossary)
{
    if (sentence.empty())
        return {};
    return {{.input = Text{sentence}, .labels = Labels(glossary.features.size())}};
}

/// The first sentence that the labeler reads as it was meant, or else the last.
std::vector<Proposal> fromGrammar(const Grammar& grammar, const WordReader& reader, const Values& wish,
                                  const Glossary& glossary, Random random)
{
    constexpr int tries = 40;
    std::vector<Proposal> made;
    for (int tried = 0; tried < tries; ++tried) {
        made = proposalsOf(grammar.sentenceFor(moodsOf(wish, glossary), random), glossary);
        if (made.empty())
            break;
        reader.apply({&made.front().input, 1}, {&made.front().labels, 1});
        if (std::ranges::equal(wish, made.front().labels.facts.values,
                               [](Value wanted, Value found) { return wanted == unknownValue || wanted == found; }))
            break;
    }
    return made;
}

} // namespace

InputSource sentenceSource(const Brief& brief, Run& run)
{
    const Project& project = brief.project;
    const Glossary& glossary = project.glossary;
    const std::shared_ptr<const WordReader> reader = openWordReader(project, glossary);
    if (!reader)
        fail({project.glossaryFile()},
             "sentences are made for features over words, such as words = \"verb\", and the glossary has none");
    const auto grammar = std::make_shared<const Grammar>();
    InputSource source{.labelers = {reader},
                       .sets = [](const Feature& feature) { return feature.source == Feature::Source::Words; }};
    std::vector<std::string> origins;
    if (const EndpointSettings& endpoint = project.sentences.endpoint; !endpoint.url.empty()) {
        origins.push_back(endpoint.model + " at " + endpoint.url);
        const auto writer = std::make_shared<SentenceWriter>(endpoint, project.repliesFolder());
        for (int round = 0; round < 4; ++round) {
            const auto make = [=, &glossary, &job = brief.job, seed = run.seed](const Values& wish,
                                                                                std::size_t number) {
                Random random(seed, std::format("request {}", round), number);
                return proposalsOf(writer->write(moodsOf(wish, glossary), *grammar, random, job), glossary);
            };
            source.rounds.push_back({.planned = true, .make = make, .parallel = false});
        }
    }
    for (int round = 0; project.sentences.grammar && round < 3; ++round) {
        const auto make = [=, &glossary, seed = run.seed](const Values& wish, std::size_t number) {
            return fromGrammar(*grammar, *reader, wish, glossary,
                               Random(seed, std::format("sentence {}", round), number));
        };
        source.rounds.push_back({.planned = round < 2, .make = make});
    }
    if (project.sentences.grammar)
        origins.emplace_back("Assay's grammar");
    run.fingerprints["sentences"] = join(origins, ", then ");
    run.shape = shapeOf(Text());
    return source;
}

} // namespace assay
