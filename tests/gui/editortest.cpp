#include "data/files.h"
#include "gui/plots/histogram.h"
#include "gui/shell/imagestrip.h"
#include "gui/shell/translation.h"
#include "store/examples.h"
#include "store/weightfiles.h"
#include "support/driver.h"
#include "support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace assay {
namespace {

using namespace driver;

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        qunsetenv("ASSAY_DATA");
        prepareApplication();
    }

    void init()
    {
        m_folder = m_scratch / QTest::currentTestFunction();
        copyExample("digits", m_folder);
        open();
    }

    void cleanup() { m_window.reset(); }

    void completionFinishesAPhrase()
    {
        type("N: If the digit is a 4 and is very l");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        ASSAY_CONTAINS(document().plainText(), "is a 4 and is very left leaning");
    }

    void samplesComeAsOneTypes()
    {
        type("N: If the digit is a 4 and is thick, then the model shall label it as 4.");
        QTRY_VERIFY(textOn(*m_window).contains("thickness is thick (4 to 7)"));
        QTRY_VERIFY_WITH_TIMEOUT(!named<ImageStrip>(*m_window, "Generated").isBlank(), 60'000);
    }

    void findWrapsAround()
    {
        editor().moveCursor(QTextCursor::End);
        QTest::keyClick(&editor(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(m_window->focusWidget(), "left lean");
        QVERIFY(editor().textCursor().block().text().startsWith("M4"));
    }

    void changeOnDiskIsLoadedOrAskedAbout()
    {
        edit(m_folder / "requirements.snl", "M1:", "First:");
        QTRY_VERIFY(document().plainText().contains("First:"));
        type("# mine");
        edit(m_folder / "requirements.snl", "M2:", "Second:");
        QVERIFY(!document().save());
        ASSAY_CONTAINS(readFile(m_folder / "requirements.snl"), "Second:");
        click(*m_window, "Keep mine");
        QVERIFY(document().save());
        ASSAY_CONTAINS(readFile(m_folder / "requirements.snl"), "# mine");
    }

    void unsavedTextIsRecovered()
    {
        type("# not saved");
        const std::filesystem::path copies = qEnvironmentVariable("XDG_DATA_HOME").toStdString() + "/assay/unsaved";
        QTRY_VERIFY(exists(copies)
                    && std::ranges::any_of(std::filesystem::directory_iterator(copies), [](const auto& copy) {
                           return copy.path().extension() == ".snl" && readFile(copy.path()).contains("# not saved");
                       }));
        open();
        ASSAY_CONTAINS(document().plainText(), "# not saved");
        edit(m_folder / "requirements.snl", "M1:", "Newer:");
        open();
        QVERIFY(!document().save());
        click(*m_window, "Load the file");
        open();
        QVERIFY(!document().text().isModified());
    }

    void failedSaveKeepsTheTextAndSaysWhy()
    {
        type("# precious");
        std::filesystem::remove(m_folder / "requirements.snl");
        makeFolder(m_folder / "requirements.snl");
        QTest::keyClick(&editor(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(document().text().isModified());
        ASSAY_CONTAINS(named<QTreeWidget>(*m_window, "Problems").topLevelItem(0)->text(1).toStdString(),
                       "not a folder");
    }

    void renamingCanBeUndone()
    {
        const std::string before = readFile(m_folder / "glossary.toml") + readFile(m_folder / "requirements.snl");
        editor().find("very thick");
        onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("bold");
            dialog.accept();
        });
        command(*m_window, "rename");
        ASSAY_CONTAINS(document().plainText(), "is very thin or bold,");
        QVERIFY(isTrained(openProject(m_folder)));
        command(*m_window, "undo");
        QCOMPARE(readFile(m_folder / "glossary.toml") + readFile(m_folder / "requirements.snl"), before);
    }

    void draggingAnEdgeRewritesOnlyIt()
    {
        std::string expected = readFile(m_folder / "glossary.toml");
        command(*m_window, "glossary");
        named<QListWidget>(*m_window, "Features").setCurrentRow(1);
        auto& histogram = named<Histogram>(*m_window, "Bands over the data");
        auto* plot = histogram.findChild<QWidget*>();
        QTRY_VERIFY(histogram.pixelOf(7) > histogram.width() / 2 && histogram.pixelOf(7) < histogram.width());
        QTest::mousePress(plot, Qt::LeftButton, {}, {histogram.pixelOf(7), 100});
        QTest::mouseMove(plot, {histogram.pixelOf(6), 100});
        QTest::mouseRelease(plot, Qt::LeftButton, {}, {histogram.pixelOf(6), 100});
        QCOMPARE(readFile(m_folder / "glossary.toml"), expected.replace(expected.find("below = 7"), 9, "below = 6"));
    }

    void termsAndFeaturesAreAddedAndRemoved()
    {
        const auto features = [this] { return openProject(m_folder).glossary.features; };
        command(*m_window, "glossary");
        named<QListWidget>(*m_window, "Features").setCurrentRow(3);
        auto& terms = named<QTableWidget>(*m_window, "Terms");
        terms.setCurrentCell(0, 0);
        onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("tiny");
            dialog.accept();
        });
        click(*m_window, "Add a term");
        QCOMPARE(features()[3].terms[0].phrases, std::vector<std::string>{"has tiny height"});
        terms.item(0, 1)->setText("15");
        QTRY_COMPARE(terms.item(0, 1)->text(), "< 12.5");
        ASSAY_CONTAINS(named<QTreeWidget>(*m_window, "Problems").topLevelItem(0)->text(1).toStdString(),
                       "rising order");
        click(*m_window, "Remove the term");
        QCOMPARE(features()[3].terms.size(), 4U);
        const QList<QAction*> actions = m_window->findChildren<QAction*>();
        (*std::ranges::find(actions, "brightness", &QAction::text))->trigger();
        waitForJob(*m_window);
        QCOMPARE(features().at(4).key, std::string("brightness"));
    }

    void examplesWithoutAModelOpenAndSayWhatTheyLack()
    {
        for (const char* name : {"faces", "animals"}) {
            m_folder = m_scratch / name;
            copyExample(name, m_folder);
            open();
            QTRY_VERIFY(textOn(*m_window).contains("The model passes if"));
            for (const char* text : {"glossary", "report", "gallery", "run"})
                command(*m_window, text);
            QTRY_COMPARE(named<QTreeWidget>(*m_window, "Problems").topLevelItemCount(), 1);
        }
    }

    void torchScriptNeedsConsent()
    {
        writeFile(m_folder / "model.pt", "a program");
        edit(m_folder / "assay.toml", "model.onnx", "model.pt");
        open();
        QString question;
        onDialog([&question](QDialog& dialog) {
            question = textOn(dialog);
            dialog.reject();
        });
        command(*m_window, "run");
        QTRY_VERIFY(question.contains("is a program"));
        waitForJob(*m_window);
        QCOMPARE(named<QTreeWidget>(*m_window, "Problems").topLevelItemCount(), 0);
    }

    void cancelledRunIsKeptAndMarked()
    {
        named<QSpinBox>(*m_window, "Valid tests for each requirement").setValue(1'000'000);
        command(*m_window, "run");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(*m_window).contains("Testing"), 60'000);
        click(*m_window, "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(textOn(*m_window).contains("Run 1 is partial"), 60'000);
    }

    void importAsksForTheColumns()
    {
        answerWithPath(m_scratch.write("spec.csv", "No;Wording\nS 1;Digits are read well.\n"));
        command(*m_window, "import");
        onDialog([](QDialog& dialog) {
            dialog.findChildren<QComboBox*>().at(1)->setCurrentText("Wording");
            dialog.accept();
        });
        QTRY_VERIFY(document().plainText().contains("S-1: draft. # Digits are read well."));
    }

    void germanReachesTheEnginesMessages()
    {
        installTranslations("de");
        open();
        type("N: If the digit is thik, then the model shall label it as 4.");
        QTRY_VERIFY(textOn(*m_window).contains("Meinten Sie"));
        installTranslations("en");
    }

private:
    void open()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        QVERIFY(m_window->openProject(m_folder));
        activate(*m_window);
    }

    RequirementsDocument& document() { return m_window->view()->workspace().requirements(); }
    QPlainTextEdit& editor() { return named<QPlainTextEdit>(*m_window, ui("Requirements")); }

    void type(const QString& text)
    {
        editor().moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor(), text);
    }

    Scratch m_scratch;
    std::filesystem::path m_folder;
    std::unique_ptr<MainWindow> m_window;
};

const bool registered = registerSuite<EditorTest>();

} // namespace
} // namespace assay

#include "editortest.moc"
