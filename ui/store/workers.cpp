#include "store/workers.h"

#include <QCoreApplication>
#include <QEvent>

#include <deque>
#include <mutex>

namespace sudokucam::store {
namespace {

constexpr std::chrono::seconds kExitTimeout{1};

} // namespace

/// Qt's events only wake the receiver. The calls are queued under our own mutex, which ThreadSanitizer can
/// see.
struct Dispatcher::CallQueue {
    std::mutex mutex;
    QObject* receiver = nullptr;
    std::deque<std::function<void()>> calls;
};

Dispatcher::Dispatcher() : queue_(std::make_shared<CallQueue>()) {}

void Dispatcher::post(std::function<void()> call) const {
    const std::lock_guard lock(queue_->mutex);
    if (queue_->receiver != nullptr) {
        queue_->calls.push_back(std::move(call));
        QCoreApplication::postEvent(queue_->receiver, new QEvent(QEvent::User));
    }
}

class Workers::Receiver : public QObject {
public:
    explicit Receiver(Dispatcher::CallQueue& queue) : queue_(queue) { queue_.receiver = this; }
    ~Receiver() override {
        const std::lock_guard lock(queue_.mutex);
        queue_.receiver = nullptr;
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        std::unique_lock lock(queue_.mutex);
        const std::function<void()> call = std::move(queue_.calls.front());
        queue_.calls.pop_front();
        lock.unlock();
        call();
    }

private:
    Dispatcher::CallQueue& queue_;
};

Workers::Workers() : receiver_(std::make_unique<Receiver>(*dispatcher_.queue_)) {}

Workers::~Workers() {
    receiver_.reset();
    const auto deadline = std::chrono::steady_clock::now() + kExitTimeout;
    for (Worker& worker : workers_) {
        if (worker.done.wait_until(deadline) == std::future_status::ready) {
            worker.thread.join();
        } else {
            worker.thread.detach();
        }
    }
}

void Workers::start(std::function<void()> task) {
    joinFinished();
    std::promise<void> promise;
    Worker& worker = workers_.emplace_back();
    worker.done = promise.get_future();
    worker.thread = std::thread([task = std::move(task), promise = std::move(promise)]() mutable {
        task();
        task = nullptr; // destroying the task's captures can block too
        promise.set_value();
    });
}

void Workers::joinFinished() {
    for (Worker& worker : workers_) {
        if (worker.done.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            worker.thread.join();
        }
    }
    std::erase_if(workers_, [](const Worker& worker) { return !worker.thread.joinable(); });
}

} // namespace sudokucam::store
