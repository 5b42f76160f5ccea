#include "gui/wizard/newprojectwizard.h"

#include "base/text.h"
#include "gui/editor/highlighter.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QFormLayout>
#include <QRadioButton>

#include <ranges>

namespace assay {
namespace {

using Takes = PathField::Takes;

/// Complete once its fields have text.
class FormPage : public QWizardPage {
public:
    FormPage(const QString& title, const QString& subTitle, QLayout* content,
             const std::vector<PathField*>& required = {})
    {
        setTitle(title);
        setSubTitle(subTitle);
        setLayout(content);
        for (const PathField* field : required)
            registerField(field->edit()->accessibleName() + "*", field->edit());
    }
};

DataSource sourceOf(const PathField* images, const PathField* labels, Role role)
{
    return {.role = role,
            .inputs = {images->path()},
            .labels = labels->path().empty() ? std::nullopt : std::optional(DataFile{labels->path()})};
}

} // namespace

NewProjectWizard::NewProjectWizard(QWidget* parent)
    : QWizard(parent), m_model(new PathField(ui("Model"), Takes::Either,
                                             ui("Models (*.onnx *.pt *.pth *.ts *.safetensors *.fmu *.py)"))),
      m_expected(new PathField(ui("Expected outputs"), Takes::File)),
      m_folder(new PathField(ui("Project folder"), Takes::Folder)), m_data(new PathField(ui("Data"), Takes::Either)),
      m_labels(new PathField(ui("Labels"), Takes::File)),
      m_trainingData(new PathField(ui("Training data"), Takes::Either)),
      m_trainingLabels(new PathField(ui("Training labels"), Takes::File)),
      m_wiring(new WiringPage([this] { return ingredients(); })),
      m_ranges(new RangesPage([this] { return std::pair(m_folder->path(), m_model->path()); })),
      m_features(table(ui("Features"), {ui("Feature"), ui("Terms")})),
      m_train(new QCheckBox(ui("Train a generator now (some minutes; it can be cancelled)")))
{
    setWindowTitle(ui("New project"));
    setWizardStyle(ClassicStyle);
    setOption(NoBackButtonOnStartPage);
    m_requirements->setAccessibleName(ui("Requirements"));
    setPage(Model, modelPage());
    setPage(Data, dataPage());
    setPage(Wiring, m_wiring);
    setPage(Ranges, m_ranges);
    setPage(Features,
            new FormPage(
                ui("Glossary"),
                ui("These features give the requirements their words. Their terms and bands can be changed later."),
                column({m_features})));
    setPage(Requirements, new FormPage(ui("First requirements"), ui("Keep what is useful. The editor helps with more."),
                                       column({m_requirements, m_train, m_problem})));
    resize(820, 580);
}

QWizardPage* NewProjectWizard::modelPage()
{
    auto* form = new QFormLayout;
    form->addRow(ui("Model:"), m_model);
    form->addRow(
        "", quietLabel(
                ui("An ONNX or TorchScript file, a recurrent model's safetensors, a Hugging Face "
                   "folder, a co-simulation FMU, or a Python file with a function 'simulate'. It stays where it is.")));
    form->addRow(ui("Project folder:"), m_folder);
    form->addRow("", quietLabel(ui("For the requirements, the glossary and the runs. It is made if need be.")));
    m_detector->setAccessibleName(ui("Detector"));
    m_detector->addItem(ui("None, or as the model's files say"));
    for (const char* name : detectorNames)
        m_detector->addItem(name);
    form->addRow(ui("Detector:"), m_detector);
    form->addRow(ui("Expected outputs:"), m_expected);
    form->addRow(
        "",
        quietLabel(ui("Optional: a CSV of a few inputs with your own pipeline's output. It shows a wrong scaling.")));
    connect(m_model->edit(), &QLineEdit::textChanged, this, [this, suggested = QString()] mutable {
        const std::filesystem::path model = m_model->path();
        if (m_folder->edit()->text() == suggested)
            m_folder->edit()->setText(
                suggested = model.empty() ? "" : qs(model.parent_path() / (model.stem().string() + "-assay")));
    });
    return new FormPage(ui("Model"), ui("What do you want to test?"), form, {m_model, m_folder});
}

QWizardPage* NewProjectWizard::dataPage()
{
    auto* form = new QFormLayout;
    form->addRow(ui("Data:"), m_data);
    form->addRow("", quietLabel(ui("A folder with a folder for each class, a CSV of files and attributes, boxes, an "
                                   "IDX file or a NumPy array.")));
    form->addRow(ui("Labels:"), m_labels);
    QBoxLayout* answers = column({heading(ui("Was the model trained on this data?"))});
    for (const auto& [role, text] :
         {std::pair(Role::Test, ui("No, it has never seen them. Only such data can show that a requirement holds.")),
          {Role::Train, ui("Yes")},
          {Role::Unknown, ui("I do not know")}}) {
        auto* answer = new QRadioButton(text);
        answer->setChecked(role == Role::Unknown);
        m_role.addButton(answer, std::to_underlying(role));
        answers->addWidget(answer);
    }
    answers->setContentsMargins(0, 10, 0, 10);
    form->addRow(answers);
    form->addRow(ui("Training data:"), m_trainingData);
    form->addRow("", quietLabel(ui("Optional: what the model was trained on. The generator learns from it.")));
    form->addRow(ui("Training labels:"), m_trainingLabels);
    for (const PathField* labels : {m_labels, m_trainingLabels})
        labels->edit()->setPlaceholderText(ui("Only for NumPy and IDX files; found by itself for MNIST's names"));
    connect(&m_role, &QButtonGroup::idToggled, this, [this] {
        for (PathField* field : {m_trainingData, m_trainingLabels})
            field->setEnabled(static_cast<Role>(m_role.checkedId()) != Role::Train);
    });
    return new FormPage(ui("Data"), ui("Which images, clips, series or texts show what the model will meet?"), form);
}

Ingredients NewProjectWizard::ingredients() const
{
    Ingredients given{.folder = m_folder->path(), .model = m_model->path(), .expectedOutputs = m_expected->path()};
    if (m_detector->currentIndex() > 0)
        given.detector = static_cast<DetectorKind>(m_detector->currentIndex() - 1);
    if (!m_data->path().empty())
        given.data.push_back(sourceOf(m_data, m_labels, static_cast<Role>(m_role.checkedId())));
    if (!m_trainingData->path().empty() && m_trainingData->isEnabled())
        given.data.push_back(sourceOf(m_trainingData, m_trainingLabels, Role::Train));
    return given;
}

void NewProjectWizard::listFeatures()
{
    m_features->clear();
    for (const Feature& feature : m_wiring->draft().features) {
        const auto described = [](const Term& term) {
            return std::isfinite(term.upper)
                       ? std::format("{} ({} {})", term.name, term.includesUpper ? "≤" : "<", term.upper)
                       : term.name;
        };
        auto* item = new QTreeWidgetItem(
            m_features, {qs(feature.name),
                         qs(join(feature.terms | std::views::take(20) | std::views::transform(described), ", "))});
        item->setCheckState(0, Qt::Checked);
    }
}

std::vector<Feature> NewProjectWizard::chosenFeatures() const
{
    std::vector<Feature> chosen;
    for (int at = 0; const Feature& feature : m_wiring->draft().features)
        if (m_features->topLevelItem(at++)->checkState(0) == Qt::Checked)
            chosen.push_back(feature);
    return chosen;
}

int NewProjectWizard::nextId() const
{
    if (currentId() == Model && isSimulatorFile(m_model->path()))
        return Ranges;
    return currentId() == Features ? Requirements : QWizard::nextId();
}

void NewProjectWizard::initializePage(int id)
{
    QWizard::initializePage(id);
    if (id == Features)
        listFeatures();
    if (id != Requirements)
        return;
    m_train->setHidden(hasVisitedPage(Ranges));
    delete m_requirements->findChild<QSyntaxHighlighter*>();
    auto* highlighter = new Highlighter(m_requirements);
    highlighter->setDocument(m_requirements->document());
    if (hasVisitedPage(Ranges)) {
        const SimulatorDraft& draft = m_ranges->draft();
        m_train->setChecked(false);
        m_requirements->setPlainText(qs(draft.requirementsText()));
        highlighter->setGlossary(draft.glossary());
        return;
    }
    const ProjectDraft& draft = m_wiring->draft();
    m_requirements->setPlainText(qs(draft.requirementsWith(chosenFeatures())));
    highlighter->setGlossary(draft.glossaryWith(chosenFeatures()));
    m_train->setEnabled(!draft.project.trainingData().empty() && draft.project.subject.medium == Medium::Images);
    m_train->setChecked(!draft.project.dataWith(Role::Train).empty() && draft.project.strategy.empty());
}

bool NewProjectWizard::validateCurrentPage()
{
    if (currentId() != Requirements)
        return QWizard::validateCurrentPage();
    const Outcome<Project> outcome = attempt([this] {
        const std::string requirements = m_requirements->toPlainText().toStdString();
        return hasVisitedPage(Ranges) ? m_ranges->draft().create(requirements)
                                      : createProject(m_wiring->draft(), chosenFeatures(), requirements);
    });
    if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        m_problem->present(translated(*diagnostic), {}, iconOf(Severity::Error));
    return std::holds_alternative<Project>(outcome);
}

} // namespace assay
