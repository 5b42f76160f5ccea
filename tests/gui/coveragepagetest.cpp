#include "gui/coverage/heatmapview.h"
#include "support/driver.h"
#include "support/program.h"
#include "support/suite.h"

#include <QListWidget>

namespace assay {
namespace {

using namespace driver;

class CoveragePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        prepareApplication();
        m_window = std::make_unique<MainWindow>();
        activate(*m_window);
        QCOMPARE(runAssay(m_scratch.path(), "example emotions e").status, 0);
        QVERIFY(m_window->openProject(m_scratch / "e"));
        command(*m_window, "Coverage");
    }

    void oneChosenGapIsFilled()
    {
        QTRY_VERIFY(missing().count() > 0);
        const int before = missing().count();
        const QString phrase = missing().item(3)->text();
        missing().setCurrentRow(3);
        QCOMPARE(named<HeatmapView>(*m_window, "Heatmap").selected().size(), 1U);
        click(*m_window, "Fill these gaps (1)");
        waitForJob(*m_window);
        command(*m_window, "Coverage");
        QTRY_VERIFY(missing().count() > 0 && missing().count() < before);
        QVERIFY(missing().findItems(phrase, Qt::MatchExactly).isEmpty());
    }

    void allGapsAreFilled()
    {
        click(*m_window, "Fill all gaps");
        waitForJob(*m_window);
        command(*m_window, "Coverage");
        QTRY_VERIFY(textOn(*m_window).contains("Missing cells: 0"));
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    QListWidget& missing() { return named<QListWidget>(*m_window, "Missing cells"); }

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

const bool registered = registerSuite<CoveragePageTest>();

} // namespace
} // namespace assay

#include "coveragepagetest.moc"
