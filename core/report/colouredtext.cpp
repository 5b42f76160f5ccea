#include "report/colouredtext.h"

#include "base/text.h"

#include <QString>

namespace assay {

std::vector<Stretch> legendOf(const Glossary& glossary)
{
    // From Paul Tol's light colours, which stay apart under colour blindness.
    static const std::array palette{"#eedd88", "#ee9977", "#99bbee", "#ddaadd",
                                    "#77d5bb", "#bbcc33", "#99ddff", "#dddddd"};
    std::vector<Stretch> legend;
    for (const std::string& emotion : emotionsOf(glossary))
        if (emotion != Feeling().emotion)
            legend.push_back(
                {.text = emotion, .emotion = emotion, .colour = palette.at(legend.size() % palette.size())});
    return legend;
}

std::vector<Stretch> stretchesOf(const std::string& text, const WordReader* reader, const Glossary& glossary)
{
    constexpr qsizetype longest = 1500;
    const QString whole = QString::fromStdString(text);
    const std::string shown = printable((whole.size() > longest ? whole.left(longest) + u'…' : whole).toStdString());
    const std::vector<Stretch> legend = legendOf(glossary);
    std::vector<Stretch> stretches;
    std::size_t done = 0;
    for (const Word& word : reader != nullptr ? reader->wordsOf(shown) : std::vector<Word>()) {
        const auto kind = std::ranges::find(legend, word.feeling.emotion, &Stretch::emotion);
        if (kind == legend.end())
            continue;
        stretches.push_back({.text = shown.substr(done, word.start - done)});
        stretches.push_back(
            {.text = shown.substr(word.start, word.length), .emotion = kind->emotion, .colour = kind->colour});
        done = word.start + word.length;
    }
    stretches.push_back({.text = shown.substr(done)});
    return stretches;
}

} // namespace assay
