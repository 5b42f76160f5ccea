#pragma once

#include "language/system.h"
#include "subject/subject.h"

namespace assay {

/// A subject that turns input signals and parameters into output signals. Any thread may call it.
class Simulator {
public:
    virtual ~Simulator() = default;

    /// `inputs` has every input, parameters too, on even steps from 0 to the horizon. A failure on this input is an
    /// Error; one that no input could avoid, a StartError.
    virtual Trace simulate(const Trace& inputs, const Job& job) const = 0;
};

/// Its traces have the system's outputs, finite, on times that never fall.
std::unique_ptr<Simulator> openSimulator(const SubjectSettings& settings, const System& system);
std::vector<std::string> builtInSimulators();
Trace simulateBuiltIn(const std::string& name, const Trace& inputs);

} // namespace assay
