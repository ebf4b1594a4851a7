#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace sudokucam::store {

/// Does jobs one after another, off the GUI thread. It finishes them all before it is destroyed, so quitting
/// loses nothing that was to be written.
class JobQueue {
public:
    /// A job may return a function to run on the GUI thread. It is dropped if the queue is gone by then.
    using FollowUp = std::function<void()>;
    using Job = std::function<FollowUp()>;

    JobQueue() { pool_.setMaxThreadCount(1); }

    void add(Job job);

private:
    QObject context_;
    QThreadPool pool_;
};

} // namespace sudokucam::store
