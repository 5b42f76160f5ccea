#include "store/storedtraces.h"

#include "data/files.h"
#include "store/recordings.h"

namespace assay {

StoredTraces::StoredTraces(const Project& project, Run run)
    : m_recordings(project.recordings), m_run(std::move(run)),
      m_cache(project.folder, m_run.fingerprints.contains("model") ? m_run.fingerprints.at("model") : "", *m_run.system)
{
}

bool StoredTraces::isLeftOut(const Test& test) const
{
    return !test.item && test.status == Status::Passed && !m_cache.find(test.hash);
}

Trace StoredTraces::trace(const Test& test) const
{
    if (test.item) {
        const auto set = std::ranges::find(m_recordings, test.item->source, &Recordings::name);
        const std::filesystem::path file = set == m_recordings.end() ? "" : set->folder / test.item->name;
        if (!is_regular_file(file) || sha256(readFile(file)) != test.hash)
            fail({file}, "the item '%1' is gone or has changed since the run", test.item->name);
        return readRecording(file, *m_run.system);
    }
    const Space& space = m_run.spaceOf(test.requirement);
    if (std::optional<TraceCache::Entry> entry = m_cache.find(test.hash))
        return withInputs(std::move(entry->outputs), space, test.point);
    if (test.status != Status::Error)
        fail({},
             "this trace is not in runs/traces.sqlite; replaying the run simulates it again, and keeps it if it fails");
    return space.traceOf(test.point, space.times());
}

} // namespace assay
