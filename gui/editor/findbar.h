#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

namespace assay {

/// Finds as one types, and wraps around. Enter finds the next, Shift+Enter the one before, and Escape closes it.
class FindBar : public QWidget {
public:
    explicit FindBar(QPlainTextEdit* editor);

    void open();
    void find(QTextDocument::FindFlags direction = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPlainTextEdit* m_editor;
    QLineEdit* m_text = new QLineEdit;
    QWidget* m_absent;
};

} // namespace assay
