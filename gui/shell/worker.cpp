#include "gui/shell/worker.h"

#include "gui/shell/translation.h"

#include <QDeadlineTimer>
#include <sys/resource.h>

namespace assay {

Worker::Worker(Newer newer) : m_newer(newer)
{
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    ++m_newest;
    cancel();
    m_thread.waitForDone();
}

void Worker::forget()
{
    ++m_newest;
    if (m_newer == Newer::Interrupts)
        cancel();
    setBusy(false);
}

void Worker::enqueue(Task task)
{
    if (m_newer == Newer::Interrupts)
        cancel();
    if (m_stop.stop_requested())
        m_stop = {};
    setBusy(true);
    m_thread.start([this, task = std::move(task), request = ++m_newest, stop = m_stop.get_token()] {
        if (request != m_newest)
            return;
        // On Linux this lowers the thread, and those that it starts, so that the window stays quick on a full machine.
        setpriority(PRIO_PROCESS, 0, 5);
        const Job job{
            .stop = stop,
            .onProgress = [this, request](const Message& stage, double share) { report(stage, share, request); },
            .onNews =
                [this](const Message& news) {
                    QMetaObject::invokeMethod(
                        this, [this, news] { Q_EMIT told({.message = news, .severity = Severity::Note}); });
                }};
        QMetaObject::invokeMethod(this, [this, request, outcome = attempt([&] { return task(job); })] {
            if (request == m_newest)
                deliver(outcome);
        });
    });
}

void Worker::deliver(const Outcome<std::function<void()>>& outcome)
{
    setBusy(false);
    if (const auto* done = std::get_if<std::function<void()>>(&outcome))
        (*done)();
    else if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        Q_EMIT failed(*diagnostic);
    else
        Q_EMIT cancelled();
}

void Worker::report(const Message& stage, double share, int request)
{
    constexpr qint64 millisecondsBetween = 50;
    const qint64 now = QDeadlineTimer::current().deadline();
    if (now - m_lastReport < millisecondsBetween)
        return;
    m_lastReport = now;
    QMetaObject::invokeMethod(this, [this, stage, share, request] {
        if (request == m_newest && m_busy)
            Q_EMIT progressed(translated(stage), share);
    });
}

void Worker::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) != busy)
        Q_EMIT busyChanged();
}

} // namespace assay
