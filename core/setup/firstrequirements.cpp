#include "setup/firstrequirements.h"

#include "analysis/coverage/cellgrid.h"
#include "language/checks.h"
#include "language/phrasing.h"

#include <ranges>

namespace assay {
namespace {

constexpr std::size_t mostTerms = 12;

double rateUnder(std::optional<double> accuracy)
{
    for (const double rate : {99, 95, 90, 80, 70, 60})
        if (100 - (100 * accuracy.value_or(0.98)) <= (100 - rate) / 2)
            return rate;
    return 50;
}

} // namespace

std::string proposeRobustness(const Glossary& glossary)
{
    std::string text;
    for (int count = 0; const Feature& feature : glossary.features)
        if (feature.source == Feature::Source::Change)
            text += std::format("P{}: If the {} is less than strong, then the model shall give the same label as for "
                                "the original in at least 90% of cases.\n",
                                ++count, feature.name);
    return text.empty()
               ? ""
               : "# Each is tested on changed copies of the data. Set its rate to what your system needs.\n\n" + text;
}

std::string proposeDetections(const Glossary& glossary)
{
    std::string text = "# These are starting points. Set each rate to what your system needs.\n";
    for (int count = 0; const Feature& feature : glossary.features) {
        if (feature.key != "area" || feature.source != Feature::Source::Scene)
            continue;
        const Entity& entity = glossary.entities[feature.entity];
        const bool known = std::ranges::contains(entity.detectedAs, true);
        text += known ? "\n"
                      : std::format(
                            "\n# Set 'detected_as' on '{}' in glossary.toml to the detector's classes for it, then:\n",
                            entity.name);
        text += std::format(
            "{}D{}: If a {} is small, medium or large, then the model shall detect it in at least 80% of cases.\n",
            known ? "" : "# ", ++count, entity.name);
    }
    return text;
}

std::string proposeRequirements(const Glossary& glossary, std::optional<double> accuracy)
{
    constexpr int mostRequirements = 40;
    if (glossary.outputs.classes.empty())
        return std::format("# Such as:\n# R1: The model shall keep {} between -1 and 1.\n",
                           glossary.outputs.numbers.front());
    const Requirement general{
        .sentence = std::format("The model shall label it correctly in at least {}% of cases.", rateUnder(accuracy))};
    std::string text =
        "# These are starting points. Set each rate to what your system needs.\n\nR1: " + general.sentence + "\n";
    int count = 1;
    for (const auto& [index, feature] : std::views::enumerate(glossary.features)) {
        const auto terms = static_cast<int>(feature.terms.size());
        for (int term = 0; term < terms && feature.source != Feature::Source::Change
                           && feature.terms.size() <= mostTerms && count < mostRequirements;
             ++term) {
            const Condition condition = conditionOf(static_cast<int>(index), term, glossary);
            const std::string line = std::format("R{}: {}\n", count + 1, sentenceWith(condition, general, glossary));
            // A class may be named in words that SNL cannot hold.
            const RequirementFile read = checkRequirements(line, "", glossary);
            const bool outer = !feature.hasBands() || term == 0 || term == terms - 1;
            if (outer && read.diagnostics.empty() && read.requirements.size() == 1
                && read.requirements.front().precondition == condition) {
                text += line;
                ++count;
            }
        }
    }
    return text;
}

} // namespace assay
