#include "analysis/coverage/pictmodel.h"
#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

struct Piece {
    QString text;
    int line;
};

std::vector<Piece> piecesOf(std::string_view text, int line)
{
    static const QRegularExpression piece(
        R"(\n|#[^\n]*|\[(?:\\.|[^\]\n])*\]|"(?:\\.|[^"\n])*"|“[^”\n]*”|<>|<=|>=|[-+]?[\w.]+|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Piece> pieces;
    for (const QRegularExpressionMatch& match : piece.globalMatch(QString::fromUtf8(text))) {
        if (match.capturedView() == u'\n')
            ++line;
        else if (!match.capturedView().startsWith(u'#'))
            pieces.emplace_back(match.captured(), line);
    }
    pieces.emplace_back("", pieces.back().line);
    return pieces;
}

/// Without its brackets or quotation marks.
QString contentOf(const QString& piece)
{
    static const QRegularExpression escaped(R"(\\(.))");
    return piece.mid(1).chopped(1).replace(escaped, R"(\1)");
}

class ConstraintParser {
public:
    ConstraintParser(std::vector<Piece> pieces, const PictModel& model) : m_pieces(std::move(pieces)), m_model(model) {}

    Condition parse()
    {
        std::vector<Condition> all;
        while (!next().isEmpty()) {
            const bool conditional = accept("IF");
            const Condition first = alternatives(0);
            if (conditional) {
                expect("THEN");
                all.push_back(anyOf({negated(first), alternatives(0)}));
            }
            if (!conditional || accept("ELSE"))
                all.push_back(conditional ? anyOf({first, alternatives(0)}) : first);
            expect(";");
        }
        return allOf(std::move(all));
    }

private:
    const QString& next() const { return m_pieces[m_at].text; }
    Location place() const { return {.file = m_model.file, .line = m_pieces[m_at].line}; }

    bool accept(const QString& word)
    {
        const bool found = next().compare(word, Qt::CaseInsensitive) == 0;
        m_at += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void failExpecting(const Message& wanted) const
    {
        fail(place(), "expected %1, and found %2", wanted,
             next().isEmpty() ? Message("the end of the file") : Message("'%1'", next().toStdString()));
    }

    void expect(const char* word)
    {
        if (!accept(word))
            failExpecting(Message("'%1'", word));
    }

    Condition alternatives(int depth)
    {
        std::vector<Condition> any;
        do {
            std::vector<Condition> all;
            do
                all.push_back(clause(depth));
            while (accept("AND"));
            any.push_back(allOf(std::move(all)));
        } while (accept("OR"));
        return anyOf(std::move(any));
    }

    Condition clause(int depth)
    {
        if (depth > limits::bracketDepth)
            fail(place(), "the constraint is nested deeper than the limit of %1", limits::bracketDepth);
        if (accept("NOT"))
            return negated(clause(depth + 1));
        if (const bool invalid = accept("IsNegative"); invalid || accept("IsPositive"))
            return marked(invalid);
        if (!accept("("))
            return comparison(parameter());
        const Condition inside = alternatives(depth + 1);
        expect(")");
        return inside;
    }

    int parameter()
    {
        if (next().size() < 2 || !next().startsWith(u'['))
            failExpecting(Message("a parameter such as [Size]"));
        const std::string name = contentOf(next()).trimmed().toStdString();
        if (m_model.find(name) < 0)
            fail(place(), "there is no parameter '%1'", name);
        ++m_at;
        return m_model.find(name);
    }

    Condition marked(bool invalid)
    {
        expect("(");
        if (!next().isEmpty() && !next().startsWith(u'['))
            m_pieces[m_at].text = "[" + next() + "]";
        const int position = parameter();
        expect(")");
        return isOneOf(position,
                       {std::from_range, m_model.parameters[position].choices
                                             | std::views::transform([invalid](const PictModel::Choice& choice) {
                                                   return choice.invalid == invalid;
                                               })});
    }

    std::vector<std::string> namesOf(int position) const
    {
        return {std::from_range,
                m_model.parameters[position].choices
                    | std::views::transform([](const PictModel::Choice& choice) { return choice.aliases.front(); })};
    }

    bool isNumeric(int position) const
    {
        return std::ranges::all_of(namesOf(position),
                                   [](const std::string& name) { return toNumber(name).has_value(); });
    }

    std::string value(int position)
    {
        const bool quoted = next().size() > 1 && (next().startsWith(u'"') || next().startsWith(u'“'));
        const std::string text = (quoted ? contentOf(next()) : next()).toStdString();
        if (isNumeric(position) ? !toNumber(text) : !quoted && !toNumber(text))
            failExpecting(isNumeric(position) ? Message("a number") : Message("a value in quotation marks"));
        ++m_at;
        return text;
    }

    /// Numbers are compared as numbers, and texts without regard to case.
    Condition compared(int position, const QString& relation, const std::string& other) const
    {
        const bool numeric = isNumeric(position) && toNumber(other);
        ValueSet allowed;
        for (const std::string& name : namesOf(position)) {
            const std::partial_ordering order =
                numeric
                    ? toNumber(name) <=> toNumber(other)
                    : QString::fromStdString(name).compare(QString::fromStdString(other), Qt::CaseInsensitive) <=> 0;
            allowed.push_back((order < 0 && relation.contains(u'<')) || (order > 0 && relation.contains(u'>'))
                              || (order == 0 && relation.contains(u'=')));
        }
        return isOneOf(position, std::move(allowed));
    }

    /// A value that the parameter lacks is a slip, which would quietly drop the constraint.
    Condition named(int position, const QString& relation)
    {
        const Location where = place();
        const std::string text = value(position);
        const Condition equal = compared(position, "=", text);
        const bool absent = equal.kind == Condition::Kind::Is ? !std::ranges::contains(equal.allowed, true)
                                                              : equal.kind == Condition::Kind::Any;
        if (absent && !isNumeric(position) && (relation == "=" || relation == "<>"))
            fail(where, "'%1' is not one of: %2", text, join(namesOf(position) | std::views::take(20), ", "));
        return compared(position, relation, text);
    }

    Condition like(int position)
    {
        const QString escaped = QRegularExpression::escape(QString::fromStdString(value(position)));
        const QRegularExpression pattern(
            QRegularExpression::anchoredPattern(QString(escaped).replace(R"(\*)", ".*").replace(R"(\?)", ".")),
            QRegularExpression::CaseInsensitiveOption);
        return isOneOf(position,
                       {std::from_range, namesOf(position) | std::views::transform([&pattern](const std::string& name) {
                                             return pattern.match(QString::fromStdString(name)).hasMatch();
                                         })});
    }

    Condition comparison(int position)
    {
        if (accept("NOT"))
            return negated(accept("LIKE") ? like(position) : (expect("IN"), among(position)));
        if (accept("LIKE"))
            return like(position);
        if (accept("IN"))
            return among(position);
        const QString relation = next();
        if (!QStringList{"=", "<>", "<", "<=", ">", ">="}.contains(relation))
            failExpecting(Message("a relation such as =, <, IN or LIKE"));
        ++m_at;
        if (!next().startsWith(u'['))
            return named(position, relation);
        const int other = parameter();
        std::vector<Condition> cases;
        for (const std::string& name : namesOf(other))
            cases.push_back(allOf({compared(other, "=", name), compared(position, relation, name)}));
        return anyOf(std::move(cases));
    }

    Condition among(int position)
    {
        expect("{");
        std::vector<Condition> any;
        do
            any.push_back(named(position, "="));
        while (accept(","));
        expect("}");
        return anyOf(std::move(any));
    }

    std::vector<Piece> m_pieces;
    const PictModel& m_model;
    std::size_t m_at = 0;
};

} // namespace

Condition parsePictConstraints(std::string_view text, int line, const PictModel& model)
{
    return ConstraintParser(piecesOf(text, line), model).parse();
}

} // namespace assay
