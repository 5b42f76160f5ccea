#pragma once

#include "store/project.h"
#include "store/test.h"

namespace assay {

/// One recorded trace.
struct Recording {
    DataItem item;
    std::filesystem::path file;
};

/// The sets with the role `test`, or else all.
std::vector<Recordings> testedRecordings(const Project& project);
/// The CSV files below those sets' folders, in the order of their names.
std::vector<Recording> listRecordings(const Project& project);
std::string fingerprintOf(const std::vector<Recording>& recordings);
/// The system's outputs, and those of its inputs that the file has.
Trace readRecording(const std::filesystem::path& file, const System& system);
/// The inputs of a simulation, on the space's steps. The last row's time ends it, unless that is the only row.
Trace readInputs(const std::filesystem::path& file, const System& system, Space space);

} // namespace assay
