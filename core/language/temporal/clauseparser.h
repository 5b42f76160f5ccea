#pragma once

#include "language/lexicon.h"
#include "language/temporal/stlparser.h"

namespace assay {

/// A stretch of a trace, in seconds.
struct Period {
    double from = 0;
    double to = INFINITY;
};

/// Reads English conditions on signals, such as "the speed is above 30 and the gear is 2".
class ClauseParser {
public:
    /// A condition on the scenario speaks of inputs, and of all of their time; any other, of one instant.
    enum class About { Instant, Scenario };

    /// The lexicon's glossary has a system. Both arguments must outlive the parser.
    ClauseParser(FormulaScanner& scanner, const Lexicon& lexicon, About about);

    Formula list();
    /// "between 2 and 5 s", "from 2 to 5 s", "after 2 s", "at 2 s" or "in the first 5 s".
    std::optional<Period> acceptPeriod();
    /// A number with its unit, in seconds.
    double duration();

private:
    Formula item();
    Formula clause();
    std::optional<Formula> acceptTerms();
    Formula predicate(const Formula& subject);
    std::optional<Formula> acceptChange(const Formula& subject);
    std::optional<Formula> acceptNamedValues(const Formula& subject);
    Formula comparison(const Formula& subject);
    Formula operand(const Formula& subject);
    Formula overTime(Formula condition, const Location& place);
    bool startsClause() const;

    FormulaScanner& m_scanner;
    const Lexicon& m_lexicon;
    const System& m_system;
    About m_about;
    std::vector<std::string> m_names;
    StlParser m_arithmetic;
    std::optional<Formula> m_lastSubject;
    int m_depth = 0;
};

/// The numbers that make the terms hold. The glossary has a system.
Formula formulaOf(const Condition& condition, const Glossary& glossary);
/// All of the text, as a condition on the scenario.
Formula parseScope(std::string_view text, const Location& origin, const Lexicon& lexicon);
/// All of the text, as a condition on one instant.
Formula parseTrigger(std::string_view text, const Location& origin, const Lexicon& lexicon);

} // namespace assay
