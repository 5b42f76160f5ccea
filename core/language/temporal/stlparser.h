#pragma once

#include "language/temporal/formula.h"
#include "language/temporal/scanner.h"

namespace assay {

/// Reads RTAMT's syntax, and leaves the scanner after what it has read.
class StlParser {
public:
    /// Both must outlive it.
    StlParser(FormulaScanner& scanner, const std::vector<std::string>& names) : m_scanner(scanner), m_names(names) {}

    Formula formula();
    /// Arithmetic alone.
    Formula sum();
    std::optional<Formula::Kind> acceptComparison();

private:
    Formula implication();
    Formula disjunction();
    Formula conjunction();
    Formula binaryTemporal();
    Formula unary();
    Formula comparison();
    Formula product();
    Formula factor();
    Formula primary();
    std::optional<Formula> call();
    std::optional<Formula::Kind> acceptOperator(std::initializer_list<std::pair<const char*, Formula::Kind>> choices);
    void readWindow(Formula& formula);
    Formula combine(Formula::Kind kind, Formula left, Formula right) const;
    auto descend();

    FormulaScanner& m_scanner;
    const std::vector<std::string>& m_names;
    int m_depth = 0;
};

/// All of the text.
Formula parseStl(std::string_view text, const Location& origin, const std::vector<std::string>& names);

} // namespace assay
