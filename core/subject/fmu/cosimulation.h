#pragma once

#include "base/trace.h"
#include "subject/fmu/fmu.h"

namespace assay {

/// Runs a fresh instance of a loaded FMU, with a communication step for each step of the inputs. At each time the
/// outputs are read, and then the inputs set. The trace ends early if the FMU asks for that.
Trace cosimulate(Fmu& fmu, const Trace& inputs, const std::vector<std::string>& outputs);

} // namespace assay
