#include "store/export.h"

#include "base/text.h"
#include "data/files.h"
#include "data/tracefile.h"
#include "store/exported.h"
#include "store/inputs.h"
#include "store/labeltable.h"
#include "store/review.h"
#include "store/storedtraces.h"

#include <QUrl>

#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view firstColumns = "requirement,test,status,output,margin,file";

/// A test's input as a file: an image, a clip, a series, or a trace with its inputs.
class InputFiles {
public:
    InputFiles(const Project& project, const Run& run) : m_medium(project.subject.medium), m_inputs(project)
    {
        if (run.system)
            m_traces.emplace(project, run);
    }

    std::string folder() const { return m_traces ? "traces" : assay::nameOf(m_medium); }
    bool lacks(const Test& test) const
    {
        return test.flaw == Flaw::Unreadable || (m_traces && m_traces->isLeftOut(test));
    }
    std::string nameOf(const Test& test) const
    {
        return (test.isChanged() ? sha256(test.hash) : test.hash).substr(0, 24)
               + (m_traces ? ".csv" : extensionOf(m_medium));
    }
    std::string bytesOf(const Test& test)
    {
        return m_traces ? traceCsv(m_traces->trace(test), categoriesOf(m_traces->run().system->spaces.front()))
                        : m_inputs.file(test);
    }

private:
    static Categories categoriesOf(const Space& space)
    {
        Categories all;
        for (const Input& input : space.inputs)
            if (!input.categories.empty())
                all[input.name] = input.categories;
        return all;
    }

    Medium m_medium;
    StoredInputs m_inputs;
    std::optional<StoredTraces> m_traces;
};

/// For a simulation: whether it was made for another requirement, then each parameter.
std::vector<std::string> scenarioCells(const Run& run, const Test* test)
{
    if (!run.system)
        return {};
    std::vector<std::string> cells{test == nullptr ? "borrowed" : std::format("{}", test->borrowed)};
    std::size_t at = 0;
    for (const Input& input : (test == nullptr ? run.system->spaces.front() : run.spaceOf(test->requirement)).inputs) {
        if (input.kind != Input::Kind::Signal && test == nullptr)
            cells.push_back("input_" + input.name);
        else if (input.kind != Input::Kind::Signal)
            cells.push_back(test->point.empty() ? "" : input.valueText(test->point[at]));
        at += input.points;
    }
    return cells;
}

void forEachWithProgress(const Project& project, const Run& run, const Job& job,
                         const std::function<void(const Test&)>& visit)
{
    RunStore(project.folder, RunStore::Access::Read).forEachTest(run, [&](const Test& test) {
        job.advance(Message("Exporting"), test.requirement, run.requirements.size());
        visit(test);
    });
}

std::string folderNameFor(const std::string& label)
{
    const std::string name = QUrl::toPercentEncoding(QString::fromStdString(label), " ,'()+&").toStdString();
    return name.starts_with('.') ? "%2E" + name.substr(1) : name;
}

} // namespace

std::size_t exportTests(const Project& project, const Run& run, const fs::path& folder, const Job& job)
{
    if (!is_regular_file(folder / "tests.csv") || !readText(folder / "tests.csv").starts_with(firstColumns))
        requireUnused(folder);
    const Glossary glossary = run.glossary();
    const std::vector<int> features = featuresNamed(glossary, {});
    const Review review(project.folder);
    InputFiles inputs(project, run);
    std::vector<std::string> more = labelColumns(glossary, features);
    more.append_range(scenarioCells(run, nullptr));
    const bool texts = project.subject.medium == Medium::Texts;
    if (texts)
        more.emplace_back("text");
    // The header comes first, so that an export that was cut short can be repeated.
    std::string table =
        std::format("{},flaw,error,review,source,item{}", firstColumns, more.empty() ? "" : ",") + csvLine(more);
    if (!exists(folder / "tests.csv"))
        writeFile(folder / "tests.csv", table);
    makeFolder(folder / inputs.folder());
    std::size_t count = 0;
    std::set<std::string> written;
    forEachWithProgress(project, run, job, [&](const Test& test) {
        const std::string file = inputs.lacks(test) ? "" : inputs.folder() + "/" + inputs.nameOf(test);
        if (!file.empty() && written.insert(file).second)
            writeUnflushed(folder / file, inputs.bytesOf(test));
        const Decision* decision = review.decisionOn(run, test);
        std::vector<std::string> cells{run.requirements[test.requirement].id,
                                       std::to_string(test.index),
                                       nameOf(test.status),
                                       run.outputOf(test),
                                       test.margin ? std::format("{:.6g}", *test.margin) : "",
                                       file,
                                       describe(test.flaw).text(),
                                       test.error,
                                       decision != nullptr ? nameOf(decision->kind) : "",
                                       test.item ? test.item->source : "",
                                       test.item ? test.item->name : ""};
        cells.append_range(labelCells(test.labels, glossary, features));
        cells.append_range(scenarioCells(run, &test));
        if (texts)
            cells.emplace_back(trimmed(inputs.bytesOf(test)));
        table += csvLine(cells);
        ++count;
    });
    writeFile(folder / "tests.csv", table);
    return count;
}

std::size_t exportFailures(const Project& project, const Run& run, const fs::path& folder, const Job& job)
{
    requireUnused(folder);
    makeFolder(folder);
    const Review review(project.folder);
    InputFiles inputs(project, run);
    std::set<std::string> originals;
    const std::string unsorted = run.system ? "traces" : "unlabelled";
    std::set<std::string> written;
    forEachWithProgress(project, run, job, [&](const Test& test) {
        const Decision* decision = review.decisionOn(run, test);
        if (test.status != Status::Failed || (decision != nullptr && decision->kind != Decision::Kind::Fault)
            || !written.insert(inputs.nameOf(test)).second)
            return;
        originals.insert(test.originalHash());
        const fs::path classFolder =
            folder / (test.labels.trueLabel ? folderNameFor(run.outputs.classes[*test.labels.trueLabel]) : unsorted);
        makeFolder(classFolder);
        writeUnflushed(classFolder / inputs.nameOf(test), inputs.bytesOf(test));
    });
    if (!originals.empty() && !run.system)
        addExported(project.folder, std::move(originals));
    return written.size();
}

} // namespace assay
