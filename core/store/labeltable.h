#pragma once

#include "analysis/coverage/cellgrid.h"
#include "store/project.h"

namespace assay {

/// Two columns for each feature: its number or its best guess, and `_term`, which is empty where it is doubted.
std::vector<std::string> labelColumns(const Glossary& glossary, const std::vector<int>& features);
std::vector<std::string> labelCells(const Labels& labels, const Glossary& glossary, const std::vector<int>& features);

/// Labels a data set and writes a CSV with a row an input. Returns the number of rows.
std::size_t writeLabelTable(const Project& project, const DataSource& source, const std::vector<int>& features,
                            const std::filesystem::path& file, const Machine& machine, const Job& job);

} // namespace assay
