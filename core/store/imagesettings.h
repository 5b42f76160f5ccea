#pragma once

#include "runtime/backbone.h"
#include "runtime/endpoint.h"
#include "store/taxonomy.h"

namespace assay {

class TomlTable;
struct Project;

/// The [labeler] table of assay.toml.
struct LabelerSettings {
    /// A vision-language model.
    EndpointSettings endpoint;
    BackboneSettings backbone;
};

/// The [generator] table: a pretrained generator in a worker process, in place of Assay's own.
struct GeneratorSettings {
    /// Empty without the table.
    std::vector<std::string> command;
    /// A folder, or a name on the Hugging Face hub.
    std::string pipeline;
    /// "{}" stands for the precondition.
    std::string prompt = "a photograph in which {}";
    int width = 512;
    int height = 512;
    int steps = 28;
    double guidance = 3.5;
    int rank = 16;
    int trainingSteps = 1000;
    double learningRate = 1e-4;
    double timeoutSeconds = 3600;
    /// All of this that decides an adapter, without this machine's paths.
    std::string identity;

    bool isWorker() const { return !command.empty(); }
};

/// Reads [labeler], [generator] and [taxonomy] into a project that has its subject.
void readImageHelpers(const TomlTable& document, Project& project);

} // namespace assay
