#pragma once

#include "language/condition.h"

#include <string>
#include <string_view>

namespace assay {

/// A model file of Microsoft's PICT.
struct PictModel {
    struct Choice {
        /// The first is its name in constraints.
        std::vector<std::string> aliases;
        bool invalid = false;
        double weight = 1;
    };

    struct Parameter {
        std::string name;
        std::vector<Choice> choices;
    };

    /// Parameters that are combined to an order of their own, or with 0 to the model's.
    struct Submodel {
        std::vector<int> parameters;
        int order = 0;
    };

    std::vector<Parameter> parameters;
    std::vector<Submodel> submodels;
    Condition constraints;
    std::string file;

    /// Letter case does not count. It is -1 if there is none.
    int find(std::string_view name) const;
};

PictModel parsePictModel(std::string_view text, const std::string& file);
/// The constraints that start on that line of the file, as one condition.
Condition parsePictConstraints(std::string_view text, int line, const PictModel& model);

} // namespace assay
