#include "store/test.h"

#include "base/text.h"

#include <array>
#include <ranges>
#include <utility>

namespace assay {

std::string nameOf(Status status)
{
    return std::array{"passed", "failed", "invalid", "disputed", "error"}.at(std::to_underlying(status));
}

Message describe(Flaw flaw)
{
    return std::array{Message(""),
                      Message("it does not meet the precondition"),
                      Message("the labelers could not confirm its terms"),
                      Message("it does not look like a real image"),
                      Message("it has no label of its own"),
                      Message("its file cannot be read"),
                      Message("it is no changed copy of another input"),
                      Message("the subject fails on the original too")}
        .at(std::to_underlying(flaw));
}

std::string changeOfOutput(const Test& test, const OutputNames& names)
{
    const std::string before = outputText(test.originalOutput, names);
    const std::string after = outputText(test.output, names);
    return before.empty() || before == after ? after : before + " → " + after;
}

Image withTarget(Image picture, const Labels& labels)
{
    return labels.target ? framed(picture, *labels.target->box) : std::move(picture);
}

std::string outputText(std::span<const float> output, const OutputNames& names)
{
    if (!output.empty() && !names.classes.empty())
        return names.classes[predictedLabel(output)];
    if (!output.empty() && !names.detected.empty())
        return std::format("{} boxes", std::ranges::count_if(detectionsIn(output), [](const Detection& each) {
                               return each.confidence >= 0.5;
                           }));
    std::vector<std::string> parts;
    for (const auto& [name, value] : std::views::zip(names.numbers, output))
        if (names.threshold == 0 || value >= names.threshold)
            parts.push_back(names.threshold > 0 ? name : std::format("{}={}", name, value));
    return join(parts, names.threshold > 0 ? ", " : " ");
}

} // namespace assay
