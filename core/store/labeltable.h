#pragma once

#include "base/job.h"
#include "store/project.h"

namespace assay {

/// Two columns for each feature: its number or its best guess, and `_term`, which is empty where it is doubted.
std::vector<std::string> labelColumns(const Glossary& glossary, const std::vector<int>& features);
std::vector<std::string> labelCells(const Labels& labels, const Glossary& glossary, const std::vector<int>& features);
/// The features with these names, or all of them if none is given.
std::vector<int> featuresNamed(const Glossary& glossary, const std::vector<std::string>& names);

/// Labels a data set and writes a CSV with a row an input. Returns the number of rows.
std::size_t writeLabelTable(const Project& project, const DataSource& source, const std::vector<int>& features,
                            const std::filesystem::path& file, const Machine& machine, const Job& job);

} // namespace assay
