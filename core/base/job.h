#pragma once

#include "base/diagnostic.h"

#include <functional>
#include <stop_token>
#include <variant>

namespace assay {

/// Thrown by a job that was asked to stop. It is no error.
struct Cancelled : std::exception {};

/// What long work is given: a way to say how far it is, and to learn that it should stop. Any thread may use it.
struct Job {
    std::stop_token stop;
    std::function<void(const Message& stage, double share)> onProgress;
    /// For what must be said once and not be missed, such as an estimate.
    std::function<void(const Message&)> onNews;

    void throwIfCancelled() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void advance(const Message& stage, std::size_t done, std::size_t total) const
    {
        throwIfCancelled();
        if (onProgress)
            onProgress(stage, total == 0 ? 1 : static_cast<double>(done) / static_cast<double>(total));
    }
};

/// Where and how widely the engine may compute.
struct Machine {
    std::string device = "cpu";
    int threads = 1;
    /// Whether a run's subject runs in the tasks of the Slurm allocation, with a thread here for each.
    bool slurm = false;
};

template <typename Value> using Outcome = std::variant<Value, Diagnostic, Cancelled>;

/// Where exceptions end: the window and the terminal see a value, a diagnostic or a cancellation.
template <typename Work> auto attempt(const Work& work) -> Outcome<decltype(work())>
{
    try {
        return work();
    } catch (const Cancelled& cancelled) {
        return cancelled;
    } catch (const Error& error) {
        return error.diagnostic();
    } catch (const std::bad_alloc&) {
        return Diagnostic{.location = {}, .message = Message("there is not enough memory")};
    } catch (const std::exception& exception) {
        return Diagnostic{.location = {}, .message = Message("%1", exception.what())};
    }
}

} // namespace assay
