#pragma once

#include "store/project.h"
#include "store/tracecache.h"

namespace assay {

/// Finds the traces of a run's tests: a simulated one in the cache, a recorded one in its folder. Any thread may call
/// it.
class StoredTraces {
public:
    /// The run has a system.
    StoredTraces(const Project& project, Run run);

    const Run& run() const { return m_run; }
    /// With the inputs. A simulation that ended in an error has only those. A trace that is gone is an error.
    Trace trace(const Test& test) const;
    /// Whether it passed, and the cache has left its trace out.
    bool isLeftOut(const Test& test) const;

private:
    std::vector<Recordings> m_recordings;
    Run m_run;
    TraceCache m_cache;
};

} // namespace assay
