#pragma once

#include "analysis/coverage/settings.h"
#include "analysis/states/settings.h"
#include "labeling/labelleddata.h"
#include "labeling/transformations.h"
#include "language/requirement.h"
#include "runtime/endpoint.h"
#include "store/imagesettings.h"
#include "store/systemsettings.h"
#include "subject/subject.h"

namespace assay {

/// A folder of recorded traces.
struct Recordings {
    std::string name;
    Role role = Role::Unknown;
    std::filesystem::path folder;
};

/// A model that votes on labels.
struct Reference {
    std::filesystem::path model;
    /// Empty for those of its own files, or else the subject's.
    std::vector<std::string> classes;
};

/// Where words get their emotions. With neither, it is Assay's lexicon.
struct WordSettings {
    std::filesystem::path lexicon;
    std::filesystem::path classifier;
};

/// Where sentences come from: the endpoint first, if there is one.
struct SentenceSettings {
    EndpointSettings endpoint;
    bool grammar = true;
};

/// A project's folder as it was when it was read. docs/projects.md describes the files.
struct Project {
    std::filesystem::path folder;
    SubjectSettings subject;
    /// The shape that every image is resized to, where [images] gives one.
    std::optional<ImageShape> shape;
    Fitting fitting;
    std::vector<DataSource> data;
    std::vector<Recordings> recordings;

    std::uint64_t trainingSeed = 0;
    double trainingEffort = 1;
    double guidance = 2;
    /// The share of plain samples that lie between the two shells which rare sampling draws from.
    double rarity = 0.999;
    std::string strategy; ///< Empty where Assay chooses.
    int tests = 1000;
    Goal goal = Goal::Region;
    int batch = 8;
    SurrogateSettings surrogate;
    StateSettings states;
    Transformations transformations;
    CoverageSettings coverage;
    std::vector<Reference> references;
    WordSettings words;
    SentenceSettings sentences;
    LabelerSettings labeler;
    GeneratorSettings generator;
    /// Until these files are there, the project has no taxonomy.
    std::vector<std::filesystem::path> missingTaxonomy;

    std::string glossaryText;
    Glossary glossary;

    std::filesystem::path settingsFile() const { return folder / "assay.toml"; }
    std::filesystem::path glossaryFile() const { return folder / "glossary.toml"; }
    std::filesystem::path requirementsFile() const { return folder / "requirements.snl"; }
    std::filesystem::path weightsFolder() const { return folder / "weights"; }
    std::filesystem::path statesFolder() const { return folder / "states"; }
    std::filesystem::path repliesFolder() const { return folder / "runs" / "replies"; }
    /// As it is on disk now. A project need not have one.
    std::string readGlossaryText() const;
    std::string name() const { return std::filesystem::canonical(folder).filename(); }

    /// Whether the subject gives traces, and not an answer for each image.
    bool isSystem() const { return glossary.system.has_value(); }
    bool hasSpace() const { return isSystem() && !glossary.system->spaces.front().inputs.empty(); }
    std::vector<DataSource> dataWith(Role role) const;
    /// The sets with the role `train`, or else those with the role `unknown`. Never test data.
    std::vector<DataSource> trainingData() const;
    /// The sets with the role `test`, or else `unknown`, or else `train`.
    std::vector<DataSource> testingData() const;
    /// Whether the road renderer makes some of its data, and so can make tests too.
    bool hasRenderer() const;
    /// The model, data and other files that the project names and the user has yet to supply.
    std::vector<std::filesystem::path> missingFiles() const;
    /// The public files that the project names and this machine lacks.
    std::vector<DataFile> missingDownloads() const;
};

/// Takes the folder or its assay.toml. It runs none of the project's code, and opens neither model nor data.
Project openProject(const std::filesystem::path& path);

/// The project that these texts of assay.toml and glossary.toml would make in the folder.
Project parseProject(const std::filesystem::path& folder, std::string_view settingsText, std::string glossaryText);

/// Reads and checks a requirements file. Its first error is thrown; conflicts between requirements are not.
std::vector<Requirement> readRequirements(const std::filesystem::path& file, const Glossary& glossary);
/// Whether there are data sets, and none of them has to be downloaded first or is training data that has stayed on
/// another machine.
bool isAtHand(const std::vector<DataSource>& sources);
/// A path of assay.toml, which is relative to the project's folder.
std::filesystem::path pathIn(const std::filesystem::path& folder, std::string relative);

} // namespace assay
