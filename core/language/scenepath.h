#pragma once

#include "base/diagnostic.h"

namespace assay {

/// A pattern of a walk through a scene graph, such as `ego -isIn-> * <-isIn- vehicle`.
struct ScenePath {
    struct Stop {
        /// Entities of the glossary, or types of node. Empty for any node.
        std::vector<std::string> names;
        /// From `light{state=red}`.
        std::string attribute;
        std::string value;
    };
    struct Step {
        std::vector<std::string> labels;
        bool forward;
    };

    std::vector<Stop> stops;
    /// One fewer than the stops.
    std::vector<Step> steps;
};

ScenePath parsePath(std::string_view text, const Location& origin = {});

} // namespace assay
