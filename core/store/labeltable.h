#pragma once

#include "analysis/coverage/cellgrid.h"
#include "labeling/questioner.h"
#include "store/project.h"

namespace assay {

/// Two columns for each feature: its number or its best guess, and `_term`, which is empty where it is doubted. The
/// things in an image stand side by side, parted by semicolons.
std::vector<std::string> labelColumns(const Glossary& glossary, const std::vector<int>& features);
std::vector<std::string> labelCells(const Labels& labels, const Glossary& glossary, const std::vector<int>& features);

struct LabelRequest {
    DataSource source;
    std::vector<int> features;
    /// Each gets a column that says whether the input meets its precondition.
    std::vector<Requirement> requirements;
    std::filesystem::path file;
};

struct LabelSummary {
    std::size_t inputs;
    std::vector<std::string> unreadable;
    std::vector<Agreement> agreements;
};

/// Labels a data set and writes a CSV with a row an input.
LabelSummary writeLabelTable(const Project& project, const LabelRequest& request, const Machine& machine,
                             const Job& job);

} // namespace assay
