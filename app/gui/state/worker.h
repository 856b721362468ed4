#pragma once

#include "app/common/wording/appfault.h"
#include "core/base/problem.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace rigfit {

/// Runs one job at a time off the UI thread. The latest request wins: an earlier one is told to stop, and its result is
/// dropped. Destroying the worker waits for the job, so declare it after whatever the job uses.
class Worker : public QObject {
public:
    using Cancelled = std::atomic_bool;

    Worker() { m_pool.setMaxThreadCount(1); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() override
    {
        cancel();
        m_pool.waitForDone();
    }

    bool isBusy() const { return m_current != nullptr; }

    void cancel()
    {
        m_pool.clear();
        if (m_current)
            *std::exchange(m_current, nullptr) = true;
    }

    /// `job(cancelled)` runs on the worker's thread; then `done(result)` or `failed(error)` runs on this one.
    template <typename Job, typename Done>
    void start(const Job& job, const Done& done, const std::function<void(const Error&)>& failed)
    {
        cancel();
        m_current = std::make_shared<Cancelled>(false);
        m_pool.start([this, job, done, failed, cancelled = m_current] {
            try {
                auto result = std::make_shared<std::invoke_result_t<Job, const Cancelled&>>(job(*cancelled));
                post(cancelled, [done, result] { done(std::move(*result)); });
            } catch (const Error& error) {
                post(cancelled, [failed, error] { failed(error); });
            } catch (const std::exception& other) { // out of a pool's thread, it would end the program
                post(cancelled, [failed, error = Error(AppFault::Unexpected, {other.what()})] { failed(error); });
            }
        });
    }

private:
    void post(const std::shared_ptr<Cancelled>& cancelled, const std::function<void()>& deliver)
    {
        QMetaObject::invokeMethod(
            this,
            [this, cancelled, deliver] {
                if (!*cancelled) {
                    m_current.reset();
                    deliver();
                }
            },
            Qt::QueuedConnection);
    }

    std::shared_ptr<Cancelled> m_current;
    QThreadPool m_pool;
};

} // namespace rigfit
