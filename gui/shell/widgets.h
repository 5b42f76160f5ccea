#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

#include <filesystem>
#include <functional>

/// Small parts that several pages use. Labels made here show their text as text, never as markup.
namespace assay {

using Callback = std::function<void()>;

QLabel* label(const QString& text = {});
QLabel* quietLabel(const QString& text = {});
QLabel* heading(const QString& text = {}, double scale = 1);
QPushButton* button(const QString& text, const Callback& onClick, const std::string& iconName = {});
/// A button that follows the action's text, icon and state.
QWidget* buttonFor(QAction* action);
/// A flat table whose rows are selected whole.
QTreeWidget* table(const QString& accessibleName, const QStringList& columns);
QWidget* scrolling(QWidget* content);
/// Rich text that shows the text as it is.
QString toolTipOf(const QString& text);

/// A layout without margins. A null item is a stretch.
QBoxLayout* row(std::initializer_list<QObject*> items);
QBoxLayout* column(std::initializer_list<QObject*> items);
QWidget* widgetWith(QLayout* layout, int margin = 0);

/// An action that lives as long as `owner`, in a menu and so in the command palette.
QAction* addCommand(QMenu* menu, QObject* owner, const QString& text, const QKeySequence& keys,
                    const Callback& onTrigger, const std::string& iconName = {});

/// The window's menus, for pages to add their commands to.
struct Menus {
    QMenu* file;
    QMenu* exchange;
    QMenu* edit;
    QMenu* run;
    QMenu* review;
    QMenu* view;
};

/// The position of the answer that was chosen, or -1 for Cancel.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);
/// Empty if the user cancels. A name without an extension gets the chosen filter's.
std::filesystem::path askWhereToSave(QWidget* parent, const QString& title, const std::filesystem::path& suggestion,
                                     const QStringList& filters);

struct Choice {
    QString text;
    Callback onClick;
};

/// A line of news with buttons, hidden while it has none.
class Banner : public QFrame {
public:
    Banner();
    void present(const QString& text, const std::vector<Choice>& choices = {}, const QIcon& sign = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_sign = new QLabel;
    QLabel* m_text = label();
    QBoxLayout* m_buttons = row({});
};

/// What an empty page shows: why it is empty, and the next step.
QWidget* emptyState(const std::string& iconName, const QString& title, const QString& text, QWidget* next);

} // namespace assay
