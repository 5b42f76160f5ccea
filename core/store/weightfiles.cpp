#include "store/weightfiles.h"

#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "labeling/questioner.h"
#include "language/logic.h"
#include "language/tomltable.h"

namespace assay {
namespace {

/// Raise it when a change to the networks or their training makes old weights unfit.
constexpr int networkVersion = 1;

std::string fileName(std::string_view kind, const std::string& dependencies)
{
    return std::format("{}-{}.safetensors", kind, sha256(dependencies).substr(0, 16));
}

std::filesystem::path recordOf(const Project& project)
{
    return project.weightsFolder() / "data.toml";
}

/// Where the data has stayed on another machine, it is the fingerprint that training left with the weights.
std::string trainedOn(const DataSource& source, const Project& project)
{
    if (!isAtHand({source}) && exists(recordOf(project)))
        if (const auto recorded = TomlTable::parse(readText(recordOf(project)), recordOf(project)).text(source.name))
            return *recorded;
    return fingerprintOf(source);
}

} // namespace

void recordTrainingData(const Project& project)
{
    std::string text;
    for (const DataSource& source : project.trainingData())
        if (source.inputs.url.empty() && !source.rendering)
            text += std::format("{} = {}\n", tomlText(source.name), tomlText(trainedOn(source, project)));
    if (!text.empty())
        writeFile(recordOf(project),
                  "# The data that the newest weights were trained on, for machines that lack it.\n" + text);
}

WeightFiles::WeightFiles(const Project& project)
{
    std::string data = std::format("{} {} {} {}\n", networkVersion, project.trainingSeed, project.trainingEffort,
                                   project.shape ? project.shape->text() + project.fitting.text() : "");
    std::string labelling;
    for (const DataSource& source : project.trainingData()) {
        data += std::format("{} {}\n", trainedOn(source, project), join(source.variants, " "));
        labelling += source.corrections.empty() ? "" : std::format("{}\n", source.corrections);
    }
    const Glossary& glossary = project.glossary;
    labelling += questioningOf(project);
    std::string allFeatures;
    std::string learned;
    for (const auto& [index, feature] : std::views::enumerate(glossary.features)) {
        allFeatures += definitionOf(feature) + "\n";
        if (feature.isLearned())
            learned += definitionOf(feature) + "\n";
        // Kinds of thing are stored by their features' positions.
        if (glossary.isOfMany(static_cast<int>(index)))
            learned += std::format("{} {} of {}\n", feature.entity, index, glossary.features.size());
    }
    if (const BackboneSettings& backbone = project.labeler.backbone; !backbone.model.empty())
        learned += std::format("{} {} {}", sha256(readFile(backbone.model)), backbone.mean, backbone.deviation);
    const std::filesystem::path folder = project.weightsFolder();
    if (!project.generator.isWorker())
        autoencoder = folder / fileName("autoencoder", data);
    flow = folder / fileName("flow", data + labelling + allFeatures + project.generator.identity);
    classifiers = folder / fileName("classifiers", data + labelling + learned);
}

std::filesystem::path WeightFiles::adapter(const Condition& precondition, const Glossary& glossary) const
{
    return flow.parent_path() / fileName("adapter", flow.filename().string() + meaningOf(precondition, glossary));
}

bool WeightFiles::trained() const
{
    return (autoencoder.empty() || (exists(autoencoder) && exists(flow))) && exists(classifiers);
}

std::string questioningOf(const Project& project)
{
    if (project.labeler.endpoint.url.empty())
        return "";
    const Glossary& glossary = project.glossary;
    std::string text = project.labeler.endpoint.model;
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature)
        for (int term = 0; glossary.isToldByEye(feature) && term < std::ssize(glossary.features[feature].terms); ++term)
            text += "\n" + questionFor(glossary, feature, term);
    return text;
}

bool isTrained(const Project& project)
{
    return exists(project.weightsFolder()) && WeightFiles(project).trained();
}

} // namespace assay
