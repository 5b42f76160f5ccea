#pragma once

#include "base/trace.h"

#include <span>

namespace assay {

/// A value for each coordinate of a space, in the inputs' own units. A category is its position.
using Point = std::vector<double>;

/// One input of a simulated system: a parameter, or a signal with several control points.
struct Input {
    // The numbers of both are stored.
    enum class Kind { Number, Category, Signal };
    enum class Shape { Constant, Linear, Pchip };

    std::string name;
    std::string unit;
    Kind kind = Kind::Number;
    bool whole = false;
    double low = 0;
    double high = 0;
    std::vector<std::string> categories;
    Shape shape = Shape::Constant;
    int points = 1;
    /// The control points are spread evenly up to this time, and the last is held from there.
    double until = 0;
    /// Failures that differ by no more than this in every input count as one.
    double resolution = 0;

    bool isDiscrete() const { return whole || kind == Kind::Category; }
    /// When a constant piece starts, or where a curve passes through its control point.
    double timeOf(int point) const { return until * point / (shape == Shape::Constant ? points : points - 1); }
    /// The signal at those times.
    std::vector<double> sampled(std::span<const double> controls, std::span<const double> times) const;
    /// A number, or a category's name.
    std::string valueText(double value) const;
};

/// One number of a point.
struct Coordinate {
    const Input* input;
    int point;

    /// The input's name, with a control point's number.
    std::string name() const;
};

/// The scenarios that may be tried.
struct Space {
    std::string name; ///< Empty for the project's main one.
    double horizon = 0;
    double step = 0; ///< Between the samples of the input signals.
    std::vector<Input> inputs;
    std::vector<std::string> constraints;
    /// Whether the field meets its scenarios evenly, so that random tests can show that a requirement holds.
    bool isField = false;
    /// The ids of the requirements that always use it.
    std::vector<std::string> requirements;

    /// They refer to this object.
    std::vector<Coordinate> coordinates() const;
    const Input* find(std::string_view inputName) const;
    std::vector<double> times() const;
    /// Every input at those times, parameters too.
    Trace traceOf(const Point& point, std::vector<double> times) const;
};

/// A number that sums a trace up, for searches with several goals.
struct Objective {
    std::string name;
    std::string expression;
    bool maximise = false;
    /// Whether the expression's last value counts, and not its most extreme one.
    bool atEnd = false;
};

/// A box in the top-down replay. Its place is given by expressions, in metres and radians.
struct Actor {
    std::string name;
    std::string x;
    std::string y;
    std::string heading;
    double length = 0;
    double width = 0;
};

struct Output {
    std::string name;
    std::string unit;
};

/// What a project knows of a subject that gives traces.
struct System {
    std::vector<Output> outputs;
    /// The main one, then its variants.
    std::vector<Space> spaces;
    std::vector<Objective> objectives;
    std::vector<Actor> actors;

    /// The variant that names the requirement, or else `otherwise`.
    std::size_t spaceFor(const std::string& id, std::size_t otherwise = 0) const;
    /// Its position. The main space has the empty name.
    std::size_t variantCalled(const std::string& name) const;
    /// All that a formula may name: outputs, then inputs.
    std::vector<std::string> names() const;
    std::string unitOf(const std::string& name) const;
};

} // namespace assay
