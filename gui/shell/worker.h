#pragma once

#include "base/job.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace assay {

/// Does engine work on a thread of its own, one piece at a time. Only the newest request is answered. Destroying it
/// stops the work and waits, so declare it after all that the work refers to.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a new request does to work under way. Work that fills a cache is worth finishing.
    enum class Newer { Interrupts, Waits };

    explicit Worker(Newer newer = Newer::Interrupts);
    ~Worker() override;

    /// `work` gets a Job on the worker's thread; `done` gets its value on this one. A failure or a cancellation is
    /// signalled instead.
    template <typename Work, typename Done> void start(Work work, Done done)
    {
        enqueue([work = std::move(work), done = std::move(done)](const Job& job) -> std::function<void()> {
            return [done, value = std::make_shared<decltype(work(job))>(work(job))] { done(std::move(*value)); };
        });
    }

    /// Asks the work to stop. What it still returns is delivered.
    void cancel() { m_stop.request_stop(); }
    /// Drops the answer to the last request.
    void forget();
    bool busy() const { return m_busy; }

Q_SIGNALS:
    void busyChanged();
    void progressed(const QString& stage, double share);
    void failed(const assay::Diagnostic& diagnostic);
    /// What the work said on its way.
    void told(const assay::Diagnostic& news);
    void cancelled();

private:
    using Task = std::function<std::function<void()>(const Job&)>;

    void enqueue(Task task);
    void deliver(const Outcome<std::function<void()>>& outcome);
    void report(const Message& stage, double share, int request);
    void setBusy(bool busy);

    Newer m_newer;
    bool m_busy = false;
    std::stop_source m_stop;
    std::atomic<int> m_newest = 0;
    std::atomic<qint64> m_lastReport = 0;
    QThreadPool m_thread;
};

} // namespace assay
