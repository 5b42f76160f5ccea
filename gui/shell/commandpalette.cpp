#include "gui/shell/commandpalette.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace assay {

CommandPalette::CommandPalette(QMenuBar* menuBar)
    : QDialog(menuBar->window(), Qt::Popup), m_list(table(ui("Commands"), {"", "", ""}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setAccessibleName(ui("Find a command"));
    m_search->setPlaceholderText(ui("Find a command"));
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column({m_search, m_list}));
    layout()->setContentsMargins(6, 6, 6, 6);
    collect(menuBar->actions(), {});
    filter();
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
    resize(560, 360);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 60)));
    m_search->setFocus();
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString text = action->text().remove('&');
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            collect(menu->actions(), text);
            continue;
        }
        auto* item = new QTreeWidgetItem(m_list, {text, path, action->shortcut().toString(QKeySequence::NativeText)});
        item->setForeground(1, quietColour());
        m_actions += action;
    }
}

void CommandPalette::filter()
{
    QTreeWidgetItem* best = nullptr;
    const QString wanted = m_search->text().simplified();
    for (int at = m_list->topLevelItemCount() - 1; at >= 0; --at) {
        QTreeWidgetItem* item = m_list->topLevelItem(at);
        const QString text = item->text(0) + " " + item->text(1);
        item->setHidden(!std::ranges::all_of(
            wanted.split(' '), [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        const auto leads = [&wanted](const QTreeWidgetItem* each) {
            return each->text(0).startsWith(wanted, Qt::CaseInsensitive);
        };
        if (!item->isHidden() && (best == nullptr || leads(item) || !leads(best)))
            best = item;
    }
    m_list->setCurrentItem(best);
}

void CommandPalette::choose()
{
    if (m_list->currentItem() != nullptr)
        QMetaObject::invokeMethod(m_actions[m_list->indexOfTopLevelItem(m_list->currentItem())], &QAction::trigger,
                                  Qt::QueuedConnection);
    close();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        QTreeWidgetItem* current = m_list->currentItem();
        if (QTreeWidgetItem* next =
                event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current))
            m_list->setCurrentItem(next);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace assay
