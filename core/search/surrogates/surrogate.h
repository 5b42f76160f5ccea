#pragma once

#include "search/history.h"

namespace assay {

struct Estimate {
    double mean;
    double deviation = 0;
};

/// Estimates the guide's margin without the subject. It never gives a verdict. One thread at a time may use it.
class Surrogate {
public:
    virtual ~Surrogate() = default;
    virtual std::vector<Estimate> estimate(std::span<const Unit> units) const = 0;
};

/// The judged samples that a surrogate learns from; at least one. Their history must outlive the surrogate.
using Lessons = std::vector<const Sample*>;

/// A Gaussian process from the scenario to its margin.
std::unique_ptr<Surrogate> learnMargin(const History& history, const Lessons& lessons);
/// Gaussian processes from the inputs so far to the sketch, a stretch of time each.
std::unique_ptr<Surrogate> learnResponse(const History& history, const Lessons& lessons, Random& random);
/// A step-by-step model of the sketch: linear in random features of its state and inputs.
std::unique_ptr<Surrogate> learnDynamics(const History& history, const Lessons& lessons, Random& random);
/// ARIsTEO's model of the outputs: ARX with two past outputs, two past inputs and a delay of two steps.
std::unique_ptr<Surrogate> learnArx(const History& history, const Lessons& lessons);

} // namespace assay
