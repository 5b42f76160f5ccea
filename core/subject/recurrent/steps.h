#pragma once

#include "stats/kernels.h"

#include <algorithm>

namespace assay {

/// A vector for each step of some sequences. They are sorted by length, longest first, so that those which reach a step
/// are the first rows.
class Steps {
public:
    /// Keeps its memory, and leaves the values undefined.
    void reshape(std::vector<int> lengths, std::size_t width)
    {
        m_lengths = std::move(lengths);
        m_width = width;
        m_values.resize(std::max(m_values.size(), m_lengths.size() * stride()));
    }

    const std::vector<int>& lengths() const { return m_lengths; }
    std::size_t width() const { return m_width; }

    std::span<float> of(std::size_t row) { return {&m_values[row * stride()], m_lengths[row] * m_width}; }
    std::span<const float> of(std::size_t row) const { return {&m_values[row * stride()], m_lengths[row] * m_width}; }
    /// That step of each sequence that has it, from a column on.
    Rows at(int step, std::size_t column) { return {&m_values[(step * m_width) + column], stride(), reaching(step)}; }
    ConstRows at(int step, std::size_t column) const
    {
        return {&m_values[(step * m_width) + column], stride(), reaching(step)};
    }

private:
    std::size_t stride() const { return m_lengths.front() * m_width; }
    std::size_t reaching(int step) const
    {
        return std::ranges::partition_point(m_lengths, [step](int length) { return length > step; })
               - m_lengths.begin();
    }

    std::vector<int> m_lengths;
    std::size_t m_width = 0;
    std::vector<float> m_values;
};

} // namespace assay
