#include "gui/review/sceneview.h"
#include "gui/shell/theme.h"
#include "store/corrections.h"
#include "store/runstore.h"
#include "support/driver.h"
#include "support/program.h"
#include "support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace assay {
namespace {

using namespace driver;

class SceneReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        prepareApplication();
        m_window = std::make_unique<MainWindow>();
        activate(*m_window);
        QCOMPARE(runAssay(m_scratch.path(), "example driving d").status, 0);
        QCOMPARE_NE(runAssay(m_scratch.path(), "run d --strategy dataset --only S6 --tests 40").status, 2);
        QVERIFY(m_window->openProject(m_scratch / "d"));
        command(*m_window, "gallery");
    }

    void graphIsShownAndWalked()
    {
        auto& view = named<SceneView>(*m_window, "Scene");
        QTRY_VERIFY(view.isVisible() && view.accessibleDescription().contains("ego isIn lane_"));
        QVERIFY(textOn(*m_window).contains("lane: left"));
        QTest::keyClick(&view, Qt::Key_Right);
        QVERIFY(view.accessibleDescription().contains("toLeftOf"));
    }

    void labelIsCorrectedAndUndone()
    {
        onDialog([](QDialog& dialog) {
            named<QComboBox>(dialog, "weather").setCurrentText("fog");
            dialog.accept();
        });
        click(*m_window, "Labels (L)");
        QTRY_COMPARE(Corrections(m_scratch / "d").entries.size(), 1U);
        QCOMPARE(Corrections(m_scratch / "d").entries.begin()->second.term, "fog");
        QTRY_VERIFY(textOn(*m_window).contains("weather: fog") && textOn(*m_window).contains("is outdated"));
        command(*m_window, "Undo");
        QTRY_VERIFY(Corrections(m_scratch / "d").entries.empty() && !textOn(*m_window).contains("is outdated"));
    }

    void rendererIsChosenBesideTheStrategy()
    {
        named<QComboBox>(*m_window, "Generator").setCurrentIndex(1);
        named<QSpinBox>(*m_window, "Valid tests for each requirement").setValue(30);
        command(*m_window, "Run");
        waitForJob(*m_window);
        QVERIFY(RunStore(m_scratch / "d", RunStore::Access::Read).run({}).rendered);
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

const bool registered = registerSuite<SceneReviewTest>();

} // namespace
} // namespace assay

#include "scenereviewtest.moc"
