#include "subject/text/textrules.h"

#include <QRegularExpression>

namespace assay {
namespace {

using nlohmann::json;

// Unicode's White_Space, which PCRE's \s is not quite.
constexpr const char* spaces = R"(\t-\r\x{85}\p{Z})";

QRegularExpression pattern(const QString& text)
{
    QRegularExpression expression(QString(text).replace("SPACES", spaces));
    expression.optimize();
    return expression;
}

QString withoutMarks(QString text)
{
    static const QRegularExpression mark = pattern(R"(\p{Mn})");
    return text.remove(mark);
}

Normaliser bertNormaliser(const json& options)
{
    const bool lowers = options.value("lowercase", true);
    const bool strips =
        options.value("strip_accents", json()).is_null() ? lowers : options.value("strip_accents", false);
    return [=, cleans = options.value("clean_text", true),
            parts = options.value("handle_chinese_chars", true)](QString text) {
        static const QRegularExpression unseen = pattern(R"((?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\x{fffd}])");
        static const QRegularExpression ideograph =
            pattern(R"(([\x{3400}-\x{4dbf}\x{4e00}-\x{9fff}\x{f900}-\x{faff}\x{20000}-\x{2a6df})"
                    R"(\x{2a700}-\x{2b81f}\x{2b920}-\x{2ceaf}\x{2f800}-\x{2fa1f}]))");
        if (cleans)
            text.remove(unseen);
        if (parts)
            text.replace(ideograph, R"( \1 )");
        if (strips)
            text = withoutMarks(text.normalized(QString::NormalizationForm_D));
        return lowers ? text.toLower() : text;
    };
}

std::vector<std::string> matchesIn(const QString& text, const QRegularExpression& word)
{
    std::vector<std::string> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        words.push_back(match.capturedView().toUtf8().toStdString());
    return words;
}

/// Each byte stands as a visible character: itself, or else one from U+0100 on.
std::string spelled(const std::string& word)
{
    static const std::vector<std::string> letters = [] {
        std::vector<std::string> all(256);
        for (int byte = 0, spare = 256; byte < 256; ++byte)
            all[byte] =
                QString(QChar((byte > 32 && byte < 127) || (byte > 160 && byte != 173) ? byte : spare++)).toStdString();
        return all;
    }();
    std::string text;
    for (const char byte : word)
        text += letters[static_cast<unsigned char>(byte)];
    return text;
}

} // namespace

Normaliser normaliserOf(const json& description)
{
    static const std::map<std::string, QString::NormalizationForm> forms{{"NFC", QString::NormalizationForm_C},
                                                                         {"NFD", QString::NormalizationForm_D},
                                                                         {"NFKC", QString::NormalizationForm_KC},
                                                                         {"NFKD", QString::NormalizationForm_KD}};
    if (description.is_null())
        return std::identity();
    const std::string type = description.at("type");
    if (type == "BertNormalizer")
        return bertNormaliser(description);
    if (type == "Lowercase")
        return [](const QString& text) { return text.toLower(); };
    if (forms.contains(type))
        return [form = forms.at(type)](const QString& text) { return text.normalized(form); };
    if (type != "Sequence")
        return type == "StripAccents" ? Normaliser(withoutMarks) : Normaliser();
    Normaliser all = std::identity();
    for (const json& step : description.at("normalizers")) {
        const Normaliser next = normaliserOf(step);
        if (!next)
            return {};
        all = [all, next](QString text) { return next(all(std::move(text))); };
    }
    return all;
}

WordSplitter splitterOf(const json& description)
{
    const std::string type = description.is_null() ? "" : description.at("type");
    if (type == "BertPreTokenizer")
        return [word = pattern(R"([\p{P}!-/:-@\[-`{-~]|[^SPACES\p{P}!-/:-@\[-`{-~]+)")](const QString& text) {
            return matchesIn(text, word);
        };
    if (type != "ByteLevel" || !description.value("use_regex", true))
        return {};
    return [spaced = description.value("add_prefix_space", true),
            word = pattern(
                R"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^SPACES\p{L}\p{N}]+)|[SPACES]+(?![^SPACES])|[SPACES]+)")](
               const QString& text) {
        std::vector<std::string> words = matchesIn(spaced && !text.startsWith(u' ') ? u' ' + text : text, word);
        std::ranges::transform(words, words.begin(), spelled);
        return words;
    };
}

} // namespace assay
