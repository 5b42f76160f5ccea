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
    return std::array{Message(""), Message("it does not meet the precondition"),
                      Message("the labelers could not confirm its terms"),
                      Message("it does not look like a real image"), Message("it has no label of its own")}
        .at(std::to_underlying(flaw));
}

std::string outputText(std::span<const float> output, const OutputNames& names)
{
    if (!output.empty() && !names.classes.empty())
        return names.classes[predictedLabel(output)];
    std::vector<std::string> parts;
    for (const auto& [name, value] : std::views::zip(names.numbers, output))
        parts.push_back(std::format("{}={}", name, value));
    return join(parts, " ");
}

} // namespace assay
