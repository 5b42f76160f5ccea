#include "data/files.h"
#include "gui/review/gallery.h"
#include "gui/shell/imagestrip.h"
#include "support/bars.h"
#include "support/driver.h"
#include "support/suite.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QWizard>

namespace assay {
namespace {

using namespace driver;

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        prepareApplication();
        bars::writeImages(m_scratch / "photos", 400);
        m_scratch.write("bars.onnx", bars::model(true));
        m_scratch.write("mended.onnx", bars::model(false));
        m_window = std::make_unique<MainWindow>();
        activate(*m_window);
    }

    void wizardMakesAProject()
    {
        click(*m_window, "New project");
        const QWizard& wizard = *m_window->findChild<QWizard*>();
        QTest::keyClicks(&named<QLineEdit>(wizard, "Model"), QString::fromStdString(m_scratch / "bars.onnx"));
        click(wizard, "Next");
        QTest::keyClicks(&named<QLineEdit>(wizard, "Data"), QString::fromStdString(m_scratch / "photos"));
        click(wizard, "No, it has never");
        click(wizard, "Next");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(wizard).contains("Balanced accuracy"), patience);
        for (const auto& [name, text] : {std::pair("Mean", "0"), {"Deviation", "1"}}) {
            named<QLineEdit>(wizard, name).selectAll();
            QTest::keyClicks(&named<QLineEdit>(wizard, name), text);
        }
        click(wizard, "Check again");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(wizard).contains("87.5%"), patience);
        QCOMPARE(named<QTableWidget>(wizard, "Confusion matrix").item(1, 0)->text(), "50");
        click(wizard, "Next");
        QCOMPARE(named<QTreeWidget>(wizard, "Features").topLevelItem(1)->text(0), "brightness");
        click(wizard, "Next");
        QVERIFY(!exists(m_scratch / "bars-assay"));
        click(wizard, "Finish");
        QCOMPARE(workspace().project()->data.at(0).role, Role::Test);
    }

    void typingShowsErrorsMeaningAndExamples()
    {
        activate(*m_window);
        auto& editor = named<QPlainTextEdit>(*m_window, "Requirements");
        QTRY_VERIFY(editor.hasFocus());
        QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&editor, "Up: If the image is uprigt, then the model shall label it as upright.");
        click(*m_window, "Write “is a");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(*m_window).contains("photos: 200 of 400"), patience);
        QVERIFY(textOn(*m_window).contains("class is upright"));
        QVERIFY(!named<ImageStrip>(*m_window, "In the data").isBlank());
    }

    void runShowsVerdictsAndFailures()
    {
        QTest::keyClick(m_window.get(), Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(gallery().tests().rowCount(), 50, patience);
        QVERIFY(gallery().isVisible());
        QCOMPARE(verdicts().text(1), "Violated");
        QTRY_VERIFY(!gallery().tests().index(0).data(Qt::DecorationRole).value<QImage>().isNull());
        for (const char* picture : {"Input", "Occlusion", "Nearest real"})
            QTRY_VERIFY_WITH_TIMEOUT(!named<ImageStrip>(*m_window, picture).isBlank(), patience);
    }

    void filtersCountAndNarrow()
    {
        QTreeWidgetItem* passed = named<QTreeWidget>(*m_window, "Filters").topLevelItem(0)->child(0);
        QCOMPARE(passed->text(0) + passed->text(1), "Passed150");
        passed->setCheckState(0, Qt::Checked);
        QTRY_COMPARE(gallery().tests().rowCount(), 200);
        passed->setCheckState(0, Qt::Unchecked);
        QTRY_COMPARE(gallery().tests().rowCount(), 50);
    }

    void triageByKeyboardCanBeUndone()
    {
        activate(*m_window);
        QTRY_VERIFY(gallery().hasFocus());
        QTest::keyClick(&gallery(), Qt::Key_N);
        QTRY_COMPARE(verdicts().text(3), "49 of 199 valid tests failed");
        QTest::keyClick(&gallery(), Qt::Key_E);
        QTest::keyClicks(m_window->focusWidget(), "far too dim");
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Return);
        QTest::keyClick(&gallery(), Qt::Key_F);
        ASSAY_CONTAINS(readFile(m_scratch / "bars-assay/review.toml"), "far too dim");
        QTest::keyClick(&gallery(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&gallery(), Qt::Key_A);
        QTRY_COMPARE(verdicts().text(1), "Holds (before review: Violated)");
        QTest::keyClick(&gallery(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(verdicts().text(3), "49 of 199 valid tests failed");
    }

    void explanationBecomesARequirement()
    {
        command(*m_window, "explain the");
        click(*m_window, "Add as a requirement");
        ASSAY_CONTAINS(workspace().requirements().plainText(), "Up.1: If the image is an upright and has low");
        QVERIFY(named<QPlainTextEdit>(*m_window, "Requirements").isVisible());
    }

    void reportAndFailuresAreExported()
    {
        answerWithPath(m_scratch / "report");
        command(*m_window, "save the report");
        waitForJob(*m_window);
        ASSAY_CONTAINS(readFile(m_scratch / "report.html"), "far too dim");
        makeFolder(m_scratch / "retrain");
        answerWithPath(m_scratch / "retrain");
        command(*m_window, "export failures");
        waitForJob(*m_window);
        QCOMPARE(openDataset({.inputs = {m_scratch / "retrain"}})->size(), 49U);
    }

    void replayShowsWhatIsFixed()
    {
        answerWithPath(m_scratch / "mended.onnx");
        command(*m_window, "replay");
        QTRY_COMPARE_WITH_TIMEOUT(verdicts().text(1), "Holds", patience);
        command(*m_window, "comparison");
        QTRY_COMPARE(named<Gallery>(*m_window, "Fixed").tests().rowCount(), 49);
        QCOMPARE(named<QTreeWidget>(*m_window, "Differences").topLevelItem(0)->text(5), "significantly better");
    }

    void everyControlHasAName()
    {
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QAbstractItemView") || widget->inherits("QComboBox")
                                   || widget->inherits("QAbstractSpinBox") || widget->inherits("QLineEdit")
                                   || widget->inherits("QPlainTextEdit") || widget->inherits("QTextEdit");
            const bool isPart = widget->inherits("QHeaderView") || widget->window() != m_window.get()
                                || widget->parent()->inherits("QAbstractSpinBox");
            QVERIFY2(!isControl || isPart || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    static constexpr int patience = 20'000;

    Workspace& workspace() { return m_window->view()->workspace(); }
    Gallery& gallery() { return named<Gallery>(*m_window, "Tests"); }
    const QTreeWidgetItem& verdicts() { return *named<QTreeWidget>(*m_window, "Verdicts").topLevelItem(0); }

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;
};

const bool registered = registerSuite<JourneyTest>();

} // namespace
} // namespace assay

#include "journeytest.moc"
