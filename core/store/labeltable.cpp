#include "store/labeltable.h"

#include "base/text.h"
#include "data/files.h"
#include "neural/library.h"
#include "store/projectlabelers.h"

#include <algorithm>
#include <ranges>

namespace assay {

std::vector<std::string> labelColumns(const Glossary& glossary, const std::vector<int>& features)
{
    std::vector<std::string> columns;
    for (const int feature : features)
        columns.insert(columns.end(), {glossary.features[feature].name, glossary.features[feature].name + "_term"});
    return columns;
}

std::vector<std::string> labelCells(const Labels& labels, const Glossary& glossary, const std::vector<int>& features)
{
    std::vector<std::string> cells;
    for (const int feature : features) {
        const std::string term = glossary.features[feature].nameOf(labels.facts.values[feature]);
        const float number = labels.numbers[feature];
        cells.insert(cells.end(),
                     {std::isnan(number) ? term : std::format("{}", number), labels.doubted[feature] ? "" : term});
    }
    return cells;
}

std::size_t writeLabelTable(const Project& project, const DataSource& source, const std::vector<int>& features,
                            const std::filesystem::path& file, const Machine& machine, const Job& job)
{
    neural::requireDevice(machine.device);
    if (std::error_code absent; equivalent(file, source.inputs.path, absent))
        fail({file}, "this is the data itself; name another file to write");
    const DataPool pool({source}, project.glossary, project.shape);
    const std::vector<Labels> labels =
        pool.label(pool.all(), labelersForData(project, pool, features, machine.device).all, machine.threads, job);
    std::vector<std::string> cells = labelColumns(project.glossary, features);
    cells.insert(cells.begin(), "input");
    std::string text = csvLine(cells);
    for (std::size_t item = 0; item < labels.size(); ++item) {
        cells = labelCells(labels[item], project.glossary, features);
        cells.insert(cells.begin(), pool.place(item).data.name(item));
        text += csvLine(cells);
    }
    writeFile(file, text);
    return labels.size();
}

} // namespace assay
