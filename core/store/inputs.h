#pragma once

#include "store/project.h"
#include "store/runstore.h"

#include <mutex>

namespace assay {

/// Finds the inputs of stored tests: a generated one in the run store, a data item in its data set. One thread at a
/// time may use it, and the project must outlive it.
class StoredInputs {
public:
    explicit StoredInputs(const Project& project) : m_project(project), m_store(project.folder, RunStore::Access::Read)
    {
    }

    /// A data item that is gone or has changed since the run is an error.
    Stimulus input(const Test& test);
    /// The data item that a changed copy was made of; for any other test, its input.
    Stimulus original(const Test& test);
    Image image(const Test& test) { return pictureOf(input(test)); }
    /// As `encodeStimulus` gives it.
    std::string file(const Test& test);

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

/// The same for any number of threads.
class SharedInputs {
public:
    explicit SharedInputs(const Project& project) : m_inputs(project) {}

    Stimulus input(const Test& test)
    {
        const std::scoped_lock lock(m_mutex);
        return m_inputs.input(test);
    }

    Stimulus original(const Test& test)
    {
        const std::scoped_lock lock(m_mutex);
        return m_inputs.original(test);
    }

private:
    std::mutex m_mutex;
    StoredInputs m_inputs;
};

} // namespace assay
