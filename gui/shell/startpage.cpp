#include "gui/shell/startpage.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "store/examples.h"

#include <QFileInfo>
#include <QSettings>

namespace assay {
namespace {

QString descriptionOf(const std::string& example)
{
    const std::map<std::string, QString> descriptions{
        {"digits", ui("Handwritten digits, with a model and a generator. Ready to run.")},
        {"digits-rnn", ui("The digits, read row by row by a recurrent model. Ready to run.")},
        {"speech", ui("Spoken commands and a recurrent model. It downloads its clips.")},
        {"emotions", ui("Emotions in sentences, with gaps to fill and models that vote. Ready to run.")},
        {"aeb", ui("Emergency braking for a crossing pedestrian. Ready to run.")},
        {"parking", ui("Automatic parking, with a hidden pedestrian. Ready to run.")},
        {"arch-afc", ui("ARCH-COMP: air-fuel ratio control.")},
        {"arch-at", ui("ARCH-COMP: an automatic transmission.")},
        {"arch-cc", ui("ARCH-COMP: chasing cars.")},
        {"arch-nn", ui("ARCH-COMP: a magnet that a network keeps aloft.")},
        {"arch-sc", ui("ARCH-COMP: a steam condenser.")},
        {"arch-wt", ui("ARCH-COMP: a wind turbine.")},
        {"tank", ui("A simulator in ten lines of Python, to start your own from.")},
        {"driving", ui("Road scenes with scene graphs, a driving network and a generator. Ready to run.")},
        {"faces", ui("Requirements on eyeglasses. Bring a model and data.")},
        {"animals", ui("Requirements on ImageNet's animals. Bring a model and data.")}};
    return descriptions.contains(example) ? descriptions.at(example) : "";
}

QTreeWidget* chooser(const QString& name, const std::function<void(const QTreeWidgetItem&)>& onChoice)
{
    QTreeWidget* list = table(name, {"", ""});
    list->setHeaderHidden(true);
    list->setIconSize({22, 22});
    list->setTextElideMode(Qt::ElideMiddle);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QTreeWidget::itemActivated, &QTreeWidget::itemClicked})
        QObject::connect(list, signal, list, [onChoice](const QTreeWidgetItem* item) { onChoice(*item); });
    return list;
}

} // namespace

QStringList recentProjects()
{
    QStringList folders = QSettings().value("recent").toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder + "/assay.toml"); });
    return folders;
}

void rememberProject(const std::filesystem::path& folder)
{
    QStringList folders = QStringList{qs(canonical(folder))} + recentProjects();
    folders.removeDuplicates();
    QSettings().setValue("recent", folders.mid(0, 10));
}

StartPage::StartPage(QAction* newProject, QAction* openProject)
{
    QBoxLayout* content =
        column({heading("Assay", 2.4), quietLabel(ui("Write what your model shall do, and see where it does not.")),
                row({buttonFor(newProject), buttonFor(openProject), nullptr}), m_banner});
    content->setSpacing(10);
    if (!recentProjects().empty()) {
        content->addSpacing(10);
        content->addLayout(column({heading(ui("Recent projects")), recentList()}));
    }
    content->addSpacing(10);
    content->addLayout(column({heading(ui("Examples")), exampleList()}));
    QWidget* middle = widgetWith(content);
    middle->setFixedWidth(660);
    for (QTreeWidget* list : middle->findChildren<QTreeWidget*>())
        list->setFixedHeight((list->sizeHintForRow(0) * list->topLevelItemCount()) + 6);
    setLayout(
        column({scrolling(widgetWith(row({nullptr, column({nullptr, middle, nullptr, nullptr}), nullptr}), 12))}));
}

QTreeWidget* StartPage::recentList()
{
    QTreeWidget* list = chooser(ui("Recent projects"), [this](const QTreeWidgetItem& item) {
        Q_EMIT projectChosen(item.text(1).toStdString());
    });
    for (const QString& folder : recentProjects())
        (new QTreeWidgetItem(list, {QFileInfo(folder).fileName(), folder}))->setIcon(0, icon("open"));
    return list;
}

QTreeWidget* StartPage::exampleList()
{
    QTreeWidget* list = chooser(
        ui("Examples"), [this](const QTreeWidgetItem& item) { Q_EMIT exampleChosen(item.text(0).toStdString()); });
    std::vector<std::string> names = exampleNames();
    for (const std::string first : {"parking", "aeb", "driving", "digits"})
        std::ranges::stable_partition(names, [&first](const std::string& name) { return name == first; });
    for (const std::string& name : names)
        (new QTreeWidgetItem(list, {qs(name), descriptionOf(name)}))->setIcon(0, icon("assay"));
    return list;
}

} // namespace assay
