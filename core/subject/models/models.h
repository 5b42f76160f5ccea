#pragma once

#include "base/trace.h"

/// The simulators of the examples. Each takes its inputs on even steps from 0, and runs until their last time.
namespace assay::models {

// The ARCH-COMP falsification benchmarks, from their published equations.
Trace transmission(const Trace& inputs);
Trace chasingCars(const Trace& inputs);
Trace fuelControl(const Trace& inputs);
Trace levitation(const Trace& inputs);
Trace condenser(const Trace& inputs);
Trace windTurbine(const Trace& inputs);

// A car with automatic braking, and a pedestrian.
Trace emergencyBraking(const Trace& inputs);
Trace valetParking(const Trace& inputs);

} // namespace assay::models
