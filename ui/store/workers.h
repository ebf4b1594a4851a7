#pragma once

#include <functional>
#include <future>
#include <memory>
#include <thread>
#include <vector>

namespace sudokucam::store {

/// Lets any thread post a function to the thread that created the Workers. Once the Workers object is
/// destroyed, posted functions are dropped.
class Dispatcher {
public:
    void post(std::function<void()> call) const;

private:
    friend class Workers;
    struct CallQueue;
    Dispatcher();

    std::shared_ptr<CallQueue> queue_;
};

/// Threads for tasks that can hang. Other tasks belong in a JobQueue.
///
/// Nothing can interrupt a thread that is stuck in a driver or on a dead network disk. So the destructor
/// waits one second and then detaches the threads, and a task must own everything that it touches.
class Workers {
public:
    Workers();
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    void start(std::function<void()> task);
    [[nodiscard]] Dispatcher dispatcher() const { return dispatcher_; }

private:
    class Receiver;
    struct Worker {
        std::future<void> done;
        std::thread thread;
    };

    void joinFinished();

    Dispatcher dispatcher_;
    std::unique_ptr<Receiver> receiver_;
    std::vector<Worker> workers_;
};

} // namespace sudokucam::store
