#include "store/disk_queue.h"

#include <deque>
#include <mutex>

namespace sudokucam::store {

struct DiskQueue::Backlog {
    std::mutex mutex;
    std::deque<Job> jobs; ///< The first is under way. A worker runs exactly while there is one.

    void workOff(const Mailbox& mailbox) {
        std::unique_lock lock(mutex);
        while (!jobs.empty()) {
            const Job job = std::move(jobs.front());
            lock.unlock();
            if (FollowUp followUp = job()) {
                mailbox.post(std::move(followUp));
            }
            lock.lock();
            jobs.pop_front();
        }
    }
};

DiskQueue::DiskQueue() : backlog_(std::make_shared<Backlog>()) {}

void DiskQueue::add(Job job) {
    const std::lock_guard lock(backlog_->mutex);
    backlog_->jobs.push_back(std::move(job));
    if (backlog_->jobs.size() == 1) {
        workers_.start(Workers::Task::ends,
                       [backlog = backlog_, mailbox = workers_.mailbox()] { backlog->workOff(mailbox); });
    }
}

} // namespace sudokucam::store
