#pragma once

#include <string>
#include <vector>

namespace assay {

/// The tasks of the Slurm allocation that this process is in; 0 outside of one.
int slurmTasks();
/// Runs the command as one of those tasks, with its standard streams carried here. An empty packet comes first, once
/// the task has started and has found the program.
std::vector<std::string> asSlurmStep(const std::vector<std::string>& command);

} // namespace assay
