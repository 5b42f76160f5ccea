#include "store/labeltable.h"

#include "base/text.h"
#include "data/files.h"
#include "neural/library.h"
#include "store/projectlabelers.h"

#include <algorithm>
#include <ranges>
#include <set>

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
        std::vector<std::string> values;
        std::vector<std::string> terms;
        const auto add = [&](Value value, float number, bool doubted) {
            const std::string term = glossary.features[feature].nameOf(value);
            values.push_back(std::isnan(number) ? term : std::format("{}", number));
            terms.push_back(doubted ? "" : term);
        };
        if (!glossary.isOfMany(feature))
            add(labels.facts.values[feature], labels.numbers[feature], labels.doubted[feature]);
        for (const Facts::Instance& thing : labels.facts.instances)
            if (thing.entity == glossary.features[feature].entity && thing.present == Truth::True)
                add(thing.values[feature], thing.numbers.empty() ? NAN : thing.numbers[feature],
                    !labels.confirms(thing));
        cells.insert(cells.end(), {join(values, "; "), join(terms, "; ")});
    }
    return cells;
}

LabelSummary writeLabelTable(const Project& project, const LabelRequest& request, const Machine& machine,
                             const Job& job)
{
    neural::requireDevice(machine.device);
    if (std::error_code absent; equivalent(request.file, request.source.inputs.path, absent))
        fail({request.file}, "this is the data itself; name another file to write");
    const DataPool pool({request.source}, project.glossary, project.shape);
    const std::vector<Condition> preconditions(
        std::from_range, request.requirements | std::views::transform(&Requirement::precondition));
    std::set needed(std::from_range, request.features);
    needed.insert_range(featuresIn({.parts = preconditions}));
    const ProjectLabelers labelers =
        labelersForData(project, pool, {needed.begin(), needed.end()}, machine.device, &job);
    const std::vector<Labels> labels = pool.label(pool.all(), labelers.all, machine.threads, job);
    std::vector<std::string> cells = labelColumns(project.glossary, request.features);
    cells.insert(cells.begin(), "input");
    for (const Requirement& requirement : request.requirements)
        cells.push_back("meets_" + requirement.id);
    std::string text = csvLine(cells);
    LabelSummary summary{.inputs = labels.size()};
    for (std::size_t item = 0; item < labels.size(); ++item) {
        cells = labelCells(labels[item], project.glossary, request.features);
        cells.insert(cells.begin(), pool.place(item).data.name(item));
        for (const Condition& precondition : preconditions)
            cells.emplace_back(
                std::array{"no", "", "yes"}.at(std::to_underlying(evaluate(precondition, labels[item].confirmed()))));
        text += csvLine(cells);
        if (!labels[item].unreadable.empty())
            summary.unreadable.push_back(labels[item].unreadable);
    }
    writeFile(request.file, text);
    if (labelers.questioner)
        summary.agreements = labelers.questioner->agreementOn(pool, machine.threads);
    return summary;
}

} // namespace assay
