#include "gui/shell/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int count, char** words)
{
    const QApplication application(count, words);
    assay::prepareApplication();
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"run", "Run the project at once."});
    parser.addPositionalArgument("project", "The project's folder.", "[project]");
    parser.process(application);

    assay::MainWindow window;
    if (!parser.positionalArguments().empty() && window.openProject(parser.positionalArguments().front().toStdString())
        && parser.isSet("run"))
        QTimer::singleShot(0, &window.view()->commands(), qOverload<>(&assay::RunCommands::run));
    window.show();
    return QApplication::exec();
}
