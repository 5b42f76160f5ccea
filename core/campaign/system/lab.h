#pragma once

#include "store/project.h"
#include "store/tracecache.h"
#include "subject/simulator.h"

#include <atomic>
#include <condition_variable>
#include <set>

namespace assay {

struct Simulation {
    std::string hash;
    Point point;
    /// With the inputs. Null after an error.
    std::shared_ptr<const Trace> trace;
    std::string error;
    double seconds = 0;
    /// Whether the subject ran for it, and not the cache.
    bool fresh = false;
    /// Whether the cache left it out for lack of room.
    bool unkept = false;
};

/// The subject behind its cache, so that no scenario is simulated twice. Any thread may call it.
class Lab {
public:
    enum class Cache {
        Used,
        /// Only for traces that this object has put there.
        Renewed,
        /// Only for simulations that take long enough to be worth the space.
        IfSlow,
        /// Nothing is simulated, and none of the project's code runs.
        Only,
    };

    Lab(const Project& project, Cache cache);

    /// A failure of the subject is in the result.
    Simulation simulate(const Space& space, const Point& point, const Job& job);
    std::optional<Simulation> recall(const Space& space, const Point& point) const;
    /// Puts one that was left out into the cache, as a failure's trace is evidence.
    void keep(const Simulation& simulation);
    /// A scenario that is known to end so is not tried again.
    void noteError(const std::string& hash, const std::string& error);

private:
    Simulation run(Simulation simulation, const Space& space, const Job& job);

    Cache m_use;
    std::unique_ptr<Simulator> m_simulator;
    TraceCache m_cache;
    std::size_t m_outputCount;
    std::atomic<std::size_t> m_keptValues = 0;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::set<std::string> m_underWay;
    std::set<std::string> m_renewed;
    std::map<std::string, std::string> m_errors;
};

} // namespace assay
