#include "campaign/system/lab.h"

#include "base/stopwatch.h"
#include "runtime/worker.h"

#include <QScopeGuard>

namespace assay {

Lab::Lab(const Project& project, Cache cache)
    : m_use(cache),
      m_simulator(cache == Cache::Only ? nullptr : openSimulator(project.subject, *project.glossary.system)),
      m_cache(project.folder, fingerprintOf(project.subject), *project.glossary.system),
      m_outputCount(project.glossary.system->outputs.size())
{
}

std::optional<Simulation> Lab::recall(const Space& space, const Point& point) const
{
    std::string hash = scenarioHash(space, point);
    return m_cache.find(hash).transform([&](TraceCache::Entry entry) {
        return Simulation{.hash = std::move(hash),
                          .point = point,
                          .trace = std::make_shared<const Trace>(withInputs(std::move(entry.outputs), space, point)),
                          .seconds = entry.seconds};
    });
}

void Lab::keep(const Simulation& simulation)
{
    if (!simulation.unkept)
        return;
    Trace outputs = *simulation.trace;
    outputs.columns.resize(m_outputCount);
    m_cache.add(simulation.hash, {.outputs = std::move(outputs), .seconds = simulation.seconds});
}

void Lab::noteError(const std::string& hash, const std::string& error)
{
    const std::scoped_lock lock(m_mutex);
    m_errors[hash] = error;
}

Simulation Lab::simulate(const Space& space, const Point& point, const Job& job)
{
    const std::string hash = scenarioHash(space, point);
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_underWay.insert(hash).second; });
    const bool stale = m_use == Cache::Renewed && m_renewed.insert(hash).second;
    Simulation simulation{.hash = hash, .point = point, .error = m_errors.contains(hash) ? m_errors[hash] : ""};
    lock.unlock();
    const QScopeGuard release([&] {
        const std::scoped_lock relock(m_mutex);
        m_underWay.erase(hash);
        m_changed.notify_all();
    });
    if (!simulation.error.empty())
        return simulation;
    std::optional<Simulation> known = stale ? std::nullopt : recall(space, point);
    return known ? std::move(*known) : run(std::move(simulation), space, job);
}

Simulation Lab::run(Simulation simulation, const Space& space, const Job& job)
{
    constexpr double slowSeconds = 0.1;
    job.throwIfCancelled();
    const Stopwatch watch;
    TraceCache::Entry entry{};
    try {
        entry.outputs = m_simulator->simulate(space.traceOf(simulation.point, space.times()), job);
    } catch (const StartError&) {
        throw;
    } catch (const Error& error) {
        simulation.error = error.diagnostic().message.text();
    }
    simulation.fresh = true;
    simulation.seconds = entry.seconds = watch.seconds();
    if (!simulation.error.empty()) {
        noteError(simulation.hash, simulation.error);
        return simulation;
    }
    // A million quick simulations would fill a disk, and are sooner made again than read.
    constexpr std::size_t roomForQuickOnes = std::size_t{128} << 20U;
    const bool crowded = m_keptValues.fetch_add(entry.outputs.time.size() * (m_outputCount + 1)) > roomForQuickOnes;
    if (entry.seconds > slowSeconds || (m_use != Cache::IfSlow && !crowded))
        m_cache.add(simulation.hash, entry);
    else
        simulation.unkept = m_use != Cache::IfSlow;
    simulation.trace = std::make_shared<const Trace>(withInputs(std::move(entry.outputs), space, simulation.point));
    return simulation;
}

} // namespace assay
