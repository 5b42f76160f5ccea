#include "base/parallel.h"
#include "base/text.h"
#include "campaign/wiring.h"
#include "language/checks.h"
#include "setup/newproject.h"
#include "setup/simulatorproject.h"
#include "strategy/strategy.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

#include <unistd.h>

#include <iostream>
#include <ranges>

namespace assay {
namespace {

class InitVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("folder", m_given.folder, "Where the project goes");
        arguments.required("--model", m_given.model,
                           "An ONNX, TorchScript, safetensors, FMU or Python file, or a Hugging Face folder");
        arguments.option(
            "--data", m_data,
            "A folder of images, clips or series, a CSV, boxes or scene graphs, an IDX file or a NumPy array");
        arguments.option("--labels", m_labels, "The labels of an IDX file or a NumPy array");
        arguments.option("--role", m_role, "Of the data: test if the model never saw it, train, or unknown (default)");
        arguments.option("--train-data", m_trainData, "A second set, which the model was trained on");
        arguments.option("--train-labels", m_trainLabels, "Its labels");
        arguments.option("--classes", m_given.classes, "In the model's order (default: the data's labels, sorted)");
        arguments.option("--outputs", m_given.outputs, "In place of classes, the names of the numbers that it gives");
        arguments.choice(
            "--detector", {detectorNames.begin(), detectorNames.end()},
            [this](int kind) { m_given.detector = static_cast<DetectorKind>(kind); },
            "For an object detector whose files do not say so");
        arguments.option("--expected-accuracy", m_given.expectedAccuracy, 0, 1,
                         "The model's own on this data, such as 0.76");
        arguments.option("--expected-outputs", m_given.expectedOutputs,
                         "A CSV of a few inputs with your pipeline's output, and perhaps its score");
        arguments.option("--range", m_ranges, "For a simulator's inputs, such as mass=1:2.5");
        arguments.duration("--horizon", m_horizon, "How long a simulation lasts (default: an FMU's own, or 10s)");
        arguments.duration("--step", m_step, "Between a simulation's samples (default: a thousandth of it)");
        arguments.repeated("--require", m_sentences, "A requirement, in place of the proposed ones; may be repeated");
    }

    Reply execute(const Job& job) override
    {
        if (isSimulatorFile(m_given.model))
            return initSimulator(job);
        addData(m_data, m_labels, role());
        addData(m_trainData, m_trainLabels, Role::Train);
        const ProjectDraft draft = draftProject(m_given, availableCores(), job);
        const Project project =
            createProject(draft, draft.features,
                          requirementsOr(draft.requirementsWith(draft.features), draft.glossaryWith(draft.features)));
        const auto features = draft.features | std::views::transform(&Feature::name) | std::ranges::to<std::vector>();
        const std::optional<Message>& problem = draft.problem;
        const std::string folder = project.folder.string();
        std::string text = std::format("The project is in {}.\nFeatures: {}.\n", folder, join(features, ", "));
        if (project.subject.medium == Medium::Images)
            text += std::format("Scaling: {}{}.\n", draft.scaling.text(),
                                draft.scalingKnown ? "" : ", which is a guess; --expected-outputs would check it");
        if (draft.wiring)
            text += std::format("Wiring: {} balanced accuracy.\n", percent(draft.wiring->balancedAccuracy));
        else if (!problem)
            text += m_given.expectedOutputs.empty() ? "Wiring: not checked, as there is no labelled data.\n"
                                                    : "Wiring: the expected outputs agree.\n";
        text += problem ? std::format("Warning: {}.\n", problem->text()) : "";
        text += nextSteps(folder, defaultStrategy(project) == "sample");
        if (defaultStrategy(project) == "sample")
            text += std::format("Or at once, on the data alone: assay run {} --strategy dataset\n", folder);
        return {.text = text,
                .json = {{"project", folder},
                         {"classes", project.subject.outputs.classes},
                         {"features", features},
                         {"scaling", draft.scaling.text()},
                         {"balanced_accuracy", draft.wiring ? Json(draft.wiring->balancedAccuracy) : Json()},
                         {"wiring_problem", problem ? Json(problem->text()) : Json()}}};
    }

private:
    Reply initSimulator(const Job& job) const
    {
        SimulatorDraft draft(m_given.folder, m_given.model, job);
        draft.space.step = m_step > 0 ? m_step : draft.space.step;
        draft.space.horizon = m_horizon > 0 ? m_horizon : draft.space.horizon;
        for (const std::string& range : m_ranges)
            draft.setRange(range);
        if (m_ranges.empty() && isatty(STDIN_FILENO) != 0)
            askForRanges(draft);
        draft.complete(job);
        const std::string folder =
            draft.create(requirementsOr(draft.requirementsText(), draft.glossary())).folder.string();
        std::vector<std::vector<std::string>> rows{{"Input", "Kind", "From", "To", "Unit"}};
        for (const Input& input : draft.space.inputs)
            rows.push_back({input.name, input.kind == Input::Kind::Signal ? "signal" : "parameter",
                            input.valueText(input.low), input.valueText(input.high), input.unit});
        const std::vector outputs(std::from_range, draft.outputs | std::views::transform(&Output::name));
        const std::string fixed = join(draft.fixedInputs(), ", ");
        return {
            .text = std::format(
                "The project is in {0}.\nOutputs: {1}.\n\n{2}\n{3}{4}", folder, join(outputs, ", "), tableText(rows),
                fixed.empty() ? "" : "These stay fixed until you give them a range in assay.toml: " + fixed + ".\n",
                nextSteps(folder, false)),
            .json = {{"project", folder},
                     {"outputs", outputs},
                     {"inputs", std::vector(std::from_range, draft.space.inputs | std::views::transform(&Input::name))},
                     {"fixed", draft.fixedInputs()}}};
    }

    std::string requirementsOr(const std::string& proposed, const Glossary& glossary) const
    {
        std::string text;
        for (const auto& [position, sentence] : std::views::enumerate(m_sentences))
            text += std::format("R{}: {}{}\n", position + 1, trimmed(sentence),
                                trimmed(sentence).ends_with('.') ? "" : ".");
        for (const Diagnostic& diagnostic : checkRequirements(text, "--require", glossary).diagnostics)
            if (diagnostic.severity == Severity::Error)
                throw Error(diagnostic);
        return text.empty() ? proposed : text;
    }

    std::string nextSteps(const std::string& folder, bool trains) const
    {
        return std::format("{} {}assay run {}\n", m_sentences.empty() ? "Edit requirements.snl, then:" : "Next:",
                           trains ? "assay train " + folder + " && " : "", folder);
    }

    static void askForRanges(SimulatorDraft& draft)
    {
        note(Message("Give each range as LOW:HIGH, or press Enter to keep the one shown."));
        for (const Input& input : draft.space.inputs) {
            for (std::string answer;
                 std::cerr << std::format("{}{} {}? ", input.name,
                                          std::isnan(input.low) ? "" : std::format(" [{}:{}]", input.low, input.high),
                                          input.unit),
                 std::getline(std::cin, answer) && !answer.empty();) {
                const Outcome<bool> outcome = attempt([&] { return draft.setRange(input.name + "=" + answer), true; });
                if (std::holds_alternative<bool>(outcome))
                    break;
                note(std::get<Diagnostic>(outcome).message);
            }
        }
    }

    Role role() const
    {
        for (const Role each : {Role::Train, Role::Test, Role::Unknown})
            if (nameOf(each) == m_role)
                return each;
        fail({}, "'%1' is not one of: %2", m_role, "train, test, unknown");
    }

    void addData(const std::filesystem::path& images, const std::filesystem::path& labels, Role role)
    {
        if (images.empty() && !labels.empty())
            fail({labels}, "labels need data to go with");
        if (!images.empty())
            m_given.data.push_back({.role = role,
                                    .inputs = {images},
                                    .labels = labels.empty() ? std::nullopt : std::optional(DataFile{labels})});
    }

    Ingredients m_given;
    std::vector<std::string> m_ranges;
    std::vector<std::string> m_sentences;
    double m_horizon = 0;
    double m_step = 0;
    std::filesystem::path m_data;
    std::filesystem::path m_labels;
    std::string m_role = "unknown";
    std::filesystem::path m_trainData;
    std::filesystem::path m_trainLabels;
};

} // namespace

VerbEntry initVerb()
{
    return {.name = "init", .help = "Make a project for your own model and data", .verb = std::make_unique<InitVerb>()};
}

} // namespace assay
