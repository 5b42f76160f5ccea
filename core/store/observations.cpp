#include "store/observations.h"

#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "labeling/givenlabels.h"
#include "store/projectlabelers.h"
#include "store/review.h"
#include "store/runstore.h"

#include <unordered_map>

namespace assay {
namespace {

std::optional<Columns> tabulated(const DataSource& source, const Glossary& glossary, const std::vector<int>& features,
                                 int threads)
{
    const std::filesystem::path& file = source.inputs.path;
    const std::string extension = endingOf(file);
    const auto isGiven = [&](int feature) { return glossary.features[feature].source <= Feature::Source::Class; };
    if ((extension != ".csv" && extension != ".tsv") || source.subset != Subset() || !source.labelColumn.empty()
        || !source.corrections.empty() || !std::ranges::all_of(features, isGiven))
        return std::nullopt;
    const std::string text = readText(file);
    const std::vector names(std::from_range, glossary.features | std::views::transform(&Feature::key));
    return givenColumns(TableReader::ofAny(text, file, names), glossary, features, threads);
}

void addTests(const Project& project, const Run& run, const std::function<bool(const Test&)>& wanted, Observations& all)
{
    if (all.columns.empty())
        return;
    const Review review(project.folder);
    std::unordered_map<std::string, std::size_t> known;
    int position = -1;
    RunStore(project.folder, RunStore::Access::Read).forEachTest(run, [&](const Test& test) {
        ++position;
        const Decision* decision = review.decisionOn(run, test);
        if (!wanted(test) || test.status == Status::Invalid || test.status == Status::Error
            || (decision != nullptr && decision->kind == Decision::Kind::NotValid))
            return;
        const auto [entry, isNew] = known.try_emplace(test.hash, all.tests.size());
        if (isNew) {
            Facts facts = test.labels.confirmed();
            // A detector's test is of one thing, and the others of its sort have tests of their own.
            if (const auto& target = test.labels.target)
                std::erase_if(facts.instances,
                              [&](const Facts::Instance& each) { return each.entity == target->entity; });
            all.addInput(facts);
            all.tests.resize(all.size());
            all.failed.resize(all.size());
            all.judged.resize(all.size());
        }
        for (std::size_t row = entry->second; row == entry->second || all.continues(row); ++row) {
            all.tests[row].push_back(position);
            all.failed[row] = all.failed[row] || test.status == Status::Failed;
            all.judged[row] = all.judged[row] || test.status != Status::Disputed;
        }
    });
}

} // namespace

Values Observations::row(std::size_t input) const
{
    return {std::from_range, columns | std::views::transform([input](const Values& column) { return column[input]; })};
}

void Observations::add(const Values& row)
{
    for (auto [column, value] : std::views::zip(columns, row))
        column.push_back(value);
}

void Observations::addInput(const Facts& facts)
{
    for (bool first = true; const Values& row : rowsOf(facts)) {
        if (!std::exchange(first, false)) {
            further.resize(size());
            further.push_back(true);
        }
        add(row);
    }
}

std::size_t Observations::inputsIn(std::size_t first, std::size_t last) const
{
    return last - first - std::ranges::count(further | std::views::take(last) | std::views::drop(first), true);
}

Observations observeData(const Project& project, const std::vector<DataSource>& sources,
                         const std::vector<int>& features, std::size_t most, const Machine& machine, const Job& job)
{
    if (sources.empty())
        fail({project.settingsFile()}, "the project has no data to test on; add a [[data]] table");
    Observations all{.name = join(sources | std::views::transform(&DataSource::name), ", "),
                     .columns = Columns(project.glossary.features.size())};
    if (std::optional<Columns> columns = sources.size() == 1
                                             ? tabulated(sources.front(), project.glossary, features, machine.threads)
                                             : std::nullopt) {
        all.columns = std::move(*columns);
        for (Values& column : all.columns)
            column.resize(std::min(column.size(), most));
        return all;
    }
    // Labels that are not the subject's classes do no harm where no feature is the class.
    Glossary glossary = project.glossary;
    if (!glossary.classFeature())
        glossary.outputs.classes.clear();
    const DataPool pool(sources, glossary, project.shape);
    Items items = pool.all();
    items.resize(std::min(items.size(), most));
    for (const Labels& labels :
         pool.label(items, labelersForData(project, pool, features, machine.device).all, machine.threads, job))
        all.addInput(labels.confirmed());
    return all;
}

Observations observeRun(const Project& project, const Run& run)
{
    Observations all{.columns = Columns(run.glossary().features.size())};
    if (run.gaps && run.gaps->from) {
        all = observeRun(project, RunStore(project.folder, RunStore::Access::Read).run(run.gaps->from));
        std::ranges::fill(all.tests, std::vector<int>());
    }
    all.name = std::format("run {}", run.id);
    addTests(project, run, [&run](const Test& test) { return !run.gaps || (test.item && !test.isChanged()); }, all);
    if (run.gaps) {
        all.before = all.size();
        addTests(project, run, [](const Test& test) { return !test.item || test.isChanged(); }, all);
    }
    return all;
}

DataSource sourceAt(const Project& project, const std::filesystem::path& path, const std::filesystem::path& labels)
{
    for (const DataSource& source : project.data)
        if (std::error_code absent; labels.empty() && !source.rendering && source.subset == Subset()
                                    && isAtHand({source}) && equivalent(locate(source.inputs), path, absent))
            return {.name = source.name,
                    .medium = source.medium,
                    .inputs = source.inputs,
                    .labels = source.labels,
                    .fileColumn = source.fileColumn,
                    .textColumn = source.textColumn,
                    .labelColumn = source.labelColumn,
                    .folder = source.folder,
                    .corrections = source.corrections,
                    .fitting = project.fitting,
                    .labelled = source.labelled};
    return {.name = path.string(),
            .medium = project.subject.medium,
            .inputs = {path},
            .labels = labels.empty() ? std::nullopt : std::optional(DataFile{labels}),
            .fitting = project.fitting};
}

} // namespace assay
