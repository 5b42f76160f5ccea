#include "data/files.h"
#include "gui/plots/chartview.h"
#include "gui/plots/cloudview.h"
#include "gui/review/gallery.h"
#include "store/examples.h"
#include "support/driver.h"
#include "support/fmuwriter.h"
#include "support/suite.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>
#include <QWizard>

#include <ranges>

namespace assay {
namespace {

using namespace driver;

class SearchPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        prepareApplication();
        m_window = std::make_unique<MainWindow>();
        activate(*m_window);
    }

    void wizardAsksForAnFmusRanges()
    {
        click(*m_window, "New project");
        const QWizard& wizard = *m_window->findChild<QWizard*>();
        QTest::keyClicks(&named<QLineEdit>(wizard, "Model"),
                         QString::fromStdString(writeZip(m_scratch / "lag.fmu", lagFmu(3))));
        click(wizard, "Next");
        auto& ranges = named<QTableWidget>(wizard, "Ranges");
        QTRY_COMPARE(ranges.rowCount(), 3);
        QCOMPARE(ranges.item(2, 0)->text() + ranges.item(2, 4)->text(), "lags");
        ranges.item(1, 3)->setText("lots");
        click(wizard, "Next");
        QVERIFY(textOn(wizard).contains("'gain' must be a number"));
        ranges.item(1, 3)->setText("4");
        click(wizard, "Next");
        QTRY_VERIFY(!ranges.isVisible());
        named<QPlainTextEdit>(wizard, "Requirements").setPlainText("R: The system shall keep y below 3.5 V.\n");
        click(wizard, "Finish");
        QCOMPARE(workspace().project()->glossary.system->spaces[0].find("gain")->high, 4.0);
    }

    void fmuRunsOnlyWithConsent()
    {
        activate(*m_window);
        named<QSpinBox>(*m_window, "Simulations for each requirement").setValue(40);
        onDialog([](QDialog& dialog) { click(dialog, "Cancel"); });
        click(*m_window, "Run");
        QVERIFY(!workspace().jobs().busy());
        onDialog([](QDialog& dialog) { click(dialog, "Trust and run"); });
        click(*m_window, "Run");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(*m_window).contains("Simulations: 40"), patience);
        // The charts are made once the trace has been read, on another thread.
        QTRY_VERIFY(std::ranges::contains(m_window->findChildren<ChartView*>(), "Signal", &QWidget::accessibleName));
        QTRY_VERIFY(!named<ChartView>(*m_window, "Signal").chart().patches.empty());
    }

    void editedThresholdIsJudgedAsItIsTyped()
    {
        waitForJob(*m_window);
        command(*m_window, "Requirements");
        auto& editor = named<QPlainTextEdit>(*m_window, "Requirements");
        QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&editor, "R: The system shall keep y below 9 V.");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(*m_window).contains("0 of 40 recent traces"), patience);
        QVERIFY(workspace().requirements().save());
    }

    void pageFollowsARun()
    {
        copyExample("aeb", m_scratch / "aeb");
        QVERIFY(m_window->openProject(m_scratch / "aeb"));
        named<QSpinBox>(*m_window, "Simulations for each requirement").setValue(1'000'000);
        click(*m_window, "Run");
        QTRY_VERIFY_WITH_TIMEOUT(inputs().isVisible() && !inputs().chart().series.empty()
                                     && inputs().chart().series[1].x.size() > 150,
                                 patience);
        QVERIFY(workspace().jobs().busy());
        click(*m_window, "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(workspace().run() != nullptr, patience);
        QTRY_COMPARE(std::ssize(inputs().chart().series[1].x), workspace().run()->results.requirements[0].tally.failed);
    }

    void threeObjectivesAreDrawnInSpace()
    {
        auto& cloud = named<CloudView>(*m_window, "Objectives in 3D");
        if (!cloud.isAvailable())
            QSKIP("This display has no OpenGL");
        const QImage before = cloud.grab().toImage();
        QTest::keyClick(&cloud, Qt::Key_Left);
        QCOMPARE_NE(cloud.grab().toImage(), before);
    }

    void pointLeadsToItsTraceAndItsTest()
    {
        const auto pixelsOf = [this](const Chart::Series& series) {
            const auto pixel = [this](double x, double y) { return inputs().pixelOf(x, y); };
            return std::vector(std::from_range, std::views::zip_transform(pixel, series.x, series.y));
        };
        const std::vector<QPointF> failures = pixelsOf(inputs().chart().series[1]);
        const QPointF lonePass = std::ranges::max(pixelsOf(inputs().chart().series[0]), {}, [&](QPointF pass) {
            return std::ranges::min(failures | std::views::transform([pass](QPointF failure) {
                                        return (failure - pass).manhattanLength();
                                    }));
        });
        QTest::mouseClick(inputs().findChild<QWidget*>(), Qt::LeftButton, {}, lonePass.toPoint());
        QTRY_VERIFY(named<ChartView>(*m_window, "Signal").chart().patches.empty());
        auto& replay = named<ChartView>(*m_window, "Replay");
        auto& time = named<QSlider>(*m_window, "Time");
        time.setValue(time.maximum() / 10);
        const double before = replay.chart().series[1].x[0];
        time.setValue(0);
        QCOMPARE_LT(replay.chart().series[1].x[0], before);
        click(*m_window, "Test ");
        auto& gallery = named<Gallery>(*m_window, "Tests");
        QTRY_VERIFY(gallery.isVisible() && gallery.tests().rowCount() == 1);
        QTRY_VERIFY(!gallery.tests().index(0).data(Qt::DecorationRole).value<QImage>().isNull());
    }

    void confirmedRegionBecomesARequirement()
    {
        copyExample("parking", m_scratch / "parking");
        QVERIFY(m_window->openProject(m_scratch / "parking"));
        named<QSpinBox>(*m_window, "Simulations for each requirement").setValue(300);
        click(*m_window, "Run");
        QTRY_VERIFY_WITH_TIMEOUT(workspace().run() != nullptr, patience);
        command(*m_window, "Explain the failures");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(*m_window).contains("fresh tests fail"), patience);
        QVERIFY(named<QTreeWidget>(*m_window, "Tree").isVisible());
        click(*m_window, "Add as a requirement");
        ASSAY_CONTAINS(workspace().requirements().plainText(), ": If the car speed is");
        QVERIFY(workspace().requirements().save());
    }

    void wizardTakesAPythonFunction()
    {
        const auto file = m_scratch.write("ball/ball.py", "import time as clock\n"
                                                          "def simulate(time, push: list, mass=2.0):\n"
                                                          "    clock.sleep(0.02)\n"
                                                          "    return {'pull': [each / mass for each in push]}\n");
        command(*m_window, "New project");
        const QWizard& wizard = *m_window->findChildren<QWizard*>().back();
        QTest::keyClicks(&named<QLineEdit>(wizard, "Model"), QString::fromStdString(file));
        onDialog([](QDialog& dialog) { click(dialog, "Trust and run"); });
        click(wizard, "Next");
        auto& ranges = named<QTableWidget>(wizard, "Ranges");
        QTRY_COMPARE(ranges.rowCount(), 2);
        ranges.item(0, 2)->setText("0");
        ranges.item(0, 3)->setText("2,5");
        click(wizard, "Next");
        QTRY_VERIFY(!ranges.isVisible());
        named<QPlainTextEdit>(wizard, "Requirements").setPlainText("R: The system shall keep pull below 1.2.\n");
        click(wizard, "Finish");
        QCOMPARE(workspace().project()->glossary.system->outputs.at(0).name, std::string("pull"));
    }

    void stoppedRunIsOfferedForResuming()
    {
        const std::filesystem::path folder = workspace().project()->folder;
        QVERIFY(!startRun(openProject(folder), {.tests = 60, .seconds = 0.3}, {}).finished());
        QVERIFY(m_window->openProject(folder));
        activate(*m_window);
        QTRY_VERIFY(workspace().run() != nullptr);
        onDialog([](QDialog& dialog) { click(dialog, "Trust and run"); });
        click(*m_window, "Resume this run");
        QTRY_VERIFY_WITH_TIMEOUT(workspace().run()->run().finished(), patience);
        QCOMPARE(workspace().run()->results.worst(), Verdict::Violated);
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    static constexpr int patience = 30'000;

    Workspace& workspace() { return m_window->view()->workspace(); }
    ChartView& inputs() { return named<ChartView>(*m_window, "Input space"); }

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

const bool registered = registerSuite<SearchPageTest>();

} // namespace
} // namespace assay

#include "searchpagetest.moc"
