#pragma once

#include "model/Error.h"
#include "physics/Cancellation.h"
#include "run/SimulationRunner.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>
#include <expected>

namespace impetus {

/// The reason why a task returned no value.
struct JobFailure {
    std::optional<Text> message; ///< Empty if the task was cancelled.
};

/// Runs one cancellable task at a time on a worker thread. The destructor cancels the task without waiting for it, so a
/// task must own its data unless the caller waits in `takeResult`.
template <typename Value>
class Job {
public:
    using Result = std::expected<Value, JobFailure>;
    using Task = std::function<Value(const ProgressCallback&)>;

    explicit Job(QThreadPool* pool = QThreadPool::globalInstance()) : pool_(pool) {}
    ~Job() { cancel(); }

    /// Calls `handler` from the event loop of `context` after each task.
    template <typename Context, typename Handler>
    void connectFinished(Context* context, Handler handler)
    {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, context, handler);
    }

    /// Requires that the previous task has finished. Its result, unless taken, is discarded.
    void start(Task task)
    {
        stopSource_ = {};
        progress_ = std::make_shared<std::atomic<double>>(0);
        watcher_.setFuture(QtConcurrent::run(pool_, runTask, std::move(task), stopSource_.get_token(), progress_));
    }

    void cancel() { stopSource_.request_stop(); }
    /// Whether a task has started and its result has not been taken.
    bool isActive() const { return progress_ != nullptr; }
    bool isFinished() const { return watcher_.future().isFinished(); }
    /// The last value that the task passed to its ProgressCallback.
    double getProgress() const { return progress_ ? progress_->load() : 0; }

    /// Waits for the task.
    Result takeResult()
    {
        progress_.reset();
        return watcher_.future().takeResult();
    }

private:
    using Progress = std::shared_ptr<std::atomic<double>>;

    static Result runTask(const Task& task, const std::stop_token& stopToken, const Progress& progress)
    {
        const ProgressCallback reportProgress = [&](double amount) {
            *progress = amount;
            CancelScope::throwIfCancelled();
        };
        try {
            const CancelScope scope(&stopToken);
            if constexpr (std::is_void_v<Value>) {
                task(reportProgress);
                return {};
            } else {
                return task(reportProgress);
            }
        } catch (const Cancelled&) {
            return std::unexpected(JobFailure());
        } catch (const Error& error) {
            return std::unexpected(JobFailure{error.getMessage()});
        } catch (const std::bad_alloc&) {
            return std::unexpected(JobFailure{Text::tr("There is not enough memory.")});
        }
    }

    QThreadPool* pool_;
    std::stop_source stopSource_;
    Progress progress_;
    QFutureWatcher<Result> watcher_;
};

} // namespace impetus
