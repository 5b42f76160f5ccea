#include "campaign/system/lab.h"

#include "base/stopwatch.h"
#include "runtime/worker.h"

#include <QScopeGuard>

namespace assay {

Lab::Lab(const Project& project, Cache cache)
    : m_use(cache),
      m_simulator(cache == Cache::Only ? nullptr : openSimulator(project.subject, *project.glossary.system)),
      m_cache(project.folder, fingerprintOf(project.subject), *project.glossary.system)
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
    if (m_use != Cache::IfSlow || entry.seconds > slowSeconds)
        m_cache.add(simulation.hash, entry);
    simulation.trace = std::make_shared<const Trace>(withInputs(std::move(entry.outputs), space, simulation.point));
    return simulation;
}

} // namespace assay
