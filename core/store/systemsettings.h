#pragma once

#include "language/system.h"
#include "subject/subject.h"

namespace assay {

/// Whether a search goes on after a requirement's first failure. The numbers are stored.
enum class Goal { Region, First };

/// How a surrogate takes part in a search; the [surrogate] table of assay.toml. docs/search.md has the meanings.
struct Recipe {
    enum class Model { Margin, Trace, Dynamics, Arx, Own };
    enum class Purpose { Predict, Guide, Select };
    enum class Use { Single, Filter, Ensemble };

    Model model = Model::Margin;
    Purpose purpose = Purpose::Predict;
    Use use = Use::Single;
    bool local = false;
};

struct SurrogateSettings {
    Recipe recipe;
    /// Whether it learns from each simulation, or only from the first `start`.
    bool refined = true;
    int start = 16;
    /// The user's own cheap simulator, and the parameters of it that are fitted to the real one's traces.
    SubjectSettings own;
    std::vector<Input> fitted;
};

} // namespace assay
