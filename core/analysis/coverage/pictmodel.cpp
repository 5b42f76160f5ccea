#include "analysis/coverage/pictmodel.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace assay {
namespace {

PictModel::Choice choiceOf(QString text, const Location& place)
{
    static const QRegularExpression weighted(R"(\(\s*(\d+)\s*\)$)");
    PictModel::Choice choice;
    if (const QRegularExpressionMatch weight = weighted.match(text); weight.hasMatch() && weight.capturedStart() > 0) {
        choice.weight = std::max(weight.captured(1).toDouble(), 1.0);
        text.truncate(weight.capturedStart());
    }
    choice.invalid = text.startsWith(u'~');
    for (const QString& alias : text.mid(choice.invalid ? 1 : 0).split(u'|'))
        choice.aliases.push_back(alias.trimmed().toStdString());
    if (std::ranges::contains(choice.aliases, ""))
        fail(place, "a value is empty");
    return choice;
}

int positionOf(const QString& name, const PictModel& model, const Location& place)
{
    const int position = model.find(name.trimmed().toStdString());
    if (position < 0)
        fail(place, "there is no parameter '%1'", name.trimmed().toStdString());
    return position;
}

void addParameter(const QString& line, const Location& place, PictModel& model)
{
    const qsizetype colon = line.indexOf(u':');
    if (colon <= 0)
        fail(place, "expected a parameter such as 'Size: small, large', a sub-model or a constraint");
    PictModel::Parameter parameter{.name = line.left(colon).trimmed().toStdString()};
    if (model.find(parameter.name) >= 0)
        fail(place, "'%1' is defined twice", parameter.name);
    for (const QString& part : line.mid(colon + 1).split(u',')) {
        const QString text = part.trimmed();
        if (text.startsWith(u'<') && text.endsWith(u'>'))
            parameter.choices.append_range(model.parameters[positionOf(text.mid(1).chopped(1), model, place)].choices);
        else
            parameter.choices.push_back(choiceOf(text, place));
        if (parameter.choices.size() > limits::classes)
            fail(place, "'%1' must have from 1 to %2 terms", parameter.name, limits::classes);
    }
    if (std::ranges::all_of(parameter.choices, &PictModel::Choice::invalid))
        fail(place, "'%1' needs a value that is not marked with ~", parameter.name);
    model.parameters.push_back(std::move(parameter));
    const auto sizes = model.parameters | std::views::transform([](const auto& each) { return each.choices.size(); });
    if (sizes.size() > limits::features || std::ranges::fold_left(sizes, 0UZ, std::plus()) > limits::pictValues)
        fail(place, "a model may have %1 parameters and %2 values at most", limits::features, limits::pictValues);
}

void addSubmodel(const QString& line, const Location& place, PictModel& model)
{
    static const QRegularExpression form(R"(^\{(.+)\}\s*(?:@\s*([1-9]\d{0,2}))?$)");
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        fail(place, "a sub-model is written as {A, B, C} @ 2");
    std::set<int> parameters;
    for (const QString& name : match.captured(1).split(u','))
        parameters.insert(positionOf(name, model, place));
    model.submodels.push_back({.parameters = {std::from_range, parameters}, .order = match.captured(2).toInt()});
}

} // namespace

int PictModel::find(std::string_view name) const
{
    const auto found = std::ranges::find_if(parameters, [wanted = QString::fromUtf8(name)](const Parameter& parameter) {
        return wanted.compare(QString::fromStdString(parameter.name), Qt::CaseInsensitive) == 0;
    });
    return found == parameters.end() ? -1 : static_cast<int>(found - parameters.begin());
}

PictModel parsePictModel(std::string_view text, const std::string& file)
{
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression constraint(
        R"(^(?:(?:IF|NOT)\b\s*|\(\s*)*(?:\[|Is(?:Negative|Positive)\s*\(|(?<=IF)$))",
        QRegularExpression::CaseInsensitiveOption);
    PictModel model{.file = file};
    const QStringList lines = QString::fromUtf8(text).replace(u'\u00a0', u' ').split(lineEnd);
    for (int number = 1; number <= lines.size(); ++number) {
        const QString line = lines[number - 1].trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        if (constraint.match(line).hasMatch()) {
            model.constraints = parsePictConstraints(lines.mid(number - 1).join(u'\n').toStdString(), number, model);
            break;
        }
        (line.startsWith(u'{') ? addSubmodel : addParameter)(line, {.file = file, .line = number}, model);
    }
    if (model.parameters.empty())
        fail({file}, "the model has no parameters");
    return model;
}

} // namespace assay
