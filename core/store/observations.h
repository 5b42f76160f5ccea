#pragma once

#include "analysis/coverage/cells.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

/// The confirmed terms of some inputs, each input once. An input has a row for each thing in it.
struct Observations {
    std::string name;
    Columns columns;
    /// So many of the first are the suite that gap filling started from.
    std::optional<std::size_t> before;
    /// Of a run: whether any of an input's tests failed, whether any was judged, and where those are in the run.
    std::vector<bool> failed;
    std::vector<bool> judged;
    std::vector<std::vector<int>> tests;

    /// Whether a row is of the same input as the one before. It ends with the last that is.
    std::vector<bool> further;

    std::size_t size() const { return columns.empty() ? 0 : columns.front().size(); }
    Values row(std::size_t input) const;
    void add(const Values& row);
    void addInput(const Facts& facts);
    bool continues(std::size_t row) const { return row < further.size() && further[row]; }
    std::size_t inputsIn(std::size_t first, std::size_t last) const;
};

/// Of the first `most` items. A table that has a column for each of the features needs no inputs beside it.
Observations observeData(const Project& project, const std::vector<DataSource>& sources,
                         const std::vector<int>& features, std::size_t most, const Machine& machine, const Job& job);
/// Of the tests that are valid or disputed, and that review has not removed, in the terms of the run's glossary.
Observations observeRun(const Project& project, const Run& run);
/// The project's own data set at that path, with its labels, or else a new one.
DataSource sourceAt(const Project& project, const std::filesystem::path& path,
                    const std::filesystem::path& labels = {});

} // namespace assay
