#include "labeling/changes/changes.h"

#include "labeling/transformations.h"

#include <QRegularExpression>

#include <cmath>
#include <functional>

namespace assay {

namespace {

/// Rewrites that share of the pattern's matches, and at least one. A higher share keeps the places of a lower.
Text rewritten(const Stimulus& input, const QRegularExpression& pattern, double share, Random& random,
               const std::function<QString(const QString&)>& rewrite)
{
    QString text = QString::fromStdString(std::get<Text>(input).content);
    std::vector<QRegularExpressionMatch> matches;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        matches.push_back(match);
    const std::vector<std::size_t> ranks = random.permutation(matches.size());
    for (std::size_t at = matches.size(); at-- > 0;)
        if (static_cast<double>(ranks[at]) < share * static_cast<double>(matches.size()))
            text.replace(matches[at].capturedStart(), matches[at].capturedLength(), rewrite(matches[at].captured()));
    return {text.toStdString()};
}

Stimulus withTypos(const Stimulus& input, double severity, Random& random)
{
    static const QRegularExpression longWord("[A-Za-z]{5,}");
    return rewritten(input, longWord, 0.5 * severity, random, [&random](const QString& word) {
        const Stimulus mistyped = transformed(Text{word.toStdString()}, std::array{1.0}, Random(random.next(), "typo"));
        return QString::fromStdString(std::get<Text>(mistyped).content);
    });
}

Stimulus withOtherCase(const Stimulus& input, double severity, Random& random)
{
    static const QRegularExpression word(R"(\p{L}+)");
    return rewritten(input, word, severity, random,
                     [](const QString& own) { return own == own.toLower() ? own.toUpper() : own.toLower(); });
}

/// Marks inside a word or a number stay, as they carry meaning there.
Stimulus withOtherPunctuation(const Stimulus& input, double severity, Random& random)
{
    static const QRegularExpression marks(R"([.,;:!]+(?=\s|$)|(?<=[\p{L}\d])$)");
    return rewritten(input, marks, severity, random,
                     [](const QString& own) { return QString(own.isEmpty() ? "." : ""); });
}

/// Common given names of many languages, without those that are also English words. One name keeps one replacement.
Stimulus withOtherNames(const Stimulus& input, double /*severity*/, Random& random)
{
    static const std::array<QStringList, 2> names{
        QString(
            "Aisha Alice Amanda Amy Ana Anna Anne Barbara Carmen Elena Elizabeth Emily Emma Fatima Hannah Helen Jane "
            "Jennifer Jessica Julia Karen Kate Laura Linda Lisa Maria Mary Mei Michelle Nancy Olga Olivia Priya Rachel "
            "Sara Sarah Sofia Susan Yuki")
            .split(' '),
        QString("Ahmed Ali Andrew Anthony Brian Carlos Charles Chris Daniel David Eric George Ivan James Jason Joe "
                "John Jose Joseph Juan Kevin Kwame Luis Matthew Michael Mike Mohammed Omar Paul Peter Rahul Richard "
                "Robert Steve Thomas Tom Wei William")
            .split(' ')};
    static const QRegularExpression name(R"(\b(?:)" + (names[0] + names[1]).join('|') + R"()\b)");
    return rewritten(input, name, 1, random, [shift = random.next()](const QString& own) {
        const QStringList& alike = names[0].contains(own) ? names[0] : names[1];
        return alike[static_cast<qsizetype>((alike.indexOf(own) + 1 + (shift % (alike.size() - 1))) % alike.size())];
    });
}

Stimulus withSignature(const Stimulus& input, double severity, Random& random)
{
    static constexpr std::array lines{
        "Sent from my phone",       "Sent from my tablet",
        "Building 4, second floor", "Office hours: Monday to Friday, 9 to 5",
        "Reference number 20481",   "This message and its attachments are for the addressee only."};
    std::string text = std::get<Text>(input).content + "\n\n--";
    const std::vector<std::size_t> order = random.permutation(lines.size());
    for (int line = 0; line < 3 * severity; ++line)
        text.append("\n").append(lines.at(order[line]));
    return Text{text};
}

} // namespace

std::vector<InputChange> textChanges()
{
    constexpr Medium texts = Medium::Texts;
    return {{"names", "name swap", texts, withOtherNames},
            {"typos", "mistyping", texts, withTypos},
            {"case", "case change", texts, withOtherCase},
            {"punctuation", "punctuation change", texts, withOtherPunctuation},
            {"signature", "signature", texts, withSignature}};
}

} // namespace assay
