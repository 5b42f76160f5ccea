#pragma once

#include "language/temporal/formula.h"

#include <algorithm>
#include <span>

namespace assay {

/// The instants at which some part of a formula can change on a trace: its samples, and the samples shifted by the
/// windows' bounds. Between two of them, in one cell, every part is constant. For an evenly sampled trace and bounds
/// that are whole steps, the cells are the samples.
class Timeline {
public:
    /// Finds the cell that lies a fixed time from each cell, for cells in rising order.
    class Shift {
    public:
        Shift(const Timeline& timeline, double seconds);

        /// -1 before the trace starts, and the number of cells after it ends.
        std::ptrdiff_t operator()(std::ptrdiff_t cell)
        {
            const std::ptrdiff_t count = std::ssize(m_times);
            if (m_steps)
                return std::clamp<std::ptrdiff_t>(cell + *m_steps, -1, count);
            const double target = m_times[cell] + m_seconds;
            while (m_found + 1 < count && m_times[m_found + 1] <= target + m_tolerance)
                ++m_found;
            return target > m_times.back() + m_tolerance ? count : m_found;
        }

    private:
        std::span<const double> m_times;
        double m_seconds;
        double m_tolerance;
        std::optional<std::ptrdiff_t> m_steps;
        std::ptrdiff_t m_found = -1;
    };

    /// The samples must outlive it. Without `exact`, the cells are the samples whatever the bounds.
    Timeline(std::span<const double> samples, const Formula& formula, bool exact);

    std::span<const double> times() const { return m_refined.empty() ? m_samples : std::span(m_refined); }
    std::size_t size() const { return times().size(); }
    double tolerance() const { return m_tolerance; }
    bool isRefined() const { return !m_refined.empty(); }
    std::size_t sampleOf(std::size_t cell) const { return isRefined() ? m_sampleOfCell[cell] : cell; }
    /// The first cell of a sample.
    std::size_t cellOf(std::size_t sample) const { return isRefined() ? m_cellOfSample[sample] : sample; }
    std::size_t sampleCount() const { return m_samples.size(); }

private:
    bool isWholeSteps(double seconds) const;
    void refine(const std::vector<double>& offsets);

    std::span<const double> m_samples;
    double m_tolerance = 0;
    double m_step = 0; ///< Zero unless the cells are even.
    std::vector<double> m_refined;
    std::vector<std::size_t> m_sampleOfCell;
    std::vector<std::size_t> m_cellOfSample;
};

} // namespace assay
