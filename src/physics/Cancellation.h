#pragma once

#include <tbb/parallel_for.h>

#include <exception>
#include <stop_token>
#include <utility>

namespace impetus {

/// Thrown to cancel a computation. Its partial results are invalid and must be discarded.
struct Cancelled : std::exception {};

/// During the scope's lifetime, a stop request on `token` cancels this thread's computation even inside a step, which
/// can take minutes in a very large system.
class CancelScope {
public:
    explicit CancelScope(const std::stop_token* token) : outerToken_(std::exchange(currentToken, token)) {}
    ~CancelScope() { currentToken = outerToken_; }
    CancelScope(const CancelScope&) = delete;
    CancelScope& operator=(const CancelScope&) = delete;

    static void throwIfCancelled()
    {
        if (currentToken && currentToken->stop_requested())
            throw Cancelled();
    }

    /// Calls task(i) for each i below `count`, in parallel. The worker threads inherit this thread's stop token.
    template <typename Task, typename Partitioner = tbb::auto_partitioner>
    static void runInParallel(std::size_t count, std::size_t grainSize, const Task& task,
                              const Partitioner& partitioner = {})
    {
        if (count <= grainSize) { // entering the scheduler would cost more than a small system's whole step
            for (std::size_t i = 0; i < count; ++i)
                task(i);
            return;
        }
        tbb::parallel_for(
            tbb::blocked_range<std::size_t>(0, count, grainSize),
            [&, token = currentToken](const auto& chunk) {
                const CancelScope scope(token);
                for (std::size_t i = chunk.begin(); i < chunk.end(); ++i)
                    task(i);
            },
            partitioner);
    }

    /// The same for a few equal tasks that recur. Each goes to the same thread every time, whose cache has its data.
    template <typename Task>
    static void runOnFixedThreads(std::size_t count, const Task& task)
    {
        runInParallel(count, 1, task, tbb::static_partitioner());
    }

private:
    static inline thread_local const std::stop_token* currentToken = nullptr;
    const std::stop_token* outerToken_;
};

} // namespace impetus
