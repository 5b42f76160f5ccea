#include "search/history.h"

#include <bit>
#include <ranges>

namespace assay {

History::History(const Domain& domain, const Formula& demand, bool sketches)
    : m_domain(domain), m_guide(demand, domain.space()), m_sketches(sketches)
{
}

std::size_t History::hashOf(const Unit& unit)
{
    return boost::hash<std::string_view>()({reinterpret_cast<const char*>(unit.data()), unit.size() * sizeof(double)});
}

std::vector<const Sample*> History::ranked() const
{
    std::vector<const Sample*> judged;
    for (const Sample& sample : m_samples)
        if (sample.judged)
            judged.push_back(&sample);
    std::ranges::stable_sort(judged, {}, &Sample::margin);
    return judged;
}

std::optional<Unit> History::drawOpen(Random& random) const
{
    return firstOpen([&] { return m_domain.draw(random); });
}

void History::addProposal(Unit unit)
{
    m_seen.insert(hashOf(unit));
    m_pending.push_back(std::move(unit));
}

void History::describe(Sample& sample, const Trace& trace) const
{
    sample.margin = std::copysign(m_guide.marginOf(trace), sample.failed ? -1 : 1);
    if (m_sketches)
        sample.sketch = m_guide.sketchOf(trace);
}

void History::add(Sample sample, bool isOwn, const std::shared_ptr<const Trace>& trace)
{
    constexpr std::size_t tracesToCalibrate = 16;
    m_failures += sample.failed ? 1 : 0;
    if (isOwn) {
        m_own.push_back(m_samples.size());
        m_pending.erase(m_pending.begin());
    } else {
        exclude(sample.unit);
    }
    m_samples.push_back(std::move(sample));
    if (!trace)
        return;
    if (!m_calibrated)
        m_early.emplace_back(m_samples.size() - 1, trace);
    if (!std::has_single_bit(m_early.size())) {
        describe(m_samples.back(), *trace);
        return;
    }
    m_guide.calibrate(m_early | std::views::transform([](const auto& early) { return early.second.get(); })
                      | std::ranges::to<std::vector>());
    for (const auto& [position, earlier] : m_early)
        describe(m_samples[position], *earlier);
    m_calibrated = m_early.size() == tracesToCalibrate;
    if (m_calibrated)
        m_early.clear();
}

} // namespace assay
