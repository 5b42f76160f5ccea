#include "gui/wizard/pathfield.h"

#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QFileDialog>

namespace assay {

PathField::PathField(const QString& accessibleName, Takes takes, const QString& filter)
{
    m_edit->setAccessibleName(accessibleName);
    setLayout(row({m_edit}));
    setFocusProxy(m_edit);
    if (takes != Takes::File)
        layout()->addWidget(button(ui("Folder…"), [=, this] {
            take(QFileDialog::getExistingDirectory(this, accessibleName, m_edit->text()));
        }));
    if (takes != Takes::Folder)
        layout()->addWidget(button(ui("File…"), [=, this] {
            take(QFileDialog::getOpenFileName(this, accessibleName, m_edit->text(), filter));
        }));
}

void PathField::take(const QString& chosen)
{
    if (!chosen.isEmpty())
        m_edit->setText(chosen);
}

std::filesystem::path PathField::path() const
{
    const QString text = m_edit->text().trimmed();
    return text.isEmpty() ? ""
                          : QFileInfo(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text)
                                .absoluteFilePath()
                                .toStdString();
}

} // namespace assay
