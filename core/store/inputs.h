#pragma once

#include "store/project.h"
#include "store/runstore.h"

namespace assay {

/// Finds the inputs of stored tests: a generated one in the run store, a data item in its data set. One thread at a
/// time may use it, and the project must outlive it.
class StoredInputs {
public:
    explicit StoredInputs(const Project& project) : m_project(project), m_store(project.folder, RunStore::Access::Read)
    {
    }

    /// A data item that is gone or has changed since the run is an error.
    Image image(const Test& test);
    std::string png(const Test& test);

private:
    struct Source {
        std::unique_ptr<LabelledData> data;
        std::map<std::string, std::size_t> itemsByName;
    };

    Source& sourceCalled(const std::string& name);

    const Project& m_project;
    RunStore m_store;
    std::map<std::string, Source> m_sources;
};

} // namespace assay
