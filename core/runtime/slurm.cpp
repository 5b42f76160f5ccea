#include "runtime/slurm.h"

#include "base/limits.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace assay {

int slurmTasks()
{
    if (qEnvironmentVariableIsEmpty("SLURM_JOB_ID"))
        return 0;
    // SLURM_NTASKS is set only where tasks were asked for. This is always set, as in "4(x2),1".
    int tasks = 0;
    for (const QString& part : qEnvironmentVariable("SLURM_TASKS_PER_NODE").remove(u')').split(u','))
        tasks += part.section("(x", 0, 0).toInt() * std::max(part.section("(x", 1).toInt(), 1);
    return std::clamp(std::max(tasks, qEnvironmentVariableIntValue("SLURM_NTASKS")), 1, limits::workers);
}

std::vector<std::string> asSlurmStep(const std::vector<std::string>& command)
{
    constexpr const char* greeting =
        R"sh(command -v "$0" >/dev/null || { echo "$0: not found on $(uname -n)" >&2; exit 127; })sh"
        R"sh(; echo {}; exec "$0" "$@")sh";
    // Without --export, a batch script's --export=NONE would reach the step.
    std::vector<std::string> words{"srun",    "--ntasks=1",   "--nodes=1",  "--exact",         "--unbuffered",
                                   "--quiet", "--export=ALL", "--mpi=none", "--job-name=assay"};
    // Since Slurm 22.05 a step does not inherit this.
    if (const int cores = qEnvironmentVariableIntValue("SLURM_CPUS_PER_TASK"); cores > 0)
        words.push_back("--cpus-per-task=" + std::to_string(cores));
    // The first step would otherwise hold all of its node's memory, and the others would wait for it.
    if (qEnvironmentVariableIsSet("SLURM_MEM_PER_NODE"))
        words.emplace_back("--mem=0");
    words.append_range(std::array{"/bin/sh", "-c", greeting});
    words.append_range(command);
    return words;
}

} // namespace assay
