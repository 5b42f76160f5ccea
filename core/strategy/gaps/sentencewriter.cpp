#include "strategy/gaps/sentencewriter.h"

#include "base/text.h"

#include <QRegularExpression>

#include <utility>

namespace assay {
namespace {

/// Naming a word for each emotion leads even a small model to words that a labeler knows.
std::string requestFor(const Moods& moods, const Grammar& grammar, Random& random)
{
    std::vector<std::string> wishes;
    for (const auto& [part, emotion] : moods) {
        const std::string word = grammar.wordFor(part, emotion, random);
        const std::string kind = emotion == "neutral" ? "with no emotion" : "that shows " + emotion;
        wishes.push_back(word.empty() ? std::format("some {} {}", part, kind)
                                      : std::format("the {} \"{}\"", part, word));
    }
    return std::format(
        "Write one natural English sentence of at most 20 words that uses {}. Use no other emotional words.",
        join(wishes, " and "));
}

/// The first line, if it is one sentence of plain words that does not talk about its task.
std::string sentenceIn(const std::string& reply)
{
    constexpr int fewestWords = 4;
    constexpr int mostWords = 20;
    static const QRegularExpression sentence(R"(^["“]?(\p{Lu}[\p{Latin}\d ,;'’-]+[.!?])["”]?$)");
    static const QRegularExpression task(R"(\b(?:sentence|verb|noun|adverb|adjective)s?\b|\b(\w+) \1 \1\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString found =
        sentence.match(QString::fromStdString(reply).trimmed().section(u'\n', 0, 0).simplified()).captured(1);
    const qsizetype words = found.count(u' ') + 1;
    return words >= fewestWords && words <= mostWords && !found.contains(task) ? found.toStdString() : "";
}

} // namespace

std::string SentenceWriter::write(const Moods& moods, const Grammar& grammar, Random& random, const Job& job)
{
    constexpr int patience = 15;
    const std::optional<std::string> reply = m_endpoint.complete(
        {R"(Write one natural English sentence of at most 20 words that uses the adjective "proud" and the adverb "nervously" and the noun "letter" and the verb "cursed". Use no other emotional words.)",
         "The proud captain nervously opened the letter and cursed the weather.", requestFor(moods, grammar, random)},
        static_cast<std::uint32_t>(random.below(1U << 31U)), job);
    if (!reply && !std::exchange(m_spent, true) && job.onNews)
        job.onNews(Message("The budget of %1 requests to the endpoint is spent.", m_endpoint.requestsSent()));
    if (!reply)
        return "";
    const std::string sentence = sentenceIn(*reply);
    m_uselessInARow = sentence.empty() ? m_uselessInARow + 1 : 0;
    if (m_uselessInARow >= patience)
        fail({}, "the endpoint %1 failed, as %2", m_url,
             Message("%1 replies in a row were no short English sentence, such as '%2'", patience,
                     printable(QString::fromStdString(*reply).simplified().left(80).toStdString())));
    return sentence;
}

} // namespace assay
