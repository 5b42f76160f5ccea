#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace assay {

/// Signal temporal logic, with its arithmetic. A number counts as true where it is above 0.
struct Formula {
    /// In groups, which the queries below rely on.
    enum class Kind {
        Number,
        Variable,
        Negative,
        Abs,
        Sqrt,
        Exp,
        Ln,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Min,
        Max,

        Below,
        AtMost,
        Above,
        AtLeast,
        Equal,
        Unequal,

        Not,
        And,
        Or,
        Implies,

        Previous,
        StrongPrevious,
        Next,
        StrongNext,
        Rise,
        Fall,

        Historically,
        Once,
        Since,
        Always,
        Eventually,
        Until,
    };

    Kind kind = Kind::Number;
    std::vector<Formula> parts;
    double number = 0;
    std::string name; ///< Of a variable, or of the category that a number stands for.
    /// The window, in seconds.
    double from = 0;
    double to = INFINITY;

    bool isComparison() const { return kind >= Kind::Below && kind <= Kind::Unequal; }
    bool isShift() const { return kind >= Kind::Previous && kind <= Kind::StrongNext; }
    bool isNumeric() const { return kind <= Kind::Max || (isShift() && parts.front().isNumeric()); }
    bool hasWindow() const { return kind >= Kind::Historically; }
    bool looksAhead() const { return kind >= Kind::Always; }

    bool operator==(const Formula&) const = default;
};

Formula constant(double number);
Formula variable(std::string name);
Formula formulaOf(Formula::Kind kind, Formula part);
Formula formulaOf(Formula::Kind kind, Formula left, Formula right);
Formula within(Formula formula, double from, double to);
/// And or Or over a list. An empty And is true.
Formula joined(Formula::Kind kind, std::vector<Formula> parts);

/// In RTAMT's syntax.
std::string textOf(const Formula& formula);
/// Each once, in the order of the text.
std::vector<std::string> variablesIn(const Formula& formula);
std::size_t sizeOf(const Formula& formula);
/// How long a trace must be for every bounded window to be whole.
double reachOf(const Formula& formula);
/// The last time that can matter, which is infinite if a window has no end.
double lastTimeOf(const Formula& formula);
/// What must happen on a trace for the formula to demand anything of it. Nothing, if it always does.
std::optional<Formula> triggerOf(const Formula& formula);

} // namespace assay
