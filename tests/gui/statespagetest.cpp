#include "gui/plots/chartview.h"
#include "gui/states/machineview.h"
#include "support/bars.h"
#include "support/drifts.h"
#include "support/driver.h"
#include "support/suite.h"

#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>

namespace assay {
namespace {

using namespace driver;

class StatesPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        prepareApplication();
        m_window = std::make_unique<MainWindow>();
        activate(*m_window);
    }

    void pageIsHiddenWithoutARecurrentModel()
    {
        QVERIFY(m_window->openProject(bars::writeProject(m_scratch / "bars", 40).folder));
        QVERIFY(m_window->findChild<MachineView*>() == nullptr);
    }

    void emptyPageExtractsTheMachine()
    {
        QVERIFY(m_window->openProject(drifts::writeProject(m_scratch / "drifts").folder));
        click(*m_window, "Run");
        waitForJob(*m_window);
        command(*m_window, "States");
        named<QSpinBox>(*m_window, "Number of states").setValue(9);
        click(*m_window, "Extract the state machine");
        waitFor([this] { return textOn(*m_window).contains("9 states by k-means"); }, "the machine");
        QTRY_COMPARE(graph().diagram().nodes.size(), 9U);
    }

    void stateLeadsToItsMembersAndTheirPaths()
    {
        QTest::mouseClick(&graph(), Qt::LeftButton, {}, graph().centreOf(graph().diagram().nodes[7]).toPoint());
        QVERIFY(textOn(*m_window).contains("State S7"));
        auto& members = named<QListWidget>(*m_window, "Inputs");
        QTRY_VERIFY(members.count() > 0);
        members.setCurrentRow(0);
        auto& step = named<QSlider>(*m_window, "Step");
        QTRY_VERIFY(textOn(*m_window).contains(QString("Step %1 of %1: S7").arg(step.maximum())));
        step.setValue(1);
        QVERIFY(textOn(*m_window).contains(QString("Step 1 of %1: S0").arg(step.maximum())));
    }

    void treeBranchLeadsToItsTests()
    {
        auto& criteria = named<QTreeWidget>(*m_window, "Criteria");
        QTRY_VERIFY(criteria.topLevelItem(6)->text(2).endsWith('%'));
        QCOMPARE(named<ChartView>(*m_window, "ROC curves").chart().series.size(), 3U);
        auto& tree = named<QTreeWidget>(*m_window, "Tree of errors");
        Q_EMIT tree.itemActivated(tree.topLevelItem(0)->child(0), 0);
        QVERIFY(textOn(*m_window).contains("Inputs of run 1"));
        std::vector<int> wanted;
        const QObject listener;
        connect(&m_window->view()->workspace(), &Workspace::theseTestsWanted, &listener,
                [&wanted](const std::vector<int>& tests) { wanted = tests; });
        click(*m_window, "Show their tests");
        QVERIFY(!wanted.empty() && wanted.size() < 200);
        QVERIFY(!graph().isVisible());
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    MachineView& graph() { return named<MachineView>(*m_window, "State machine"); }

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

const bool registered = registerSuite<StatesPageTest>();

} // namespace
} // namespace assay

#include "statespagetest.moc"
