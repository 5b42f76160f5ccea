#pragma once

#include "store/runstore.h"
#include "strategy/strategy.h"

namespace assay {

/// Tests the requirements until each has the run's number of valid tests, or its strategy has no more to give, or the
/// job is stopped, or `seconds` have passed. It goes on from the tests that the store has, and marks in `run` which
/// requirements are finished. The tests do not depend on the number of threads.
void testImages(const Brief& brief, const Plan& plan, const Subject& subject, RunStore& store, Run& run,
                double seconds);

} // namespace assay
