#pragma once

#include "gui/shell/mainwindow.h"

#include <QTest>

/// Works the window as a user would: by the names on the screen, the keyboard and the mouse. What is not found throws.
namespace assay::driver {

/// The widget of that type with that accessible name; a visible one, if there is one.
template <typename Widget> Widget& named(const QWidget& root, const QString& name)
{
    QList<Widget*> found;
    for (QWidget* child : root.findChildren<QWidget*>())
        if (auto* typed = dynamic_cast<Widget*>(child); typed != nullptr && child->accessibleName() == name)
            found.insert(child->isVisible() ? 0 : found.size(), typed);
    if (found.empty())
        throw std::out_of_range("no widget " + name.toStdString());
    return *found.front();
}

void waitFor(const std::function<bool()>& condition, const char* what);
/// Waits for a visible, enabled button whose text begins so, and clicks it.
void click(const QWidget& root, const QString& text);
/// Through the command palette.
void command(MainWindow& window, const QString& text);
/// Handles the next modal dialog once it is open.
void onDialog(const std::function<void(QDialog&)>& handle);
void answerWithPath(const std::filesystem::path& path);
void activate(QWidget& window);
void waitForJob(MainWindow& window);
/// All that the visible labels say.
QString textOn(const QWidget& root);

} // namespace assay::driver
