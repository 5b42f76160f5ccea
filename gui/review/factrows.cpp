#include "gui/review/factrows.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "language/phrasing.h"
#include "language/postcondition.h"

#include <QLocale>

#include <numeric>
#include <ranges>

namespace assay {

QString htmlRow(const QString& name, const QString& value)
{
    return QString("<tr><td style='color: %1; padding-right: 12px'>%2</td><td>%3</td></tr>")
        .arg(quietColour().name(), name.toHtmlEscaped(), value);
}

QString termRows(const Labels& labels, const Glossary& glossary)
{
    QString rows;
    for (int index = 0; index < std::ssize(glossary.features); ++index) {
        const Feature& feature = glossary.features[index];
        const Value value = labels.facts.values[index];
        if (value == unknownValue || (feature.source == Feature::Source::Change && labels.numbers[index] == 0))
            continue;
        QString text = QString("<span style='color: %1'>%2</span>")
                           .arg(colourOf(glossary, index, value).name(), qs(feature.nameOf(value)).toHtmlEscaped());
        text += std::isnan(labels.numbers[index]) ? "" : " (" + QLocale().toString(labels.numbers[index], 'g', 3) + ")";
        rows += htmlRow(qs(feature.name), labels.doubted[index] ? ui("%1, doubted", text) : text);
    }
    return rows;
}

QString thingRows(const Labels& labels, const Glossary& glossary)
{
    constexpr int mostThings = 30;
    QString rows;
    for (const Facts::Instance& thing : labels.facts.instances | std::views::take(mostThings)) {
        const QString terms = qs(termsText(thing.values, glossary)).toHtmlEscaped();
        if (thing.present == Truth::True && !labels.target)
            rows += htmlRow(qs(thing.name.empty() ? glossary.entities[thing.entity].name : thing.name),
                            labels.confirms(thing) ? terms : ui("%1, doubted", terms));
    }
    return rows;
}

QString scoreRows(const Test& test, const OutputNames& outputs)
{
    constexpr int mostScores = 4;
    QString rows;
    for (const auto& [name, value] : std::views::zip(outputs.numbers, test.output))
        rows += htmlRow(qs(name), QLocale().toString(value));
    if (outputs.classes.empty() || test.output.empty())
        return rows;
    const std::vector<double> shares = probabilities(test.output);
    std::vector<int> order(shares.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&shares](int each) { return shares[each]; });
    for (int rank = 0; const int each : order) {
        const bool own =
            each == (test.originalOutput.empty() ? test.labels.ownOrVotedLabel() : predictedLabel(test.originalOutput));
        if ((rank++ >= mostScores || shares[each] < 0.005) && !own)
            continue;
        const QColor colour = own || !test.breaks ? goodColour() : badColour();
        rows += htmlRow(ui("score of %1", outputs.classes[each]),
                        QString("<span style='background-color: %1'>%2</span> %3%")
                            .arg(colour.name(), QString("&nbsp;").repeated(std::lround(24 * shares[each])),
                                 QLocale().toString(100 * shares[each], 'f', 1)));
    }
    return rows;
}

} // namespace assay
