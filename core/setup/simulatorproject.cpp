#include "setup/simulatorproject.h"

#include "base/text.h"
#include "data/files.h"
#include "language/tomltable.h"
#include "runtime/worker.h"
#include "setup/newproject.h"
#include "subject/fmu/archive.h"
#include "subject/tracepackets.h"

#include <ranges>

#include <numeric>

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

std::filesystem::path adapter()
{
    return resourceFolder() / "adapters" / "serve.py";
}

Packet askPython(const std::filesystem::path& file, const Packet& request, const Job& job)
{
    constexpr double patience = 3600;
    try {
        return WorkerPool({.command = {"python3", adapter(), absolute(file)}, .timeoutSeconds = patience})
            .call(request, job.stop);
    } catch (const Error& error) {
        throw Error({.location = {file}, .message = error.diagnostic().message});
    }
}

std::string unitKey(const std::string& unit)
{
    return unit.empty() ? "" : ", unit = " + tomlText(unit);
}

} // namespace

bool isSimulatorFile(const std::filesystem::path& file)
{
    return isFmu(file) || endingOf(file) == ".py";
}

SimulatorDraft::SimulatorDraft(std::filesystem::path projectFolder, std::filesystem::path file, const Job& job)
    : folder(std::move(projectFolder)), model(std::move(file)), space{.horizon = 10}
{
    requireNoProject(folder);
    requireFile(model);
    if (isPython())
        readPython(job);
    else
        readFmu();
}

bool SimulatorDraft::isPython() const
{
    return !isFmu(model);
}

void SimulatorDraft::readPython(const Job& job)
{
    const nlohmann::json inputs = askPython(model, {}, job).fields.at("inputs");
    for (const nlohmann::json& input : inputs) {
        const bool signal = input.at("kind") == "list" || input.at("kind") == "array";
        const double start = input.at("start").is_number() ? input.at("start").get<double>() : NAN;
        space.inputs.push_back(inputOf({.name = input.at("name"),
                                        .role = signal ? FmuVariable::Role::Input : FmuVariable::Role::Parameter,
                                        .whole = input.at("kind") == "whole",
                                        .low = start,
                                        .high = start,
                                        .start = start}));
    }
    if (space.inputs.empty())
        fail({model}, "to be searched, 'simulate' needs an argument besides 'time'");
}

void SimulatorDraft::complete(const Job& job)
{
    for (const Input& input : space.inputs)
        if (std::isnan(input.low))
            fail({model}, "'%1' has no default value, so it needs a range, such as --range %1=0:1", input.name);
    if (!isPython())
        return;
    outputs = {{.name = "unknown until it has run"}};
    const Space read = glossary().system->spaces.front();
    Point middle;
    for (const Coordinate& each : read.coordinates())
        middle.push_back(each.input->whole ? each.input->low : std::midpoint(each.input->low, each.input->high));
    const Trace inputs = read.traceOf(middle, read.times());
    outputs.clear();
    for (const Signal& signal : outputsIn(askPython(model, requestFor(inputs, read), job), inputs.time).columns)
        if (read.find(signal.name) == nullptr)
            outputs.push_back({.name = signal.name});
    if (outputs.empty())
        fail({model}, "'simulate' returned no outputs");
}

void SimulatorDraft::readFmu()
{
    const FmuDescription description = UnpackedFmu(model).description();
    space.horizon = description.stopTime.value_or(0) > 0 ? description.stopTime.value_or(0) : space.horizon;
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

std::vector<std::string> SimulatorDraft::fixedInputs() const
{
    std::vector<std::string> names;
    for (const Input& input : space.inputs)
        if (input.low == input.high)
            names.push_back(input.name);
    return names;
}

void SimulatorDraft::setRange(const std::string& assignment)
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

std::string SimulatorDraft::settingsText() const
{
    std::string text = "format = 1\n\n[subject]\n";
    text += isPython() ? std::format(R"(command = ["python3", "serve.py", {}])", tomlPath(folder, model))
                       : "model = " + tomlPath(folder, model);
    text += "\noutputs = [\n";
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

Glossary SimulatorDraft::glossary() const
{
    return parseProject(folder, settingsText(), "").glossary;
}

std::string SimulatorDraft::requirementsText() const
{
    return std::format("# Replace 'draft' with what the system shall do, such as:\n"
                       "#   The system shall always keep {0} below 10.\n"
                       "#   The system shall bring {0} above 1 within {1:g} s.\n"
                       "# The signals are {2}.\n\nR1: draft.\n",
                       outputs.front().name, space.horizon / 2,
                       join(outputs | std::views::transform(&Output::name) | std::views::take(20), ", "));
}

Project SimulatorDraft::create(const std::string& requirements) const
{
    requireNoProject(folder);
    const Project project = parseProject(folder, settingsText(), "");
    std::vector files{std::pair(project.requirementsFile(), requirements)};
    if (isPython()) {
        if (exists(folder / "serve.py"))
            fail({folder / "serve.py"}, "this file is already there; name another folder for the new project");
        files.emplace_back(folder / "serve.py", readFile(adapter()));
    }
    files.emplace_back(project.settingsFile(), settingsText());
    writeFiles(files);
    return openProject(folder);
}

} // namespace assay
