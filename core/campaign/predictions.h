#pragma once

#include "store/project.h"

namespace assay {

struct Predictions {
    std::size_t inputs = 0;
    /// Of the model alone, once it and the data are open.
    double seconds = 0;
    /// A row for each input: its name, the output, each score, and for a text model its tokens.
    std::string csv;
};

Predictions predict(const Project& project, const DataSource& source, const Machine& machine, const Job& job);

} // namespace assay
