#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace assay {

/// Finds any enabled command of the menus by a few of its letters.
class CommandPalette : public QDialog {
public:
    explicit CommandPalette(QMenuBar* menuBar);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& path);
    void filter();
    void choose();

    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list;
    QList<QAction*> m_actions;
};

} // namespace assay
