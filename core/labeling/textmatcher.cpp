#include "labeling/textmatcher.h"

#include <QRegularExpression>

namespace assay {

namespace {

bool measuresText(const Feature& feature)
{
    return feature.source == Feature::Source::Measure && std::ranges::contains(textMeasures, feature.key);
}

/// Whole words, with any blanks between them, and either kind of apostrophe.
QRegularExpression expressionFor(const Term& term, const Location& origin)
{
    QStringList alternatives;
    for (const std::string& phrase : term.mentions) {
        QString escaped = QRegularExpression::escape(QString::fromStdString(phrase).simplified().replace(u'’', '\''));
        alternatives += R"((?<!\w))" + escaped.replace("\\ ", R"(\s+)").replace("\\'", "['’]").replace("\\*", R"(\w*)")
                        + R"((?!\w))";
    }
    const auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    if (const QRegularExpression own(QString::fromStdString(term.pattern), options); !own.isValid())
        fail(origin, "the 'pattern' of '%1' is not a regular expression: %2", term.name,
             own.errorString().toStdString());
    if (!term.pattern.empty())
        alternatives += "(?:" + QString::fromStdString(term.pattern) + ")";
    return QRegularExpression(alternatives.join('|'), options);
}

class TextMatcher : public Labeler {
public:
    TextMatcher(const Glossary& glossary, const Location& origin)
        : m_glossary(glossary), m_expressions(glossary.features.size())
    {
        for (auto [feature, expressions] : std::views::zip(glossary.features, m_expressions))
            if (feature.source == Feature::Source::Pattern)
                for (const Term& term : feature.terms)
                    expressions.push_back(expressionFor(term, origin));
    }

    void apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const override
    {
        for (auto [input, known] : std::views::zip(inputs, labels)) {
            const QString text = QString::fromStdString(std::get<Text>(input).content);
            for (const auto& [index, feature] : std::views::enumerate(m_glossary.features)) {
                if (measuresText(feature)) {
                    known.numbers[index] = static_cast<float>(
                        feature.key == "words" ? text.simplified().split(' ', Qt::SkipEmptyParts).size()
                                               : text.toUcs4().size());
                    known.facts.values[index] = feature.band(known.numbers[index]);
                } else if (!m_expressions[index].empty()) {
                    known.facts.values[index] = termIn(text, m_expressions[index], feature);
                }
            }
        }
    }

private:
    static Value termIn(const QString& text, const std::vector<QRegularExpression>& expressions, const Feature& feature)
    {
        std::vector<std::optional<bool>> flags;
        for (const QRegularExpression& expression : expressions) {
            // A match is not valid if it took too many steps.
            const QRegularExpressionMatch match = expression.match(text);
            flags.push_back(match.isValid() ? std::optional(match.hasMatch() && !expression.pattern().isEmpty())
                                            : std::nullopt);
        }
        if (const auto bare = std::ranges::find(expressions, QString(), &QRegularExpression::pattern);
            bare != expressions.end())
            flags[bare - expressions.begin()] = std::ranges::count(flags, std::optional(false)) == std::ssize(flags);
        return termAmong(flags, feature);
    }

    const Glossary& m_glossary;
    /// By feature and term.
    std::vector<std::vector<QRegularExpression>> m_expressions;
};

} // namespace

std::shared_ptr<const Labeler> openTextMatcher(const Glossary& glossary, const Location& origin)
{
    const bool needed = std::ranges::any_of(glossary.features, [](const Feature& feature) {
        return measuresText(feature) || feature.source == Feature::Source::Pattern;
    });
    return needed ? std::make_shared<TextMatcher>(glossary, origin) : nullptr;
}

} // namespace assay
