#include "base/parallel.h"
#include "base/text.h"
#include "campaign/wiring.h"
#include "setup/newproject.h"
#include "strategy/strategy.h"
#include "terminal/verbs.h"

#include <ranges>

namespace assay {
namespace {

class InitVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("folder", m_given.folder, "Where the project goes");
        arguments.required("--model", m_given.model, "An ONNX or TorchScript file");
        arguments.option("--data", m_data, "An image folder, a CSV, an IDX file or a NumPy array");
        arguments.option("--labels", m_labels, "The labels of an IDX file or a NumPy array");
        arguments.option("--role", m_role, "Of the data: test if the model never saw it, train, or unknown (default)");
        arguments.option("--train-data", m_trainData, "A second set, which the model was trained on");
        arguments.option("--train-labels", m_trainLabels, "Its labels");
        arguments.option("--classes", m_given.classes, "In the model's order (default: the data's labels, sorted)");
    }

    Reply execute(const Job& job) override
    {
        addData(m_data, m_labels, role());
        addData(m_trainData, m_trainLabels, Role::Train);
        const ProjectDraft draft = draftProject(m_given, availableCores(), job);
        const Project project = createProject(draft, draft.features, draft.requirementsWith(draft.features));
        const auto features = draft.features | std::views::transform(&Feature::name) | std::ranges::to<std::vector>();
        const std::optional<Message> problem =
            draft.wiring ? wiringProblem(*draft.wiring, project.subject) : std::nullopt;
        const std::string folder = project.folder.string();
        std::string text = std::format("The project is in {}.\nFeatures: {}.\nScaling: {}.\n", folder,
                                       join(features, ", "), draft.scaling.text());
        text += draft.wiring ? std::format("Wiring: {} balanced accuracy.\n", percent(draft.wiring->balancedAccuracy))
                             : "Wiring: not checked, as there is no labelled data.\n";
        text += problem ? std::format("Warning: {}.\n", problem->text()) : "";
        text += std::format("Edit requirements.snl, then: {}assay run {}\n",
                            defaultStrategy(project) == "sample" ? "assay train " + folder + " && " : "", folder);
        return {.text = text,
                .json = {{"project", folder},
                         {"classes", project.subject.outputs.classes},
                         {"features", features},
                         {"scaling", draft.scaling.text()},
                         {"balanced_accuracy", draft.wiring ? Json(draft.wiring->balancedAccuracy) : Json()},
                         {"wiring_problem", problem ? Json(problem->text()) : Json()}}};
    }

private:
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
                                    .images = {images},
                                    .labels = labels.empty() ? std::nullopt : std::optional(DataFile{labels})});
    }

    Ingredients m_given;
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
