#include "store/workers.h"

#include <QCoreApplication>
#include <QEvent>

#include <deque>
#include <mutex>

namespace sudokucam::store {
namespace {

constexpr std::chrono::seconds kPatienceAtExit{1};

} // namespace

/// Qt's events only wake the receiver. The calls are queued under our own mutex, which ThreadSanitizer can
/// see.
struct Mailbox::Letters {
    std::mutex mutex;
    QObject* receiver = nullptr;
    std::deque<std::function<void()>> calls;
};

Mailbox::Mailbox() : letters_(std::make_shared<Letters>()) {}

void Mailbox::post(std::function<void()> call) const {
    const std::lock_guard lock(letters_->mutex);
    if (letters_->receiver != nullptr) {
        letters_->calls.push_back(std::move(call));
        QCoreApplication::postEvent(letters_->receiver, new QEvent(QEvent::User));
    }
}

class Workers::Receiver : public QObject {
public:
    explicit Receiver(Mailbox::Letters& letters) : letters_(letters) { letters_.receiver = this; }
    ~Receiver() override {
        const std::lock_guard lock(letters_.mutex);
        letters_.receiver = nullptr;
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        std::unique_lock lock(letters_.mutex);
        const std::function<void()> call = std::move(letters_.calls.front());
        letters_.calls.pop_front();
        lock.unlock();
        call();
    }

private:
    Mailbox::Letters& letters_;
};

Workers::Workers() : receiver_(std::make_unique<Receiver>(*mailbox_.letters_)) {}

Workers::~Workers() {
    receiver_.reset();
    const auto deadline = std::chrono::steady_clock::now() + kPatienceAtExit;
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
