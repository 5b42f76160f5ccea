#include "gui/editor/findbar.h"

#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

namespace assay {

FindBar::FindBar(QPlainTextEdit* editor) : m_editor(editor), m_absent(quietLabel(ui("Not found")))
{
    m_text->setAccessibleName(ui("Find"));
    m_text->setPlaceholderText(ui("Find"));
    setLayout(row({m_text, m_absent, button(ui("Previous"), [this] { find(QTextDocument::FindBackward); }),
                   button(ui("Next"), [this] { find(); }), button(ui("Close"), [this] { hide(); })}));
    layout()->setContentsMargins(8, 4, 8, 4);
    connect(m_text, &QLineEdit::textEdited, this, [this] {
        QTextCursor start = m_editor->textCursor();
        start.setPosition(start.selectionStart());
        m_editor->setTextCursor(start);
        find();
    });
    m_absent->hide();
    hide();
}

void FindBar::open()
{
    if (m_editor->textCursor().hasSelection())
        m_text->setText(m_editor->textCursor().selectedText());
    show();
    m_text->selectAll();
    m_text->setFocus();
}

void FindBar::find(QTextDocument::FindFlags direction)
{
    const QTextDocument* text = m_editor->document();
    QTextCursor found = text->find(m_text->text(), m_editor->textCursor(), direction);
    if (found.isNull())
        found = text->find(m_text->text(), direction == QTextDocument::FindBackward ? text->characterCount() - 1 : 0,
                           direction);
    if (!found.isNull())
        m_editor->setTextCursor(found);
    m_absent->setVisible(found.isNull() && !m_text->text().isEmpty());
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        hide();
        m_editor->setFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? QTextDocument::FindBackward : QTextDocument::FindFlags());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace assay
