#include "support/driver.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

namespace assay::driver {

void waitFor(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, std::chrono::seconds(30)))
        throw std::runtime_error(std::string("waited in vain for ") + what);
}

void click(const QWidget& root, const QString& text)
{
    QAbstractButton* found = nullptr;
    waitFor(
        [&] {
            for (QAbstractButton* each : root.findChildren<QAbstractButton*>())
                if (found == nullptr && each->isVisible() && each->isEnabled()
                    && each->text().remove('&').startsWith(text))
                    found = each;
            return found != nullptr;
        },
        qPrintable(text));
    QTest::mouseClick(found, Qt::LeftButton, {}, QPoint(8, found->height() / 2));
}

void activate(QWidget& window)
{
    window.show();
    waitFor(
        [&window] {
            window.activateWindow();
            return window.isActiveWindow();
        },
        "the window");
}

void command(MainWindow& window, const QString& text)
{
    activate(window);
    QTest::keyClick(&window, Qt::Key_K, Qt::ControlModifier);
    auto& search = named<QLineEdit>(window, "Find a command");
    QTest::keyClicks(&search, text);
    QTest::keyClick(&search, Qt::Key_Return);
    QTest::qWait(1);
}

void onDialog(const std::function<void(QDialog&)>& handle)
{
    auto* timer = new QTimer(QApplication::instance());
    QObject::connect(timer, &QTimer::timeout, [timer, handle, open = QApplication::activeModalWidget()] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog != nullptr && dialog != open) {
            timer->stop();
            timer->deleteLater();
            handle(*dialog);
        }
    });
    timer->start(10);
}

void answerWithPath(const std::filesystem::path& path)
{
    onDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        dialog.accept();
    });
}

void waitForJob(MainWindow& window)
{
    waitFor([&window] { return !window.view()->workspace().jobs().busy(); }, "the job");
}

QString textOn(const QWidget& root)
{
    QString text;
    for (const QLabel* each : root.findChildren<QLabel*>())
        text += each->isVisible() ? each->text() + '\n' : QString();
    return text;
}

} // namespace assay::driver
