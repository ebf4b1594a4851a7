#include "store/job_queue.h"

#include <QFutureWatcher>
#include <QPromise>

#include <atomic>

namespace sudokucam::store {
namespace {

class QueuedJob final : public QRunnable {
public:
    QueuedJob(JobQueue::Job job, QPromise<JobQueue::FollowUp> promise)
        : job_(std::move(job)), promise_(std::move(promise)) {
        isHandedOver_ = true;
    }

    void run() override {
        isHandedOver_.wait(false);
        promise_.start();
        promise_.addResult(std::exchange(job_, nullptr)());
        promise_.finish();
    }

private:
    JobQueue::Job job_;
    QPromise<JobQueue::FollowUp> promise_;
    std::atomic<bool> isHandedOver_ = false; ///< For ThreadSanitizer, which cannot see the pool's own locks.
};

} // namespace

void JobQueue::add(Job job) {
    QPromise<FollowUp> promise;
    auto* watcher = new QFutureWatcher<FollowUp>(&context_);
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [watcher] {
        watcher->deleteLater();
        if (const FollowUp followUp = watcher->result()) {
            followUp();
        }
    });
    watcher->setFuture(promise.future());
    pool_.start(new QueuedJob(std::move(job), std::move(promise)));
}

} // namespace sudokucam::store
