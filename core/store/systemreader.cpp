#include "store/systemreader.h"

#include "base/limits.h"
#include "base/text.h"
#include "language/glossaryreader.h"
#include "language/temporal/clauseparser.h"
#include "store/subjectreader.h"
#include "subject/simulator.h"

#include <ranges>

namespace assay {
namespace {

constexpr double simulationTimeout = 3600;

void readRange(const TomlTable& table, Input& input)
{
    if (!table.has("min") || !table.has("max"))
        fail(table.location(), "'%1' needs 'min' and 'max'", input.name);
    input.low = table.number("min").value_or(0);
    input.high = table.number("max", input.low).value_or(0);
    input.resolution = table.number("resolution", 0).value_or((input.high - input.low) / 10);
    input.unit = table.text("unit").value_or("");
    input.whole = table.flag("whole").value_or(false);
    if (input.whole && (std::rint(input.low) != input.low || std::rint(input.high) != input.high))
        fail(table.location(), "the bounds of '%1' must be whole numbers", input.name);
}

Input readParameter(const TomlTable& table)
{
    Input input{.name = table.requiredText("name")};
    if (table.has("values")) {
        table.allowOnly({"name", "values"});
        input.kind = Input::Kind::Category;
        input.categories = table.texts("values");
        input.high = static_cast<double>(input.categories.size()) - 1;
        if (input.categories.empty())
            fail(table.location("values"), "'%1' is missing", "values");
        return input;
    }
    table.allowOnly({"name", "min", "max", "whole", "unit", "resolution"});
    readRange(table, input);
    return input;
}

Input readSignal(const TomlTable& table, double horizon)
{
    table.allowOnly({"name", "min", "max", "whole", "unit", "resolution", "shape", "points", "until"});
    Input input{.name = table.requiredText("name"), .kind = Input::Kind::Signal};
    if (horizon == 0)
        fail(table.location(), "the signal '%1' needs a 'horizon' above 0", input.name);
    readRange(table, input);
    input.shape = static_cast<Input::Shape>(table.choice("shape", {"constant", "linear", "pchip"}).value_or(0));
    input.points = table.integer("points", 1, limits::coordinates).value_or(5);
    input.shape = input.points == 1 ? Input::Shape::Constant : input.shape;
    if (input.whole && input.shape != Input::Shape::Constant)
        fail(table.location("shape"), "a signal of whole numbers can only have constant pieces");
    input.until = table.number("until", horizon * 1e-9, horizon).value_or(horizon);
    return input;
}

void checkSize(const Space& space, const TomlTable& table)
{
    if (space.coordinates().size() > limits::coordinates)
        fail(table.location(), "a space may have %1 parameters and control points at most", limits::coordinates);
    const auto signals = std::max(std::ranges::count(space.inputs, Input::Kind::Signal, &Input::kind), 1Z);
    if (const std::size_t most = limits::simulatedValues / signals;
        space.horizon > space.step * static_cast<double>(most))
        fail(table.location("step"), "a trace may have %1 samples at most", most);
    for (const Input& input : space.inputs)
        if (input.points > 1 && input.timeOf(1) < space.step * (1 - 1e-9))
            fail(table.location("step"), "the control points of '%1' are closer than the 'step' of %2 s", input.name,
                 space.step);
}

/// A variant replaces what it names, and keeps the rest of `base`.
Space readSpace(const TomlTable& table, const Space* base)
{
    Space space = base != nullptr ? *base : Space();
    space.horizon = table.number("horizon", 0, 1e12).value_or(space.horizon);
    space.step = table.number("step", 1e-12).value_or(base != nullptr ? space.step : space.horizon / 1000);
    space.constraints.append_range(table.texts("constraints"));
    std::vector<std::string> seen;
    for (const std::string_view key : {"parameters", "signals"}) {
        for (const TomlTable& each : table.tables(key)) {
            Input input = key == "signals" ? readSignal(each, space.horizon) : readParameter(each);
            if (std::ranges::contains(seen, input.name))
                fail(each.location("name"), "'%1' is defined twice", input.name);
            seen.push_back(input.name);
            const auto replaced = std::ranges::find(space.inputs, input.name, &Input::name);
            if (base == nullptr)
                space.inputs.push_back(std::move(input));
            else if (replaced != space.inputs.end() && replaced->kind == input.kind
                     && replaced->categories == input.categories)
                *replaced = std::move(input);
            else
                fail(each.location("name"), "a variant can only change the range or the shape of an input of [space]");
        }
    }
    checkSize(space, table);
    return space;
}

std::vector<Space> readSpaces(const TomlTable& document)
{
    const TomlTable main = document.table("space");
    main.allowOnly({"horizon", "step", "parameters", "signals", "constraints", "distribution"});
    std::vector spaces{readSpace(main, nullptr)};
    spaces.front().isField = main.choice("distribution", {"uniform"}).has_value();
    if (document.has("space") && spaces.front().inputs.empty())
        fail(main.location(), "[space] needs 'parameters' or 'signals'");
    for (const TomlTable& table : document.tables("variant")) {
        table.allowOnly({"name", "requirements", "horizon", "step", "parameters", "signals", "constraints"});
        Space variant = readSpace(table, &spaces.front());
        variant.name = table.requiredText("name");
        variant.requirements = table.texts("requirements");
        if (std::ranges::contains(spaces, variant.name, &Space::name))
            fail(table.location("name"), "'%1' is defined twice", variant.name);
        spaces.push_back(std::move(variant));
    }
    return spaces;
}

/// Moves the complaints of a parser, which reads one value's text, to that value.
void checkText(const TomlTable& table, std::string_view key, const std::string& text, const auto& parse)
{
    try {
        parse(text);
    } catch (const Error& error) {
        fail(table.location(key), "in '%1': %2", text, error.diagnostic().message);
    }
}

std::string readExpression(const TomlTable& table, std::string_view key, const System& system)
{
    std::string text =
        table.isNumber(key) ? std::format("{}", table.number(key).value_or(0)) : table.text(key).value_or("0");
    checkText(table, key, text, [&](const std::string& each) { parseStl(each, {}, system.names()); });
    return text;
}

Objective readObjective(const TomlTable& table, const System& system)
{
    table.allowOnly({"name", "minimise", "maximise", "at_end"});
    if (table.has("minimise") == table.has("maximise"))
        fail(table.location(), "an objective needs either 'minimise' or 'maximise'");
    const std::string expression = readExpression(table, table.has("maximise") ? "maximise" : "minimise", system);
    return {.name = table.text("name").value_or(expression),
            .expression = expression,
            .maximise = table.has("maximise"),
            .atEnd = table.flag("at_end").value_or(false)};
}

Actor readActor(const TomlTable& table, const System& system)
{
    table.allowOnly({"name", "x", "y", "heading", "length", "width"});
    return {.name = table.requiredText("name"),
            .x = readExpression(table, "x", system),
            .y = readExpression(table, "y", system),
            .heading = readExpression(table, "heading", system),
            .length = table.number("length", 0).value_or(1),
            .width = table.number("width", 0).value_or(1)};
}

System readSystem(const TomlTable& document)
{
    System system{.spaces = readSpaces(document)};
    const TomlTable subject = document.table("subject");
    for (const TomlTable& table : subject.tables("outputs")) {
        table.allowOnly({"name", "unit"});
        if (std::ranges::contains(system.outputs, table.requiredText("name"), &Output::name))
            fail(table.location("name"), "'%1' is defined twice", table.requiredText("name"));
        system.outputs.push_back({.name = table.requiredText("name"), .unit = table.text("unit").value_or("")});
    }
    if (system.outputs.empty())
        fail(subject.location("outputs"), "[subject] needs the names of the signals that it gives, as 'outputs'");
    for (const TomlTable& table : document.tables("objective"))
        system.objectives.push_back(readObjective(table, system));
    for (const TomlTable& table : document.tables("actor"))
        system.actors.push_back(readActor(table, system));
    return system;
}

SurrogateSettings readSurrogate(const TomlTable& table, const std::filesystem::path& folder)
{
    table.allowOnly(
        {"of", "purpose", "use", "scope", "refined", "start", "model", "command", "simulator", "timeout", "fit"});
    SurrogateSettings settings{
        .recipe = {.model = static_cast<Recipe::Model>(
                       table.choice("of", {"margin", "trace", "dynamics", "arx"}).value_or(0)),
                   .purpose = static_cast<Recipe::Purpose>(
                       table.choice("purpose", {"predict", "guide", "select"}).value_or(0)),
                   .use = static_cast<Recipe::Use>(table.choice("use", {"single", "filter", "ensemble"}).value_or(0)),
                   .local = table.choice("scope", {"global", "local"}) == 1},
        .refined = table.flag("refined").value_or(true),
        .own = readRunnable(table, folder)};
    settings.start = table.integer("start", 1, limits::testsPerRequirement).value_or(settings.start);
    if (!settings.own.name().empty())
        settings.recipe.model = Recipe::Model::Own;
    if (settings.own.name().empty() ? table.has("fit") : table.has("of"))
        fail(table.location(),
             "a surrogate is either learned, as 'of' says, or your own 'command' or 'model', which may have 'fit'");
    settings.fitted.assign_range(table.tables("fit") | std::views::transform(readParameter));
    return settings;
}

Recordings readRecordings(const TomlTable& table, const std::filesystem::path& folder)
{
    table.allowOnly({"name", "role", "traces"});
    const auto role = static_cast<Role>(table.choice("role", {"train", "test", "unknown"}).value_or(2));
    return {.name = table.text("name").value_or(nameOf(role)),
            .role = role,
            .folder = pathIn(folder, table.requiredText("traces"))};
}

} // namespace

bool describesSystem(const TomlTable& document)
{
    return document.has("space")
           || std::ranges::any_of(document.tables("data"), [](const TomlTable& table) { return table.has("traces"); });
}

void readSystemProject(const TomlTable& document, Project& project)
{
    document.allowOnly(
        {"format", "coverage", "subject", "space", "variant", "objective", "actor", "surrogate", "data", "run"});
    const TomlTable subject = document.table("subject");
    subject.allowOnly({"model", "command", "simulator", "depends", "outputs", "timeout", "retries"});
    project.subject = readRunnable(subject, project.folder);
    if (!subject.has("timeout"))
        project.subject.timeoutSeconds = simulationTimeout;
    System system = readSystem(document);
    project.subject.outputs.numbers.assign_range(system.objectives | std::views::transform(&Objective::name));
    project.surrogate = readSurrogate(document.table("surrogate"), project.folder);
    for (const TomlTable& table : document.tables("data")) {
        Recordings recordings = readRecordings(table, project.folder);
        if (std::ranges::contains(project.recordings, recordings.name, &Recordings::name))
            fail(table.location("name"), "two data sets are called '%1'; give each its own 'name'", recordings.name);
        project.recordings.push_back(std::move(recordings));
    }
    project.glossary =
        readGlossary(project.glossaryText, project.glossaryFile(), project.subject.outputs, {}, std::move(system));
    const Lexicon lexicon(project.glossary);
    std::vector<TomlTable> spaces = document.tables("variant");
    spaces.push_back(document.table("space"));
    for (const TomlTable& table : spaces)
        for (const std::string& text : table.texts("constraints"))
            checkText(table, "constraints", text,
                      [&lexicon](const std::string& each) { parseScope(each, {}, lexicon); });
}

} // namespace assay
