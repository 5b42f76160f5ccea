#pragma once

#include "base/random.h"
#include "data/stimulus.h"

#include <map>
#include <optional>
#include <span>

namespace assay {

/// A way to perturb an input, with a severity from 0 to 1. docs/perturbation.md says how far each goes.
struct InputChange {
    std::string name;
    /// What a proposed glossary calls it.
    std::string noun;
    Medium medium;
    Stimulus (*apply)(const Stimulus& input, double severity, Random& random);
    /// Whether it moves or hides the things in an image.
    bool moves = false;
};

/// Runs store positions in this list, so it may only grow at its end.
const std::vector<InputChange>& inputChanges();
std::optional<int> findChange(const std::string& name, Medium medium);
std::vector<std::string> changeNames(Medium medium);

/// All that makes a changed copy of an input.
struct ChangeRecipe {
    std::uint32_t seed = 0;
    /// By the change's position.
    std::map<int, double> severities;

    /// To and from a test's point.
    std::vector<double> numbers() const;
    static ChangeRecipe of(std::span<const double> numbers);

    Stimulus applyTo(Stimulus input) const;
    /// The highest.
    double severity() const;
    /// Such as "blur 0.21, fog 0.5".
    std::string text() const;
};

std::vector<InputChange> imageChanges();
std::vector<InputChange> textChanges();

} // namespace assay
