#include "gui/editor/snleditor.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QAbstractItemView>
#include <QScrollBar>
#include <QToolTip>

namespace assay {
namespace {

/// The phrases, or their endings from any word on, that go on from what was typed.
QStringList continuations(const QStringList& phrases, const QString& typed)
{
    constexpr int most = 100;
    const QString laterWords = " " + typed;
    QStringList whole;
    QStringList endings;
    for (const QString& phrase : phrases) {
        if (phrase.startsWith(typed, Qt::CaseInsensitive))
            whole += phrase;
        else if (const qsizetype at = phrase.indexOf(laterWords, 0, Qt::CaseInsensitive); at >= 0)
            endings += phrase.mid(at + 1);
    }
    whole += endings;
    whole.removeDuplicates();
    return whole.mid(0, most);
}

} // namespace

SnlEditor::SnlEditor(RequirementsDocument& document) : m_document(document), m_highlighter(new Highlighter(this))
{
    setAccessibleName(ui("Requirements"));
    setPlaceholderText(ui("R1: If …, then the model shall …"));
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setDocument(&document.text());
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.2);
    setFont(larger);
    document.text().setDefaultFont(larger);
    m_highlighter->setDocument(&document.text());
    m_completer.setModel(&m_offered);
    m_completer.setWidget(this);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setMaxVisibleItems(10);
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SnlEditor::complete);
    connect(&document, &RequirementsDocument::problemsChanged, this, &SnlEditor::underlineProblems);
}

void SnlEditor::setGlossary(const Glossary& glossary)
{
    m_highlighter->setGlossary(glossary);
    m_phrases.clear();
    for (const std::string& phrase : completions(glossary))
        m_phrases += qs(phrase);
    underlineProblems();
}

std::optional<std::pair<int, int>> SnlEditor::termUnderCursor() const
{
    return m_highlighter->termAt(textCursor().block().text(), textCursor().positionInBlock());
}

void SnlEditor::underlineProblems()
{
    QList<QTextEdit::ExtraSelection> underlines;
    for (const auto& [diagnostic, range] : m_document.problems()) {
        QTextCharFormat format;
        format.setUnderlineStyle(diagnostic.severity == Severity::Note ? QTextCharFormat::DotLine
                                                                       : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(diagnostic.severity == Severity::Error ? badColour() : cautionColour());
        underlines.append({range, format});
    }
    setExtraSelections(underlines);
}

void SnlEditor::offerCompletions(bool asked)
{
    constexpr int mostWords = 6;
    const QString line = textCursor().block().text();
    const QStringList words = line.left(textCursor().positionInBlock()).split(' ');
    const bool inWord =
        textCursor().positionInBlock() < line.size() && line[textCursor().positionInBlock()].isLetterOrNumber();
    QStringList offers;
    QString typed;
    for (qsizetype count = std::min<qsizetype>(words.size(), mostWords); count > 0 && offers.empty(); --count) {
        typed = words.last(count).join(' ');
        offers = typed.size() >= (asked ? 0 : 2) ? continuations(m_phrases, typed) : QStringList();
    }
    // Once a phrase is whole, Enter must start a new line again.
    if (offers.empty() || (!asked && (inWord || line.contains('#') || offers.contains(typed, Qt::CaseInsensitive)))) {
        m_completer.popup()->hide();
        return;
    }
    m_typed = static_cast<int>(typed.size());
    m_offered.setStringList(offers);
    QAbstractItemView* popup = m_completer.popup();
    QRect place = cursorRect();
    place.translate(-fontMetrics().horizontalAdvance(typed), 2);
    place.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 12);
    m_completer.complete(place);
    popup->setCurrentIndex(popup->model()->index(0, 0));
}

void SnlEditor::complete(const QString& completion)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - m_typed, QTextCursor::KeepAnchor);
    cursor.insertText(completion);
}

void SnlEditor::keyPressEvent(QKeyEvent* event)
{
    const bool offering = m_completer.popup()->isVisible();
    if (offering
        && std::ranges::contains(std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape},
                                 event->key())) {
        event->ignore(); // The completer takes these.
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    if ((!event->text().isEmpty() && event->text().front().isPrint())
        || (offering && event->key() == Qt::Key_Backspace))
        offerCompletions(false);
    else if (event->key() != Qt::Key_Shift)
        m_completer.popup()->hide();
}

bool SnlEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const int position = cursorForPosition(help.pos()).position();
    QStringList messages;
    for (const auto& [diagnostic, range] : m_document.problems())
        if (position >= range.selectionStart() && position <= range.selectionEnd())
            messages += translated(diagnostic.message);
    QToolTip::showText(help.globalPos(), messages.empty() ? "" : toolTipOf(messages.join('\n')), this);
    return true;
}

} // namespace assay
