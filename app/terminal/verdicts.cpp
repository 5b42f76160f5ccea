#include "base/parallel.h"
#include "base/text.h"
#include "campaign/fingerprints.h"
#include "report/coveragedocument.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

#include <ranges>

namespace assay {
namespace {

std::string backgroundText(const Project& project, const Run& run)
{
    if (run.wiring)
        return std::format("Wiring: {} balanced accuracy on {} items of '{}'.\n", percent(run.wiring->balancedAccuracy),
                           run.wiring->truths.size(), run.wiring->source);
    if (run.system && run.strategy != "dataset")
        return std::format("{} new simulations took {}, and the strategy {}.\n", run.simulations,
                           durationText(run.simulationSeconds), durationText(run.strategySeconds));
    if (run.outputs.classes.empty())
        return "";
    if (!project.subject.expectedOutputs.empty() && project.subject.checkWiring && run.modelOverride.empty()
        && !run.replayOf)
        return "Wiring: the expected outputs agree.\n";
    return project.missingDownloads().empty()
               ? "Wiring: not checked, as there is no labelled data.\n"
               : "Wiring: not checked, as the data is not on this machine; 'assay fetch PROJECT' downloads it.\n";
}

std::string verdictText(const Project& project, const Results& results)
{
    const Run& run = results.run;
    std::vector<std::vector<std::string>> rows{
        {"Id", "Verdict", "Valid", "Failed", run.system ? "First failure" : "Invalid", "Pass rate (95%)", "Reason"}};
    for (const auto& [requirement, result] : std::views::zip(run.requirements, results.requirements)) {
        const auto& [verdict, reason, interval] = result.ruling;
        const std::string firstFailure =
            result.tally.firstFailure ? std::format("call {}", *result.tally.firstFailure) : "-";
        rows.push_back({requirement.id, nameOf(verdict), std::to_string(result.tally.valid),
                        std::to_string(result.tally.failed),
                        run.system ? firstFailure : std::to_string(result.tally.invalid),
                        interval ? percent(interval->low) + " to " + percent(interval->high) : "-", reason.text()});
    }
    std::string text = std::format("Run {}: {} with the strategy '{}'{}, {:.1f} s.\n", run.id, run.modelName,
                                   run.strategy, run.rendered ? " on the renderer" : "", run.seconds)
                       + backgroundText(project, run);
    if (run.duplicates.value_or(0) > 0)
        text += std::format("{} inputs of the tested data are in the training data too.\n", run.duplicates.value_or(0));
    for (const Agreement& agreement : run.agreements)
        text += agreement.text().text() + '\n';
    if (!run.questioned.empty() && run.agreements.empty())
        text += "No image has given labels to compare the vision-language model's answers with.\n";
    for (const Message& caution : results.cautions())
        text += caution.text() + '\n';
    text += '\n' + tableText(rows);
    for (const auto& [requirement, result] : std::views::zip(run.requirements, results.requirements))
        if (!result.tally.firstError.empty())
            return text + std::format("\nThe first error of {}: {}\n", requirement.id, result.tally.firstError);
    return text;
}

} // namespace

Exit exitFor(Verdict verdict)
{
    if (verdict < Verdict::Inconclusive)
        return Exit::Fine;
    return verdict == Verdict::Violated ? Exit::Violated : Exit::Inconclusive;
}

Reply verdictReply(const Project& project, int run, const Job& job)
{
    const Results results = readResults(project, run);
    Reply reply{.text = verdictText(project, results), .json = resultsJson(results), .exit = exitFor(results.worst())};
    if (const Run& done = results.run; done.gaps) {
        const CoverageView view(done.glossary(), observeRun(project, done), done.gaps->coverage, availableCores(), {});
        reply.json["coverage"] = coverageJson(view, 0);
        reply.text += '\n';
        for (const Message& line : summaryOf(view))
            reply.text += line.text() + '\n';
        if (!done.gaps->problem.empty()) {
            note(Message("error: %1", done.gaps->problem));
            reply.exit = Exit::Trouble;
        }
    }
    if (!results.run.finished()) {
        note(Message("'assay run PROJECT --resume' goes on with it."));
        reply.exit = job.stop.stop_requested() ? Exit::Trouble : reply.exit;
    }
    return reply;
}

void noteCautions(const Results& results)
{
    for (const Message& caution : results.cautions())
        note(caution);
}

void noteCautions(const Project& project, const Run& run)
{
    noteCautions({.run = run, .changes = changesSince(run, project)});
}

} // namespace assay
