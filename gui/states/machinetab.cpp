#include "gui/states/machinetab.h"

#include "base/text.h"
#include "gui/shell/consent.h"
#include "gui/shell/translation.h"
#include "strategy/states/extraction.h"

namespace assay {
namespace {

constexpr int tileSide = 44;
constexpr std::size_t mostListed = 48;

} // namespace

struct MachineTab::Reader {
    std::shared_ptr<const Project> project;
    std::shared_ptr<const StateStudy> study;
    std::optional<Inputs> training;
    std::optional<StudiedModel> model;

    Stimulus input(const Listed& listed, std::size_t row)
    {
        if (listed.suite)
            return listed.suite->suite.inputs.at(listed.items[row]);
        if (!training)
            training = extractionInputs(*project);
        if (listed.items[row] >= training->count)
            fail({}, "The data has changed since this state machine was extracted from it.");
        return training->at(listed.items[row]);
    }

    Replayed replayed(const Listed& listed, std::size_t row)
    {
        const std::size_t item = listed.items[row];
        const Stimulus stimulus = input(listed, row);
        const QImage picture = toQImage(pictureOf(stimulus));
        if (listed.suite)
            return {.name = qs(listed.suite->suite.nameOf(item)),
                    .picture = picture,
                    .passage = listed.suite->passages[item]};
        if (!model)
            model.emplace(*project, study, training->probes());
        const Walk walk = model->walker().walk(stimulus);
        return {.name = qs(std::format("{} {}", study->dataName, item)),
                .picture = picture,
                .passage = {.path = Frontier(study->machine).pathOf(walk), .risk = model->riskOf(walk)}};
    }
};

MachineTab::MachineTab(Workspace& workspace)
    : m_workspace(workspace), m_cloud(new CloudView(ui("State vectors in 3D"))),
      m_asCloud(new QCheckBox(ui("State vectors in 3D"))),
      m_tests(button({}, [this] { Q_EMIT m_workspace.theseTestsWanted(m_suite->testsOf(m_tested)); }, "tests"))
{
    m_cloud->hide();
    m_detail->setAccessibleName(ui("Detail"));
    m_detail->setToolTip(ui("How rare a transition may be and still show"));
    m_detail->setRange(0, 10);
    m_detail->setValue(3);
    m_detail->setFixedWidth(110);
    m_folded->setWordWrap(false);
    m_graph->setToolTip(
        ui("Time runs to the right. Size shows visits, colour the leading label, and a ring that inputs end there."));
    QBoxLayout* sides = row({column({m_graph, m_cloud, row({m_asCloud, nullptr, m_folded, m_detail})}), makeSide()});
    sides->setStretch(0, 1);
    sides->setSpacing(12);
    setLayout(sides);
    setFocusProxy(m_graph);

    const auto open = [this] { m_tests->click(); };
    connect(m_graph, &MachineView::stateChosen, this, &MachineTab::choose);
    connect(m_graph, &MachineView::stateActivated, this, open);
    connect(m_cloud, &CloudView::pointChosen, this, [this](int point) { choose(m_study->cloud[point].state); });
    connect(m_cloud, &CloudView::pointActivated, this, open);
    connect(m_asCloud, &QCheckBox::toggled, this, &MachineTab::showCloud);
    connect(m_detail, &QSlider::valueChanged, this, [this](int detail) {
        m_graph->setLeastShare(detail == m_detail->maximum() ? 0 : usualLeastShare * std::exp2(3 - detail));
        describeFolding();
    });
    connect(m_members, &QListWidget::currentRowChanged, this, &MachineTab::replay);
    connect(m_replay, &ReplayPanel::stepped, m_graph, &MachineView::setPath);
    connect(&m_worker, &Worker::failed, this,
            [this](const Diagnostic& problem) { m_facts->setText(translated(problem)); });
    connect(&workspace, &Workspace::themeChanged, this, &MachineTab::showCloud);
}

QWidget* MachineTab::makeSide()
{
    m_members->setAccessibleName(ui("Inputs"));
    m_members->setViewMode(QListView::IconMode);
    m_members->setMovement(QListView::Static);
    m_members->setResizeMode(QListView::Adjust);
    m_members->setIconSize({tileSide, tileSide});
    m_members->setGridSize({tileSide + 6, tileSide + 6});
    QBoxLayout* layout = column({m_title, m_facts, m_members, m_tests, m_replay});
    layout->setStretch(2, 1);
    QWidget* side = widgetWith(layout);
    side->setFixedWidth((6 * (tileSide + 6)) + 26);
    return side;
}

void MachineTab::present(const std::shared_ptr<const StateStudy>& study)
{
    m_study = study;
    m_suite.reset();
    m_reader = std::make_shared<Reader>(m_workspace.project(), study);
    m_graph->present(study, m_workspace.project()->subject.outputs.classes);
    m_asCloud->setVisible(!study->cloud.empty());
    describeFolding();
    const std::vector<State>& states = study->machine.states;
    choose(static_cast<int>(std::ranges::max_element(states, {}, &State::finalCount) - states.begin()));
}

void MachineTab::setSuite(std::shared_ptr<const SuiteView> suite)
{
    m_suite = std::move(suite);
    m_tested = m_suite && m_state ? m_suite->passingThrough(*m_state) : std::vector<std::size_t>();
    m_tests->setVisible(m_suite && !m_suite->suite.tests.empty());
    m_tests->setEnabled(!m_tested.empty());
    m_tests->setText(ui("Tested inputs that pass through: %1", countText(m_tested.size())));
}

void MachineTab::describeFolding()
{
    const Diagram& diagram = m_graph->diagram();
    m_folded->setText(diagram.hiddenStates > 0 ? ui("Folded away: %1 rare states, %2 rare transitions",
                                                    diagram.hiddenStates, diagram.hiddenEdges)
                                               : ui("Folded away: %1 rare transitions", diagram.hiddenEdges));
}

void MachineTab::choose(int state)
{
    m_state = state;
    m_graph->choose(state);
    const State& chosen = m_study->machine.states[state];
    const std::vector<std::string>& classes = m_workspace.project()->subject.outputs.classes;
    const auto [label, share] = chosen.leading();
    m_title->setText(ui("State %1", stateName(m_study->machine, state)));
    m_facts->setText(
        ui("%1 visits, of which %2 lead to %3.", countText(chosen.visits), percent(share), classes.at(label)) + " "
        + (chosen.finals.empty()
               ? ui("No training input ends here. These pass through:")
               : ui("%1 training inputs end here, %2 of them labelled %3:", countText(chosen.finalCount()),
                    percent(chosen.leadingFinal().second), classes.at(chosen.leadingFinal().first))));
    setSuite(m_suite);
    list({.items = chosen.members}, false);
    showCloud();
}

void MachineTab::showInputs(const QString& title, const std::vector<std::size_t>& inputs)
{
    m_state.reset();
    m_graph->choose(-1);
    m_asCloud->setChecked(false);
    setSuite(m_suite);
    m_tested = inputs;
    m_tests->setEnabled(!inputs.empty());
    m_tests->setText(ui("Show their tests"));
    m_title->setText(title);
    m_facts->setText(ui("Inputs of %1: %2", m_suite->suite.name, countText(inputs.size())));
    list({.suite = m_suite, .items = {std::from_range, inputs | std::views::take(mostListed)}}, true);
}

void MachineTab::list(Listed listed, bool replayFirst)
{
    m_listed = std::move(listed);
    m_members->clear();
    m_replay->clear();
    m_worker.start(
        [reader = m_reader, listed = m_listed](const Job&) {
            std::vector<QImage> tiles(listed.items.size());
            for (std::size_t row = 0; row < tiles.size(); ++row)
                tiles[row] = toQImage(thumbnailOf(pictureOf(reader->input(listed, row)), 2 * tileSide));
            return tiles;
        },
        [this, replayFirst](const std::vector<QImage>& tiles) {
            for (const QImage& tile : tiles)
                m_members->addItem(new QListWidgetItem(QPixmap::fromImage(tile), {}));
            if (replayFirst)
                m_members->setCurrentRow(0);
        });
}

void MachineTab::replay(int row)
{
    if (row < 0 || (!m_listed.suite && !obtainConsent(this, m_reader->project->subject)))
        return;
    m_worker.start(
        [reader = m_reader, listed = m_listed, row](const Job&) { return reader->replayed(listed, row); },
        [this](Replayed replayed) { m_replay->present(std::move(replayed), m_study, m_reader->project->subject); });
}

void MachineTab::showCloud()
{
    const bool wanted = m_study && m_asCloud->isChecked() && !m_study->cloud.empty();
    const bool shown = wanted && m_cloud->isAvailable();
    m_graph->setVisible(!shown);
    m_cloud->setVisible(shown);
    m_detail->setVisible(!shown);
    m_folded->setVisible(!shown);
    if (wanted && !shown)
        m_folded->setText(ui("The 3D view needs OpenGL."));
    if (!shown)
        return;
    Cloud cloud;
    for (auto [axis, name] : std::views::enumerate(cloud.labels))
        name = ui("Principal axis %1", axis + 1).toStdString();
    for (const auto& [place, state] : m_study->cloud)
        cloud.points.push_back({.place = {place[0], place[1], place[2]},
                                .colour = CloudView::rgbOf(qs(colourOf(m_study->machine.states[state]))),
                                .large = state == m_state});
    m_cloud->present(std::move(cloud));
}

} // namespace assay
