#include "gui/shell/mainwindow.h"

#include "gui/shell/commandpalette.h"
#include "gui/shell/startpage.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/wizard/newprojectwizard.h"
#include "report/fonts.h"
#include "store/examples.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace assay {

void prepareApplication()
{
    QApplication::setOrganizationName("assay");
    QApplication::setApplicationName("assay");
    QApplication::setApplicationVersion(ASSAY_VERSION);
    QApplication::setDesktopFileName("assay");
    addOwnFont();
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75)); // Without a desktop to ask, Qt picks a small one.
    QApplication::setFont(font);
    applyTheme(QSettings().value("theme").toString());
    installTranslations(QSettings().value("language").toString());
    QApplication::setWindowIcon(icon("assay", goodColour()));
}

MainWindow::MainWindow()
    : m_menus{.file = menuBar()->addMenu(ui("&Project")),
              .exchange = menuBar()->addMenu(ui("E&xchange")),
              .edit = menuBar()->addMenu(ui("&Edit")),
              .run = menuBar()->addMenu(ui("&Run")),
              .review = menuBar()->addMenu(ui("Re&view")),
              .view = menuBar()->addMenu(ui("&Window"))}
{
    addFileCommands();
    addCommand(
        m_menus.view, this, ui("Find a command…"), QKeySequence("Ctrl+K"),
        [this] { (new CommandPalette(menuBar()))->show(); }, "find");
    addChoices(ui("Theme"), "theme", {{ui("As the system"), ""}, {ui("Light"), "light"}, {ui("Dark"), "dark"}}, [this] {
        applyTheme(QSettings().value("theme").toString());
        if (view() != nullptr)
            Q_EMIT view()->workspace().themeChanged();
    });
    addChoices(ui("Language"), "language", {{ui("As the system"), ""}, {"English", "en"}, {"Deutsch", "de"}}, [this] {
        QMessageBox::information(this, "Assay", ui("The language changes when Assay starts again."));
    });
    m_menus.view->addSeparator();
    showStartPage();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
}

void MainWindow::addFileCommands()
{
    m_new = addCommand(m_menus.file, this, ui("New project…"), QKeySequence::New, [this] { newProject(); }, "add");
    m_open = addCommand(
        m_menus.file, this, ui("Open project…"), QKeySequence::Open,
        [this] {
            if (const QString folder = QFileDialog::getExistingDirectory(this, ui("Open project")); !folder.isEmpty())
                openProject(folder.toStdString());
        },
        "open");
    m_close = addCommand(m_menus.file, this, ui("Close project"), QKeySequence("Ctrl+W"), [this] {
        if (view()->mayClose())
            showStartPage();
    });
    addCommand(m_menus.file, this, ui("Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });
    m_menus.file->addSeparator();
}

void MainWindow::addChoices(const QString& title, const QString& setting,
                            const QList<std::pair<QString, QString>>& choices, const Callback& onChange) const
{
    QMenu* menu = m_menus.view->addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [text, value] : choices) {
        QAction* action = addCommand(menu, menu, text, {}, [=] {
            QSettings().setValue(setting, value);
            onChange();
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting).toString() == value);
        group->addAction(action);
    }
}

void MainWindow::setCentre(QWidget* widget)
{
    // At once, so that the old project's commands and workers are gone.
    delete takeCentralWidget();
    setCentralWidget(widget);
    m_close->setEnabled(view() != nullptr);
    for (QMenu* menu : {m_menus.exchange, m_menus.edit, m_menus.run, m_menus.review})
        menu->menuAction()->setVisible(view() != nullptr);
    setWindowModified(false);
}

void MainWindow::showStartPage()
{
    auto* page = new StartPage(m_new, m_open);
    connect(page, &StartPage::projectChosen, this, &MainWindow::openProject, Qt::QueuedConnection);
    connect(page, &StartPage::exampleChosen, this, &MainWindow::openExample, Qt::QueuedConnection);
    setCentre(page);
    setWindowTitle("Assay[*]");
}

void MainWindow::complain(const Diagnostic& diagnostic)
{
    if (view() != nullptr)
        Q_EMIT view()->workspace().troubled(diagnostic);
    else
        qobject_cast<StartPage*>(centralWidget())->showProblem(translated(diagnostic));
}

bool MainWindow::openProject(const std::filesystem::path& folder)
{
    const Outcome<bool> outcome = attempt([&] {
        Project project = assay::openProject(absolute(folder));
        if (view() != nullptr && !view()->mayClose())
            return false;
        const QString name = qs(project.name());
        rememberProject(project.folder);
        setCentre(new ProjectView(std::move(project), m_menus));
        view()->setFocus();
        setWindowTitle(name + "[*] – Assay");
        QTextDocument& text = view()->workspace().requirements().text();
        connect(&text, &QTextDocument::modificationChanged, this, &QWidget::setWindowModified);
        setWindowModified(text.isModified());
        return true;
    });
    if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        complain(*diagnostic);
    return std::holds_alternative<bool>(outcome) && std::get<bool>(outcome);
}

void MainWindow::openExample(const std::string& name)
{
    const std::filesystem::path folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() + "/assay/examples/" + name;
    const Outcome<bool> outcome = attempt([&] {
        if (!exists(folder / "assay.toml"))
            copyExample(name, folder);
        return openProject(folder);
    });
    if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        complain(*diagnostic);
}

void MainWindow::newProject()
{
    auto* wizard = new NewProjectWizard(this);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &QDialog::accepted, this, [this, wizard] {
        if (openProject(wizard->folder()) && wizard->wantsTraining())
            view()->commands().train();
    });
    wizard->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(view() == nullptr || view()->mayClose());
    QSettings().setValue("layout/window", saveGeometry());
}

} // namespace assay
