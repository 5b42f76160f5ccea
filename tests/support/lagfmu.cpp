// A first-order lag as an FMU of both versions: y follows gain * u. A gain of 13 crashes it, and one of 14 is refused.

#include <array>
#include <cmath>
#include <cstdlib>

namespace {

/// By value reference: u, gain, lag and y.
using Lag = std::array<double, 4>;

Lag* made()
{
    return new Lag{0, 1, 0.5, 0};
}

template <typename Number> int get(const Lag* lag, const unsigned* references, std::size_t count, Number* values)
{
    for (std::size_t at = 0; at < count; ++at)
        values[at] = static_cast<Number>(lag->at(references[at]));
    return 0;
}

template <typename Number> int set(Lag* lag, const unsigned* references, std::size_t count, const Number* values)
{
    for (std::size_t at = 0; at < count; ++at)
        lag->at(references[at]) = values[at];
    return 0;
}

int step(Lag& state, double length)
{
    constexpr int error = 3;
    auto& [input, gain, lag, output] = state;
    if (gain == 13)
        std::abort();
    output += ((gain * input) - output) * (1 - std::exp(-length / lag));
    return gain == 14 ? error : 0;
}

} // namespace

// The functions' trailing arguments are left out, which the C calling convention allows.
extern "C" {

// clang-format off
const char* fmi2GetTypesPlatform() { return "default"; }
const char* fmi2GetVersion() { return "2.0"; }
const char* fmi3GetVersion() { return "3.0"; }
Lag* fmi2Instantiate() { return made(); }
Lag* fmi3InstantiateCoSimulation() { return made(); }
void fmi2FreeInstance(const Lag* lag) { delete lag; }
void fmi3FreeInstance(const Lag* lag) { delete lag; }
int fmi2DoStep(Lag* lag, double /*time*/, double length) { return step(*lag, length); }
int fmi3DoStep(Lag* lag, double /*time*/, double length) { return step(*lag, length); }

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define ASSAY_ACCESS(getter, setter, Number) \
    int getter(Lag* lag, const unsigned* which, std::size_t count, Number* values) { return get(lag, which, count, values); } \
    int setter(Lag* lag, const unsigned* which, std::size_t count, const Number* values) { return set(lag, which, count, values); }
// NOLINTEND(bugprone-macro-parentheses)
ASSAY_ACCESS(fmi2GetReal, fmi2SetReal, double)
ASSAY_ACCESS(fmi2GetInteger, fmi2SetInteger, int)
ASSAY_ACCESS(fmi3GetFloat64, fmi3SetFloat64, double)
ASSAY_ACCESS(fmi3GetInt32, fmi3SetInt32, int)

// fmilib loads only a library that has every function.
#define ASSAY_IDLE(name) int name() { return 0; }
ASSAY_IDLE(fmi2SetDebugLogging) ASSAY_IDLE(fmi2Terminate) ASSAY_IDLE(fmi2Reset) ASSAY_IDLE(fmi2EnterInitializationMode)
ASSAY_IDLE(fmi2ExitInitializationMode) ASSAY_IDLE(fmi2GetBoolean) ASSAY_IDLE(fmi2GetString) ASSAY_IDLE(fmi2SetBoolean)
ASSAY_IDLE(fmi2SetString) ASSAY_IDLE(fmi2SetRealInputDerivatives) ASSAY_IDLE(fmi2GetRealOutputDerivatives)
ASSAY_IDLE(fmi2CancelStep) ASSAY_IDLE(fmi2GetStatus) ASSAY_IDLE(fmi2GetRealStatus) ASSAY_IDLE(fmi2GetIntegerStatus)
ASSAY_IDLE(fmi2GetBooleanStatus) ASSAY_IDLE(fmi2GetStringStatus) ASSAY_IDLE(fmi3SetDebugLogging)
ASSAY_IDLE(fmi3Terminate) ASSAY_IDLE(fmi3Reset) ASSAY_IDLE(fmi3InstantiateModelExchange)
ASSAY_IDLE(fmi3EnterInitializationMode) ASSAY_IDLE(fmi3ExitInitializationMode) ASSAY_IDLE(fmi3GetFloat32)
ASSAY_IDLE(fmi3GetInt64) ASSAY_IDLE(fmi3GetInt16) ASSAY_IDLE(fmi3GetInt8) ASSAY_IDLE(fmi3GetUInt64)
ASSAY_IDLE(fmi3GetUInt32) ASSAY_IDLE(fmi3GetUInt16) ASSAY_IDLE(fmi3GetUInt8) ASSAY_IDLE(fmi3GetBoolean)
ASSAY_IDLE(fmi3GetString) ASSAY_IDLE(fmi3GetBinary) ASSAY_IDLE(fmi3SetFloat32) ASSAY_IDLE(fmi3SetInt64)
ASSAY_IDLE(fmi3SetInt16) ASSAY_IDLE(fmi3SetInt8) ASSAY_IDLE(fmi3SetUInt64) ASSAY_IDLE(fmi3SetUInt32)
ASSAY_IDLE(fmi3SetUInt16) ASSAY_IDLE(fmi3SetUInt8) ASSAY_IDLE(fmi3SetBoolean) ASSAY_IDLE(fmi3SetString)
ASSAY_IDLE(fmi3SetBinary) ASSAY_IDLE(fmi3GetVariableDependencies) ASSAY_IDLE(fmi3GetFMUState)
ASSAY_IDLE(fmi3SetFMUState) ASSAY_IDLE(fmi3FreeFMUState) ASSAY_IDLE(fmi3SerializedFMUStateSize)
ASSAY_IDLE(fmi3SerializeFMUState) ASSAY_IDLE(fmi3DeserializeFMUState) ASSAY_IDLE(fmi3GetDirectionalDerivative)
ASSAY_IDLE(fmi3GetAdjointDerivative) ASSAY_IDLE(fmi3EnterConfigurationMode) ASSAY_IDLE(fmi3ExitConfigurationMode)
ASSAY_IDLE(fmi3EvaluateDiscreteStates) ASSAY_IDLE(fmi3UpdateDiscreteStates) ASSAY_IDLE(fmi3GetClock)
ASSAY_IDLE(fmi3SetClock) ASSAY_IDLE(fmi3GetIntervalDecimal) ASSAY_IDLE(fmi3GetShiftDecimal)
ASSAY_IDLE(fmi3GetShiftFraction) ASSAY_IDLE(fmi3GetIntervalFraction) ASSAY_IDLE(fmi3SetIntervalDecimal)
ASSAY_IDLE(fmi3SetIntervalFraction) ASSAY_IDLE(fmi3SetShiftDecimal) ASSAY_IDLE(fmi3SetShiftFraction)
ASSAY_IDLE(fmi3EnterContinuousTimeMode) ASSAY_IDLE(fmi3CompletedIntegratorStep) ASSAY_IDLE(fmi3SetTime)
ASSAY_IDLE(fmi3SetContinuousStates) ASSAY_IDLE(fmi3GetEventIndicators) ASSAY_IDLE(fmi3GetContinuousStates)
ASSAY_IDLE(fmi3EnterStepMode) ASSAY_IDLE(fmi3GetOutputDerivatives) ASSAY_IDLE(fmi3ActivateModelPartition)
ASSAY_IDLE(fmi3InstantiateScheduledExecution) ASSAY_IDLE(fmi3GetNumberOfVariableDependencies)
ASSAY_IDLE(fmi3GetContinuousStateDerivatives) ASSAY_IDLE(fmi3GetNominalsOfContinuousStates)
ASSAY_IDLE(fmi3GetNumberOfEventIndicators) ASSAY_IDLE(fmi3GetNumberOfContinuousStates) ASSAY_IDLE(fmi2SetupExperiment)
ASSAY_IDLE(fmi3EnterEventMode)
// clang-format on
}
