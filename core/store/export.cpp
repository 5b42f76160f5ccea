#include "store/export.h"

#include "data/files.h"
#include "store/inputs.h"
#include "store/labeltable.h"
#include "store/review.h"

#include <QUrl>

#include <fstream>
#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view firstColumns = "requirement,test,status,output,margin,file";

std::string imageName(const Test& test)
{
    return test.hash.substr(0, 24) + ".png";
}

/// Without `writeFile`'s flush to disk, which would take longer than all the rest.
void writeImage(const fs::path& file, const std::string& png)
{
    if (!(std::ofstream(file, std::ios::binary) << png << std::flush))
        fail({file}, "cannot write the file: %1", std::generic_category().message(errno));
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
    StoredInputs inputs(project);
    // The header comes first, so that an export that was cut short can be repeated.
    std::string table = std::format("{},flaw,error,review,source,item{}", firstColumns, features.empty() ? "" : ",")
                        + csvLine(labelColumns(glossary, features));
    if (!exists(folder / "tests.csv"))
        writeFile(folder / "tests.csv", table);
    makeFolder(folder / "images");
    std::size_t count = 0;
    forEachWithProgress(project, run, job, [&](const Test& test) {
        const std::string file = "images/" + imageName(test);
        writeImage(folder / file, inputs.png(test));
        const Decision* decision = review.decisionOn(run, test);
        std::vector<std::string> cells{run.requirements[test.requirement].id,
                                       std::to_string(test.index),
                                       nameOf(test.status),
                                       outputText(test.output, run.outputs),
                                       test.margin ? std::format("{:.6g}", *test.margin) : "",
                                       file,
                                       describe(test.flaw).text(),
                                       test.error,
                                       decision != nullptr ? nameOf(decision->kind) : "",
                                       test.item ? test.item->source : "",
                                       test.item ? test.item->name : ""};
        cells.append_range(labelCells(test.labels, glossary, features));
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
    StoredInputs inputs(project);
    std::set<std::string> written;
    forEachWithProgress(project, run, job, [&](const Test& test) {
        const Decision* decision = review.decisionOn(run, test);
        if (test.status != Status::Failed || (decision != nullptr && decision->kind != Decision::Kind::Fault)
            || !written.insert(test.hash).second)
            return;
        const fs::path classFolder =
            folder
            / (test.labels.trueLabel ? folderNameFor(run.outputs.classes[*test.labels.trueLabel]) : "unlabelled");
        makeFolder(classFolder);
        writeImage(classFolder / imageName(test), inputs.png(test));
    });
    return written.size();
}

} // namespace assay
