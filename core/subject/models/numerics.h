#pragma once

#include "base/diagnostic.h"
#include "base/trace.h"

#include <array>
#include <cmath>
#include <span>

namespace assay::models {

/// One input at any time.
class InputSignal {
public:
    InputSignal(const Trace& inputs, std::string_view name)
        : m_rate(inputs.time.size() > 1 ? 1 / (inputs.time[1] - inputs.time[0]) : 0)
    {
        const Signal* signal = inputs.find(name);
        if (signal == nullptr)
            fail({}, "this simulator needs the input '%1'", name);
        m_values = signal->values;
    }

    double first() const { return m_values.front(); }
    double held(double time) const { return at(static_cast<std::size_t>((time * m_rate) + 1e-6)); }
    double joined(double time) const
    {
        const auto sample = static_cast<std::size_t>(time * m_rate);
        return at(sample) + (((time * m_rate) - static_cast<double>(sample)) * (at(sample + 1) - at(sample)));
    }

private:
    double at(std::size_t sample) const { return m_values[std::min(sample, m_values.size() - 1)]; }

    std::span<const double> m_values;
    double m_rate;
};

/// Collects a trace, a row at a time.
class Recorder {
public:
    Recorder(std::initializer_list<const char*> names)
    {
        for (const char* name : names)
            m_trace.columns.push_back({.name = name});
    }

    void add(double time, std::initializer_list<double> values)
    {
        m_trace.time.push_back(time);
        for (auto signal = m_trace.columns.begin(); const double value : values)
            (signal++)->values.push_back(value);
    }

    Trace take() { return std::move(m_trace); }

private:
    Trace m_trace;
};

/// The whole steps at a rate that fit the inputs.
inline int stepsIn(const Trace& inputs, double rate)
{
    return static_cast<int>((inputs.time.back() * rate) + 1e-6);
}

inline double sign(double value)
{
    return value == 0 ? 0 : std::copysign(1.0, value);
}

/// Where a value lies among breakpoints. Outside them the share leaves 0 to 1, so that tables extrapolate.
struct Segment {
    Segment(std::span<const double> breakpoints, double value)
        : index(std::upper_bound(breakpoints.begin() + 1, breakpoints.end() - 1, value) - breakpoints.begin() - 1),
          share((value - breakpoints[index]) / (breakpoints[index + 1] - breakpoints[index]))
    {
    }

    double of(std::span<const double> values) const { return between(values[index], values[index + 1]); }
    /// In a table whose rows this segment is among.
    double of(const auto& rows, const Segment& column) const
    {
        return between(column.of(rows[index]), column.of(rows[index + 1]));
    }
    double between(double low, double high) const { return low + (share * (high - low)); }

    std::size_t index;
    double share;
};

template <std::size_t Rows, std::size_t Columns> using Grid = std::array<std::array<double, Columns>, Rows>;

/// Butcher tableaus. A row has a stage's weights for the stages before it, and the last row those of the result.
inline constexpr Grid<5, 4> classicalRungeKutta{{{}, {0.5}, {0, 0.5}, {0, 0, 1}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}}};
inline constexpr Grid<7, 6> dormandPrince{{
    {},
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
}};

/// One step. `slopes` gets the time since the step's start, and a state.
template <const auto& Tableau = classicalRungeKutta, std::size_t Size>
std::array<double, Size> rungeKutta(const std::array<double, Size>& state, double step, const auto& slopes)
{
    Grid<Tableau.size() - 1, Size> stages{};
    for (std::size_t stage = 0;; ++stage) {
        std::array<double, Size> moved = state;
        double offset = 0;
        for (std::size_t earlier = 0; earlier < stage; ++earlier) {
            const double length = step * Tableau[stage][earlier];
            offset += length;
            for (std::size_t at = 0; length != 0 && at < Size; ++at)
                moved[at] += length * stages[earlier][at];
        }
        if (stage == stages.size())
            return moved;
        stages[stage] = slopes(offset, moved);
    }
}

} // namespace assay::models
