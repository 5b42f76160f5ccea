#include "store/subjectreader.h"

#include "base/limits.h"
#include "base/text.h"
#include "language/tomltable.h"
#include "store/inputsettings.h"
#include "subject/simulator.h"

#include <climits>
#include <set>

namespace assay {
namespace {

std::vector<std::string> readNames(const TomlTable& table, std::string_view key)
{
    std::vector<std::string> names;
    if (table.isNumber(key))
        for (int label = 0, count = table.integer(key, 1, limits::classes).value_or(0); label < count; ++label)
            names.push_back(std::to_string(label));
    else
        names = table.texts(key);
    if (names.size() > limits::classes)
        fail(table.location(key), "'%1' may have %2 names at most", key, limits::classes);
    std::set<std::string> seen;
    for (const std::string& name : names)
        if (trimmed(name).empty() || !seen.insert(name).second)
            fail(table.location(key), "each name in '%1' must differ from the others and not be empty: '%2'", key,
                 name);
    return names;
}

void readOutputs(const TomlTable& table, SubjectSettings& subject)
{
    OutputNames& outputs = subject.outputs;
    const bool multiLabel = table.has("labels");
    outputs = {.classes = readNames(table, "classes"), .numbers = readNames(table, multiLabel ? "labels" : "outputs")};
    if (const auto kind = table.choice("detector", {std::from_range, detectorNames});
        kind && !outputs.classes.empty()) {
        subject.detector = static_cast<DetectorKind>(*kind);
        outputs = {.detected = std::move(outputs.classes)};
        return;
    }
    if (outputs.classes.empty() == outputs.numbers.empty() || outputs.classes.size() == 1 || table.has("detector")
        || (multiLabel && table.has("outputs")))
        fail(table.location(), "[subject] needs either two or more 'classes', or the names of its numeric 'outputs'");
    outputs.threshold = multiLabel ? table.number("threshold", 1e-6, 1).value_or(0.5) : 0;
    subject.sigmoid = table.flag("sigmoid").value_or(multiLabel);
    if ((subject.sigmoid && outputs.classes.size() > 2) || (table.has("threshold") && !multiLabel))
        fail(table.location(), "a model that may give several labels at once names them under 'labels'");
}

} // namespace

SubjectSettings readRunnable(const TomlTable& table, const std::filesystem::path& folder)
{
    SubjectSettings settings{
        .command = table.texts("command"), .simulator = table.text("simulator").value_or(""), .folder = folder};
    if (std::ranges::count(std::array{table.has("model"), table.has("command"), table.has("simulator")}, true) > 1)
        fail(table.location(), "only one of 'model', 'command' and 'simulator' can be set");
    if (table.has("model"))
        settings.model = pathIn(folder, table.requiredText("model"));
    if (settings.command.size() == 1 && settings.command.front().contains(' ')
        && !exists(folder / settings.command.front()))
        fail(table.location("command"), R"(a command is a list of words, such as ["python3", "simulate.py"])");
    if (table.has("simulator") && !std::ranges::contains(builtInSimulators(), settings.simulator))
        fail(table.location("simulator"), "'%1' is not one of: %2", settings.simulator,
             join(builtInSimulators(), ", "));
    for (const std::string& path : table.texts("depends"))
        settings.depends.push_back(pathIn(folder, path));
    settings.timeoutSeconds = table.number("timeout", 0.001, 1e7).value_or(settings.timeoutSeconds);
    settings.retries = table.integer("retries", 0, 100).value_or(settings.retries);
    return settings;
}

SubjectSettings readSubject(const TomlTable& table, const std::filesystem::path& folder, Medium medium)
{
    table.allowOnly({"model",     "command",         "depends",         "classes",           "outputs",      "divide",
                     "mean",      "deviation",       "layout",          "expected_accuracy", "check_wiring", "timeout",
                     "pooling",   "cell_activation", "head_activation", "channel_order",     "sigmoid",      "labels",
                     "threshold", "detector",        "max_tokens",      "expected_outputs"});
    SubjectSettings subject = readRunnable(table, folder);
    readOutputs(table, subject);
    subject.bgr = table.choice("channel_order", {"rgb", "bgr"}) == 1;
    subject.maxTokens = table.integer("max_tokens", 3, INT_MAX);
    subject.expectedOutputs = optionalPath(table, "expected_outputs", folder);
    subject.medium = medium;
    subject.reading = readReading(table);
    subject.divide = table.number("divide", 1e-9).value_or(medium == Medium::Images ? subject.divide : 1);
    if (table.has("mean"))
        subject.mean = table.numbers("mean");
    if (table.has("deviation"))
        subject.deviation = table.numbers("deviation");
    if (std::ranges::any_of(subject.deviation, [](double deviation) { return deviation <= 0; }))
        fail(table.location("deviation"), "'deviation' must be above 0");
    subject.layout = table.choice("layout", {"nchw", "nhwc", "flat"}).transform([](int layout) {
        return static_cast<Layout>(layout);
    });
    subject.expectedAccuracy = table.number("expected_accuracy", 0, 1);
    subject.checkWiring = table.flag("check_wiring").value_or(true);
    return subject;
}

} // namespace assay
