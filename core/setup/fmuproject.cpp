#include "setup/fmuproject.h"

#include "base/text.h"
#include "data/files.h"
#include "language/tomltable.h"
#include "setup/newproject.h"
#include "subject/fmu/archive.h"

#include <ranges>

namespace assay {
namespace {

/// A large model has thousands. The others keep their start values, and can be added to assay.toml.
constexpr int mostParameters = 50;

Input inputOf(const FmuVariable& variable)
{
    const bool bounded = std::isfinite(variable.low) && std::isfinite(variable.high);
    const bool signal = variable.role == FmuVariable::Role::Input;
    return {.name = variable.name,
            .unit = variable.unit,
            .kind = signal ? Input::Kind::Signal : Input::Kind::Number,
            .whole = variable.whole,
            .low = bounded && signal ? variable.low : variable.start,
            .high = bounded && signal ? variable.high : variable.start,
            .points = signal ? 5 : 1};
}

std::string unitKey(const std::string& unit)
{
    return unit.empty() ? "" : ", unit = " + tomlText(unit);
}

} // namespace

FmuDraft::FmuDraft(std::filesystem::path projectFolder, std::filesystem::path fmu)
    : folder(std::move(projectFolder)), model(std::move(fmu))
{
    requireNoProject(folder);
    const FmuDescription description = UnpackedFmu(model).description();
    space.horizon = description.stopTime.value_or(0) > 0 ? description.stopTime.value_or(0) : 10;
    space.step = description.step.value_or(0);
    int parameters = 0;
    for (const FmuVariable& variable : description.variables) {
        if (variable.role == FmuVariable::Role::Output)
            outputs.push_back({.name = variable.name, .unit = variable.unit});
        else if (variable.role == FmuVariable::Role::Input
                 || (variable.role == FmuVariable::Role::Parameter && ++parameters <= mostParameters))
            space.inputs.push_back(inputOf(variable));
    }
    if (outputs.empty() || space.inputs.empty())
        fail({model}, "to be searched, an FMU needs a numeric output, and a numeric input or parameter");
}

std::vector<std::string> FmuDraft::fixedInputs() const
{
    std::vector<std::string> names;
    for (const Input& input : space.inputs)
        if (input.low == input.high)
            names.push_back(input.name);
    return names;
}

void FmuDraft::setRange(const std::string& assignment)
{
    const std::size_t equals = assignment.rfind('=');
    const std::size_t colon = assignment.find(':', equals);
    const std::string name(trimmed(assignment.substr(0, equals)));
    const std::optional<double> low = colon == std::string::npos
                                          ? std::nullopt
                                          : toNumber(trimmed(assignment.substr(equals + 1, colon - equals - 1)));
    const std::optional<double> high = toNumber(trimmed(assignment.substr(colon + 1)));
    if (!low || !high || *low > *high)
        fail({}, "'%1' is no range; write NAME=LOW:HIGH, such as mass=1:2.5", assignment);
    const auto input = std::ranges::find(space.inputs, name, &Input::name);
    if (input == space.inputs.end())
        fail({model}, "'%1' is not one of: %2", name, join(space.inputs | std::views::transform(&Input::name), ", "));
    std::tie(input->low, input->high) = std::pair(*low, *high);
}

std::string FmuDraft::settingsText() const
{
    std::string text = std::format("format = 1\n\n[subject]\nmodel = {}\noutputs = [\n", tomlPath(folder, model));
    for (const Output& output : outputs)
        text += std::format("    {{ name = {}{} }},\n", tomlText(output.name), unitKey(output.unit));
    text +=
        std::format("]\n\n# An input whose min equals its max stays at that value.\n[space]\nhorizon = {}\nstep = {}\n",
                    space.horizon, space.step > 0 ? space.step : space.horizon / 1000);
    for (const bool isSignal : {false, true}) {
        text += isSignal ? "signals = [\n" : "parameters = [\n";
        for (const Input& input : space.inputs)
            if ((input.kind == Input::Kind::Signal) == isSignal)
                text += std::format("    {{ name = {}, min = {}, max = {}{}{}{} }},\n", tomlText(input.name), input.low,
                                    input.high, unitKey(input.unit), input.whole ? ", whole = true" : "",
                                    isSignal ? std::format(", points = {}", input.points) : "");
        text += "]\n";
    }
    return text;
}

std::string FmuDraft::requirementsText() const
{
    return std::format("# Replace 'draft' with what the system shall do, such as:\n"
                       "#   The system shall always keep {0} below 10.\n"
                       "#   The system shall bring {0} above 1 within {1:g} s.\n"
                       "# The signals are {2}.\n\nR1: draft.\n",
                       outputs.front().name, space.horizon / 2,
                       join(outputs | std::views::transform(&Output::name) | std::views::take(20), ", "));
}

Project FmuDraft::create(const std::string& requirements) const
{
    requireNoProject(folder);
    const Project project = parseProject(folder, settingsText(), "");
    writeFiles({{project.requirementsFile(), requirements}, {project.settingsFile(), settingsText()}});
    return openProject(folder);
}

} // namespace assay
