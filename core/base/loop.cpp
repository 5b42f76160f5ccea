#include "base/loop.h"

#include "base/parallel.h"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <utility>

namespace assay {
namespace {

class Loop {
public:
    Loop(int threads, const std::function<std::optional<Step>()>& next) : m_next(next), m_mostWaiting(32 * threads) {}

    void work()
    {
        // A worker leaves only when no work is left or something failed, and none may wait for it then.
        const std::shared_ptr<void> release(nullptr, [this](void*) {
            const std::scoped_lock lock(m_mutex);
            m_over = true;
            m_changed.notify_all();
        });
        try {
            while (Entry* entry = claim()) {
                entry->step.execute();
                commit(*entry);
            }
        } catch (const Cancelled&) {
            return;
        }
    }

private:
    struct Entry {
        Step step;
        bool executed = false;
    };

    Entry* claim()
    {
        for (std::unique_lock lock(m_mutex); !m_over; m_changed.wait(lock)) {
            // Behind one slow step, finished ones must not pile up in memory.
            if (std::optional<Step> step = std::ssize(m_entries) < m_mostWaiting ? m_next() : std::nullopt)
                return &m_entries.emplace_back(std::move(*step));
            if (m_entries.empty())
                break;
        }
        return nullptr;
    }

    void commit(Entry& entry)
    {
        const std::scoped_lock lock(m_mutex);
        entry.executed = true;
        for (; !m_entries.empty() && std::exchange(m_entries.front().executed, false); m_entries.pop_front())
            m_entries.front().step.commit();
        m_changed.notify_all();
    }

    const std::function<std::optional<Step>()>& m_next;
    int m_mostWaiting;
    std::deque<Entry> m_entries;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_over = false;
};

} // namespace

void runInOrder(int threads, const std::function<std::optional<Step>()>& next)
{
    Loop loop(threads, next);
    parallelFor(threads, threads, [&loop](std::size_t) { loop.work(); });
}

} // namespace assay
