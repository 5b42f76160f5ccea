#pragma once

#include "language/termfinder.h"

#include <QSyntaxHighlighter>

namespace assay {

/// Colours each glossary term, and sets off ids, keywords and comments.
class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(QObject* parent) : QSyntaxHighlighter(parent) {}

    void setGlossary(const Glossary& glossary);
    /// The feature and the term that are named at a position in a line.
    std::optional<std::pair<int, int>> termAt(const QString& line, int position) const;

protected:
    void highlightBlock(const QString& line) override;

private:
    std::optional<TermFinder> m_finder;
    /// By feature and term.
    std::vector<std::vector<QTextCharFormat>> m_formats;
    std::vector<std::string> m_signalWords;
};

} // namespace assay
