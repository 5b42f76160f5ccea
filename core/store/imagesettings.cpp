#include "store/imagesettings.h"

#include "base/text.h"
#include "data/files.h"
#include "language/tomltable.h"
#include "store/inputsettings.h"

#include <algorithm>
#include <format>

namespace assay {

namespace fs = std::filesystem;

namespace {

LabelerSettings readLabeler(const TomlTable& table, const fs::path& folder)
{
    table.allowOnly({"endpoint", "model", "requests", "retries", "timeout", "backbone", "mean", "deviation"});
    LabelerSettings labeler{.endpoint = readEndpoint(table, {.requests = 20'000, .timeoutSeconds = 120}),
                            .backbone = {.model = optionalPath(table, "backbone", folder)}};
    for (const auto& [key, values] :
         {std::pair("mean", &labeler.backbone.mean), {"deviation", &labeler.backbone.deviation}}) {
        const std::vector<double> given = table.numbers(key);
        if (table.has(key) && given.size() != 1 && given.size() != 3)
            fail(table.location(key), "'%1' needs one number, or three", key);
        for (std::size_t channel = 0; channel < 3 && !given.empty(); ++channel)
            values->at(channel) = given[channel % given.size()];
    }
    if (std::ranges::min(labeler.backbone.deviation) <= 0)
        fail(table.location("deviation"), "'deviation' must be above 0");
    return labeler;
}

GeneratorSettings readGenerator(const TomlTable& table, const fs::path& folder)
{
    table.allowOnly({"pipeline", "python", "command", "prompt", "width", "height", "steps", "guidance", "rank",
                     "training_steps", "learning_rate", "timeout"});
    GeneratorSettings generator{.command = table.texts("command")};
    generator.pipeline = table.has("command") ? table.text("pipeline").value_or("") : table.requiredText("pipeline");
    generator.prompt = table.text("prompt").value_or(generator.prompt);
    if (!generator.prompt.contains("{}"))
        fail(table.location("prompt"), "'prompt' needs {} where the precondition goes");
    generator.width = table.integer("width", 8, 4096).value_or(generator.width);
    generator.height = table.integer("height", 8, 4096).value_or(generator.height);
    generator.steps = table.integer("steps", 1, 1000).value_or(generator.steps);
    generator.guidance = table.number("guidance", 0, 100).value_or(generator.guidance);
    generator.rank = table.integer("rank", 1, 1024).value_or(generator.rank);
    generator.trainingSteps = table.integer("training_steps", 0, 1'000'000).value_or(generator.trainingSteps);
    generator.learningRate = table.number("learning_rate", 1e-9, 1).value_or(generator.learningRate);
    generator.timeoutSeconds = table.number("timeout", 0.001, 1e7).value_or(generator.timeoutSeconds);
    generator.identity =
        std::format("{} {} {} {}x{} {} {} {}", join(generator.command, " "), generator.pipeline, generator.prompt,
                    generator.width, generator.height, generator.rank, generator.trainingSteps, generator.learningRate);
    if (generator.command.empty())
        generator.command = {table.text("python").value_or("python3"), resourceFolder() / "adapters" / "generator.py"};
    if (exists(pathIn(folder, generator.pipeline)) && !generator.pipeline.empty())
        generator.pipeline = absolute(pathIn(folder, generator.pipeline));
    return generator;
}

void readTaxonomy(const TomlTable& table, Project& project)
{
    table.allowOnly({"wordnet", "parents", "ids"});
    const TaxonomySettings taxonomy{.wordnet = optionalPath(table, "wordnet", project.folder),
                                    .parents = optionalPath(table, "parents", project.folder),
                                    .ids = optionalPath(table, "ids", project.folder)};
    if (taxonomy.wordnet.empty() == taxonomy.parents.empty() || project.subject.outputs.classes.empty())
        fail(table.location(), "[taxonomy] needs either 'wordnet' or 'parents', and a subject with classes");
    for (const fs::path& file : {taxonomy.wordnet, taxonomy.parents, taxonomy.ids})
        if (!file.empty() && !exists(file))
            project.missingTaxonomy.push_back(file);
    if (project.missingTaxonomy.empty())
        addTaxonomy(project.subject.outputs, taxonomy);
}

} // namespace

void readImageHelpers(const TomlTable& document, Project& project)
{
    project.labeler = readLabeler(document.table("labeler"), project.folder);
    if (std::error_code absent; equivalent(project.labeler.backbone.model, project.subject.model, absent))
        fail(document.table("labeler").location("backbone"),
             "the backbone is the model under test, so it would confirm that model's own mistakes; use another");
    if (document.has("generator"))
        project.generator = readGenerator(document.table("generator"), project.folder);
    if (document.has("taxonomy"))
        readTaxonomy(document.table("taxonomy"), project);
}

} // namespace assay
