#include "base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace assay {

int availableCores()
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(count, threads))
        workers.push_back(std::async(std::launch::async, drain));
    for (std::future<void>& worker : workers)
        worker.get();
}

void forEachStretch(std::size_t count, int threads, const Job& job, const Message& stage,
                    const std::function<void(std::size_t, std::size_t)>& work, std::size_t length)
{
    parallelFor((count + length - 1) / length, threads, [&](std::size_t stretch) {
        job.advance(stage, stretch * length, count);
        work(stretch * length, std::min(length, count - (stretch * length)));
    });
}

} // namespace assay
