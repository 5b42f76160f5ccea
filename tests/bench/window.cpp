// Times the real window on the digits example: scripts/with-display build/bin/assay-window-bench

#include "base/stopwatch.h"
#include "data/files.h"
#include "gui/review/gallery.h"
#include "stats/statistics.h"
#include "store/examples.h"
#include "support/driver.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScrollBar>
#include <QTemporaryDir>
#include <sys/resource.h>

#include <print>

namespace assay {
namespace {

using namespace driver;

void show(const std::string& what, const std::vector<double>& seconds)
{
    std::println("{:<52} median {:7.1f} ms   longest {:7.1f} ms   of {}", what, 1000 * quantile(seconds, 0.5),
                 1000 * quantile(seconds, 1), seconds.size());
}

std::unique_ptr<MainWindow> windowOn(const std::filesystem::path& project)
{
    auto window = std::make_unique<MainWindow>();
    window->openProject(project);
    window->resize(1920, 1080);
    activate(*window);
    window->repaint();
    return window;
}

void paintOnce(const std::filesystem::path& project)
{
    const auto window = windowOn(project);
    std::println("painted");
    std::fflush(stdout);
}

/// Each time from the start of a new process to its painted window.
void startUp(const std::string& what, const std::filesystem::path& project)
{
    std::vector<double> seconds;
    for (int round = 0; round < 5; ++round) {
        const Stopwatch watch;
        QProcess child;
        child.start(QApplication::applicationFilePath(), {QString::fromStdString(project)});
        child.waitForReadyRead();
        seconds.push_back(watch.seconds());
        child.waitForFinished();
    }
    show(what, seconds);
}

/// The longest time for which the window could not answer, while `work` goes on.
double longestStall(const Callback& work)
{
    double longest = 0;
    Stopwatch gap;
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heartbeat, &QTimer::timeout,
                     [&] { longest = std::max(longest, std::exchange(gap, {}).seconds()); });
    heartbeat.start(1);
    work();
    return longest;
}

void stall(const std::string& what, const Callback& work)
{
    std::println("{:<52} longest stall {:5.1f} ms", what, 1000 * longestStall(work));
}

/// With a real event loop: QTest's waits sleep for 10 ms at a time.
void spinUntil(const std::function<bool()>& done, int atLeastMilliseconds = 0)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&, least = QDeadlineTimer(atLeastMilliseconds)] {
        if (least.hasExpired() && done())
            loop.quit();
    });
    poll.start(2);
    loop.exec();
}

void trigger(const MainWindow& window, const QString& text)
{
    const QList<QAction*> actions = window.findChildren<QAction*>();
    (*std::ranges::find(actions, text, &QAction::text))->trigger();
}

void typing(const std::filesystem::path& project)
{
    std::string text;
    for (int at = 0; at < 1000; ++at)
        text += std::format("R{0}: If the digit is a {1} and is thin or thick, then the model shall label it as {1}.\n",
                            at, at % 10);
    writeFile(project / "requirements.snl", text);
    startUp("Start, with 1,000 requirements", project);
    const auto window = windowOn(project);
    auto& editor = named<QPlainTextEdit>(*window, "Requirements");
    editor.find("R500:");
    editor.setTextCursor(QTextCursor(editor.textCursor().block()));
    editor.insertPlainText("\n");
    editor.moveCursor(QTextCursor::Up);
    spinUntil([] { return true; }, 3000);
    std::vector<double> seconds;
    for (const QChar letter :
         QString("N: If the digit is a 3 and is very left leaning, then the model shall label it as 3")) {
        const Stopwatch watch;
        QTest::keyClicks(&editor, letter);
        QApplication::processEvents();
        QApplication::processEvents();
        seconds.push_back(watch.seconds());
        if (editor.extraSelections().empty())
            throw std::logic_error("the unfinished requirement is not underlined");
        spinUntil([] { return true; }, seconds.size() % 8 == 0 ? 250 : 60);
    }
    show("A keystroke to its painted error, 1,000 requirements", seconds);
}

void jobs(const std::filesystem::path& project)
{
    const auto window = windowOn(project);
    const Worker& worker = window->view()->workspace().jobs();
    const auto finish = [&](const QString& text) {
        stall(text.toStdString(), [&] {
            trigger(*window, text);
            spinUntil([&] { return !worker.busy(); }, 1500);
            spinUntil([] { return true; }, 1500);
        });
    };
    const auto cancel = [&](const QString& text, int after) {
        stall(text.toStdString() + ", cancelled", [&] {
            trigger(*window, text);
            spinUntil([] { return true; }, after);
            const Stopwatch watch;
            trigger(*window, "Cancel");
            spinUntil([&] { return !worker.busy(); });
            show("Cancelling", {watch.seconds()});
        });
    };
    stall("Labelling the data and loading LibTorch", [] { spinUntil([] { return true; }, 4000); });
    cancel("Run", 1200);
    named<QSpinBox>(*window, "Valid tests for each requirement").setValue(14'286);
    for (const char* text : {"Run", "Explain the failures", "Comparison", "Report"})
        finish(text);
    std::filesystem::rename(project / "weights", project / "kept");
    cancel("Train", 20'000);
    std::filesystem::remove_all(project / "weights");
    std::filesystem::rename(project / "kept", project / "weights");
}

int peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<int>(usage.ru_maxrss / 1024);
}

/// For everything.py: the seconds until the process has nothing left to do, the longest stall, and the memory.
void page(const std::filesystem::path& project, const QString& name)
{
    const Stopwatch watch;
    const auto window = windowOn(project);
    double busyUntil = 0;
    const double longest = longestStall([&] {
        const auto hasPage = [&] {
            return std::ranges::contains(window->findChildren<QAction*>(), name, &QAction::text);
        };
        spinUntil(hasPage);
        trigger(*window, name);
        for (busyUntil = watch.seconds(); watch.seconds() < busyUntil + 0.5;) {
            const std::clock_t before = std::clock();
            spinUntil([] { return true; }, 20);
            busyUntil = std::clock() - before > CLOCKS_PER_SEC / 200 ? watch.seconds() : busyUntil;
        }
    });
    std::println("{:.2f} {:.0f} {}", busyUntil, 1000 * longest, peakMegabytes());
}

void largeRun(const std::filesystem::path& project)
{
    const Stopwatch opening;
    const auto window = windowOn(project);
    trigger(*window, "Tests");
    auto& gallery = named<Gallery>(*window, "Tests");
    spinUntil([&] { return gallery.tests().rowCount() > 0; });
    window->repaint();
    show(std::format("Opening a run of {} tests", window->view()->workspace().run()->tests->size()),
         {opening.seconds()});
    stall("Showing all of them", [&] {
        click(*window, "Show all");
        spinUntil([&] { return gallery.tests().rowCount() > 100'000; }, 4000);
    });
    for (const int pixels : {40, 3000}) {
        std::vector<double> seconds;
        for (int frame = 0; frame < 200; ++frame) {
            const Stopwatch watch;
            gallery.verticalScrollBar()->setValue(gallery.verticalScrollBar()->value() + pixels);
            QApplication::processEvents();
            gallery.viewport()->repaint();
            seconds.push_back(watch.seconds());
            spinUntil([&watch] { return watch.seconds() > 1.0 / 60; });
        }
        show(std::format("A frame, scrolling by {} pixels", pixels), seconds);
    }
    std::println("Peak memory with that run: {} MB", peakMegabytes());
}

} // namespace
} // namespace assay

int main(int count, char** words)
{
    using namespace assay;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(count, words);
    prepareApplication();
    if (count > 1) {
        if (count == 2)
            paintOnce(words[1]);
        else
            words[2] == std::string("large") ? largeRun(words[1]) : page(words[1], words[2]);
        return 0;
    }
    const std::filesystem::path project = home.filePath("digits").toStdString();
    copyExample("digits", project);
    startUp("Start", project);
    jobs(project);
    // In a process of its own, for its peak of memory.
    std::fflush(stdout);
    QProcess::execute(QApplication::applicationFilePath(), {QString::fromStdString(project), "large"});
    typing(project);
}
