#include "store/weightfiles.h"

#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "labeling/termclassifiers.h"
#include "language/logic.h"

namespace assay {
namespace {

/// Raise it when a change to the networks or their training makes old weights unfit.
constexpr int networkVersion = 1;

std::string fileName(std::string_view kind, const std::string& dependencies)
{
    return std::format("{}-{}.safetensors", kind, sha256(dependencies).substr(0, 16));
}

} // namespace

WeightFiles::WeightFiles(const Project& project)
{
    std::string data = std::format("{} {} {} {}\n", networkVersion, project.trainingSeed, project.trainingEffort,
                                   project.shape ? project.shape->text() : "");
    for (const DataSource& source : project.trainingData())
        data += std::format("{} {}\n", fingerprintOf(source), join(source.variants, " "));
    std::string allFeatures;
    for (const Feature& feature : project.glossary.features)
        allFeatures += definitionOf(feature) + "\n";
    std::string learned;
    for (const int feature : learnedFeatures(project.glossary))
        learned += definitionOf(project.glossary.features[feature]) + "\n";

    const std::filesystem::path folder = project.weightsFolder();
    autoencoder = folder / fileName("autoencoder", data);
    flow = folder / fileName("flow", data + allFeatures);
    classifiers = folder / fileName("classifiers", data + learned);
}

std::filesystem::path WeightFiles::adapter(const Condition& precondition, const Glossary& glossary) const
{
    return flow.parent_path() / fileName("adapter", flow.filename().string() + meaningOf(precondition, glossary));
}

bool WeightFiles::trained() const
{
    return exists(autoencoder) && exists(flow) && exists(classifiers);
}

bool isTrained(const Project& project)
{
    return exists(project.weightsFolder()) && WeightFiles(project).trained();
}

} // namespace assay
