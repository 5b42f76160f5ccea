#include "language/temporal/timeline.h"

#include "base/diagnostic.h"
#include "base/limits.h"

#include <cfloat>
#include <set>

namespace assay {
namespace {

/// By how much a change of the formula can follow a sample. `all` gets those of its parts too.
std::set<double> offsetsOf(const Formula& formula, std::set<double>& all)
{
    std::set<double> inner{0};
    for (const Formula& part : formula.parts)
        inner.merge(offsetsOf(part, all));
    std::set<double> own = inner;
    for (const double bound : {formula.from, formula.to})
        if (formula.hasWindow() && std::isfinite(bound))
            for (const double offset : inner)
                own.insert(formula.looksAhead() ? offset - bound : offset + bound);
    if (own.size() > limits::formulaParts)
        fail({}, "the formula nests too many windows");
    all.insert(own.begin(), own.end());
    return own;
}

} // namespace

Timeline::Shift::Shift(const Timeline& timeline, double seconds)
    : m_times(timeline.times()), m_seconds(seconds), m_tolerance(timeline.m_tolerance)
{
    const auto count = static_cast<double>(m_times.size());
    if (seconds == 0 || std::isinf(seconds))
        m_steps = static_cast<std::ptrdiff_t>(std::clamp(seconds, -count, count));
    else if (timeline.m_step > 0)
        m_steps = static_cast<std::ptrdiff_t>(std::clamp(std::round(seconds / timeline.m_step), -count, count));
}

Timeline::Timeline(std::span<const double> samples, const Formula& formula, bool exact) : m_samples(samples)
{
    const auto steps = static_cast<double>(std::max<std::size_t>(samples.size() - 1, 1));
    const double step = (samples.back() - samples.front()) / steps;
    // Time stamps are rounded when they are summed, and again when they are printed.
    m_tolerance = (1e-4 * step) + (4 * DBL_EPSILON * std::max(std::abs(samples.front()), std::abs(samples.back())));
    double furthestOff = 0;
    for (int at = 0; at < std::ssize(samples); ++at)
        furthestOff = std::max(furthestOff, std::abs(samples[at] - samples.front() - (at * step)));
    m_step = furthestOff <= m_tolerance ? step : 0;
    if (!exact)
        return;
    std::set<double> offsets;
    offsetsOf(formula, offsets);
    offsets.erase(0);
    if (!std::ranges::all_of(offsets, [this](double offset) { return isWholeSteps(offset); }))
        refine({offsets.begin(), offsets.end()});
}

bool Timeline::isWholeSteps(double seconds) const
{
    return m_step > 0 && std::abs(seconds - (m_step * std::round(seconds / m_step))) <= m_tolerance;
}

void Timeline::refine(const std::vector<double>& offsets)
{
    m_step = 0;
    m_refined.assign_range(m_samples);
    for (const double offset : offsets) {
        std::vector<double> merged;
        auto known = m_refined.begin();
        for (const double sample : m_samples) {
            const double time = sample + offset;
            while (known != m_refined.end() && *known <= time + m_tolerance)
                merged.push_back(*known++);
            if (!merged.empty() && known != m_refined.end() && time > merged.back() + m_tolerance)
                merged.push_back(time);
        }
        merged.insert(merged.end(), known, m_refined.end());
        if (merged.size() > limits::traceSamples)
            fail({}, "the formula's windows split this uneven trace into more than %1 stretches", limits::traceSamples);
        m_refined = std::move(merged);
    }
    for (std::size_t cell = 0; cell < m_refined.size(); ++cell) {
        if (m_cellOfSample.size() < m_samples.size() && m_samples[m_cellOfSample.size()] == m_refined[cell])
            m_cellOfSample.push_back(cell);
        m_sampleOfCell.push_back(m_cellOfSample.size() - 1);
    }
}

} // namespace assay
