#include "subject/text/tokenizer.h"

#include "base/diagnostic.h"
#include "data/files.h"
#include "subject/text/modelfolder.h"
#include "subject/text/subwords.h"
#include "subject/text/textrules.h"

#include <QRegularExpression>

#include <climits>

namespace assay {
namespace {

using nlohmann::json;

QStringList linesOf(const std::filesystem::path& file)
{
    return QString::fromStdString(readText(file)).remove(u'\r').split(u'\n');
}

/// What transformers makes of a folder that has no tokenizer.json.
json describedByVocabulary(const std::filesystem::path& folder)
{
    const json options = readJsonIfAny(folder / "tokenizer_config.json");
    const bool pairs = exists(folder / "vocab.json");
    json vocabulary = readJsonIfAny(folder / "vocab.json");
    json description;
    if (pairs) {
        description = {
            {"pre_tokenizer", {{"type", "ByteLevel"}, {"add_prefix_space", options.value("add_prefix_space", false)}}},
            {"model", {{"type", "BPE"}}}};
        for (const QString& line : linesOf(folder / "merges.txt"))
            if (!line.isEmpty() && !line.startsWith("#version"))
                description["model"]["merges"].push_back(line.toStdString());
    } else {
        for (int id = 0; const QString& line : linesOf(folder / "vocab.txt"))
            vocabulary[line.toStdString()] = id++;
        description = {{"normalizer",
                        {{"type", "BertNormalizer"},
                         {"lowercase", options.value("do_lower_case", true)},
                         {"strip_accents", options.value("strip_accents", json())},
                         {"handle_chinese_chars", options.value("tokenize_chinese_chars", true)}}},
                       {"pre_tokenizer", {{"type", "BertPreTokenizer"}}},
                       {"model", {{"type", "WordPiece"}, {"unk_token", "[UNK]"}, {"continuing_subword_prefix", "##"}}}};
    }
    const auto special = pairs ? std::array{"<s>", "</s>", "<pad>", "<unk>", "<mask>"}
                               : std::array{"[CLS]", "[SEP]", "[PAD]", "[UNK]", "[MASK]"};
    for (const std::string token : special)
        if (vocabulary.contains(token))
            description["added_tokens"].push_back(
                {{"id", vocabulary[token]}, {"content", token}, {"lstrip", token == "<mask>"}});
    description["post_processor"] = {{"cls", {"", vocabulary.at(special[0])}},
                                     {"sep", {"", vocabulary.at(special[1])}}};
    description["model"]["vocab"] = std::move(vocabulary);
    return description;
}

/// Tokens that are found whole, before anything is split.
class AddedTokens {
public:
    /// Takes those that are looked for after normalising, or the others.
    AddedTokens(const json& all, bool normalised, const Normaliser& normalise)
    {
        std::multimap<qsizetype, std::pair<QString, int>, std::greater<>> byLength;
        for (const json& token : all) {
            if (token.value("normalized", false) != normalised)
                continue;
            const QString content = QString::fromStdString(token.at("content"));
            const auto with = [&token](const char* key, const char* part) {
                return token.value(key, false) ? part : "";
            };
            byLength.emplace(content.size(),
                             std::pair(QString(with("lstrip", R"(\s*)")) + with("single_word", R"((?<!\w))")
                                           + QRegularExpression::escape(normalised ? normalise(content) : content)
                                           + with("single_word", R"((?!\w))") + with("rstrip", R"(\s*)"),
                                       token.at("id")));
        }
        QStringList choices;
        for (const auto& [length, token] : byLength) {
            choices += "(" + token.first + ")";
            m_ids.push_back(token.second);
        }
        m_pattern = QRegularExpression(choices.isEmpty() ? "(?!)" : choices.join(u'|'),
                                       QRegularExpression::UseUnicodePropertiesOption);
    }

    /// Adds its tokens, and gives what lies between them to `rest`.
    void split(const QString& text, std::vector<int>& tokens, const std::function<void(const QString&)>& rest) const
    {
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : m_pattern.globalMatch(text)) {
            if (match.capturedStart() > done)
                rest(text.sliced(done, match.capturedStart() - done));
            tokens.push_back(m_ids.at(match.lastCapturedIndex() - 1));
            done = match.capturedEnd();
        }
        if (done < text.size())
            rest(text.sliced(done));
    }

private:
    QRegularExpression m_pattern;
    std::vector<int> m_ids;
};

/// The special tokens before and after a text.
using Frame = std::array<std::vector<int>, 2>;

Frame frameOf(const json& processor)
{
    Frame frame;
    if (processor.contains("cls"))
        return {{{processor["cls"].at(1).get<int>()}, {processor.at("sep").at(1).get<int>()}}};
    for (const json& step : processor.contains("processors") ? processor["processors"] : json::array())
        if (frame == Frame())
            frame = frameOf(step);
    for (std::size_t side = 0; const json& part : processor.contains("single") ? processor["single"] : json::array()) {
        if (part.contains("SpecialToken"))
            frame.at(side).append_range(
                processor.at("special_tokens").at(part["SpecialToken"].at("id")).at("ids").get<std::vector<int>>());
        else
            side = 1;
    }
    return frame;
}

Tokenizer tokenizerOf(json description, std::size_t mostTokens, const Location& origin)
{
    const Normaliser normalise = normaliserOf(description["normalizer"]);
    const WordSplitter wordsOf = splitterOf(description["pre_tokenizer"]);
    Subwords subwords = subwordsOf(description.at("model"));
    if (!normalise || !wordsOf || !subwords)
        fail(origin, "Assay knows WordPiece and byte-level BPE tokenizers, as BERT and RoBERTa have them; run a model "
                     "with another as a program");
    return [=, subwords = std::move(subwords), frame = frameOf(description["post_processor"]),
            raw = AddedTokens(description["added_tokens"], false, normalise),
            normalised = AddedTokens(description["added_tokens"], true, normalise)](const std::string& text) {
        std::vector<int> tokens = frame[0];
        raw.split(QString::fromStdString(text), tokens, [&](const QString& stretch) {
            normalised.split(normalise(stretch), tokens, [&](const QString& plain) {
                for (const std::string& word : wordsOf(plain))
                    if (tokens.size() < mostTokens)
                        subwords(word, tokens);
            });
        });
        tokens.resize(std::min(tokens.size(), mostTokens - std::min(frame[1].size(), mostTokens)));
        tokens.append_range(frame[1]);
        return tokens;
    };
}

} // namespace

Tokenizer openTokenizer(const std::filesystem::path& model, std::optional<int> maxTokens)
{
    const std::filesystem::path folder = tokenizerFolderOf(model);
    const bool described = exists(folder / "tokenizer.json");
    if (!described && !exists(folder / "vocab.txt") && !exists(folder / "vocab.json"))
        fail({folder}, "a text model needs its tokenizer.json, vocab.txt or vocab.json beside it");
    try {
        return tokenizerOf(described ? readJsonIfAny(folder / "tokenizer.json") : describedByVocabulary(folder),
                           std::min<std::size_t>(mostTokensOf(model), maxTokens.value_or(INT_MAX)), {folder});
    } catch (const Error&) {
        throw;
    } catch (const std::exception& exception) {
        fail({folder}, "the tokenizer is damaged: %1", exception.what());
    }
}

} // namespace assay
