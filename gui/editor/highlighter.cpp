#include "gui/editor/highlighter.h"

#include "base/text.h"
#include "gui/shell/theme.h"

namespace assay {
namespace {

/// Where a part of UTF-8 text starts in UTF-16, and its length there.
std::pair<int, int> spanOf(std::string_view part, std::string_view whole)
{
    return {QString::fromUtf8(whole.data(), part.data() - whole.data()).size(), QString::fromUtf8(part).size()};
}

} // namespace

void Highlighter::setGlossary(const Glossary& glossary)
{
    m_finder.emplace(glossary);
    m_formats.assign(glossary.features.size(), {});
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature) {
        for (int term = 0; term < std::ssize(glossary.features[feature].terms); ++term) {
            QTextCharFormat& format = m_formats[feature].emplace_back();
            QColor colour = colourOf(glossary, feature, term);
            format.setForeground(colour);
            colour.setAlpha(24);
            format.setBackground(colour);
        }
    }
    m_signalWords.clear();
    for (const std::string& name : glossary.system ? glossary.system->names() : std::vector<std::string>()) {
        m_signalWords.push_back(lowered(name));
        m_signalWords.append_range(lowered(name) | std::views::split('_')
                                   | std::ranges::to<std::vector<std::string>>());
    }
    rehighlight();
}

std::optional<std::pair<int, int>> Highlighter::termAt(const QString& line, int position) const
{
    const std::string text = line.toStdString();
    for (const TermFinder::Mention& mention : m_finder->find(tokenize(text)))
        if (const auto [start, length] = spanOf(mention.source, text); position >= start && position <= start + length)
            return std::pair(mention.feature, mention.term);
    return std::nullopt;
}

void Highlighter::highlightBlock(const QString& line)
{
    const std::string text = line.toStdString();
    const std::vector<Token> tokens = tokenize(text);
    const auto paint = [&](std::string_view part, const QTextCharFormat& format) {
        const auto [start, length] = spanOf(part, text);
        setFormat(start, length, format);
    };
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextCharFormat quiet;
    quiet.setForeground(quietColour());
    QTextCharFormat signal;
    signal.setForeground(goodColour());
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Id)
            paint(token.source, bold);
        else if (std::ranges::contains(std::array{"if", "then", "shall", "draft", "when", "while", "satisfy"},
                                       token.word))
            paint(token.source, quiet);
        else if (std::ranges::contains(m_signalWords, token.word))
            paint(token.source, signal);
    }
    if (m_finder)
        for (const TermFinder::Mention& mention : m_finder->find(tokens))
            paint(mention.source, m_formats[mention.feature][mention.term]);
    quiet.setFontItalic(true);
    if (const std::size_t comment = text.find('#'); comment != std::string::npos)
        paint(std::string_view(text).substr(comment), quiet);
}

} // namespace assay
