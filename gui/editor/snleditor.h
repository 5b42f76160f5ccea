#pragma once

#include "gui/editor/highlighter.h"
#include "gui/editor/requirementsdocument.h"

#include <QCompleter>
#include <QPlainTextEdit>
#include <QStringListModel>

namespace assay {

/// The text of the requirements, with colours, underlined problems and completion.
class SnlEditor : public QPlainTextEdit {
public:
    explicit SnlEditor(RequirementsDocument& document);

    void setGlossary(const Glossary& glossary);
    std::optional<std::pair<int, int>> termUnderCursor() const;
    void offerCompletions(bool asked);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void underlineProblems();
    void complete(const QString& completion);

    RequirementsDocument& m_document;
    Highlighter* m_highlighter;
    QStringList m_phrases;
    QStringListModel m_offered;
    QCompleter m_completer;
    /// How many characters before the cursor a completion replaces.
    int m_typed = 0;
};

} // namespace assay
