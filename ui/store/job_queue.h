#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace sudokucam::store {

/// Does jobs one after another, off the GUI thread. It finishes them all before it is destroyed, so quitting
/// loses nothing that was to be written.
class JobQueue {
public:
    /// A job returns what is then to be done on the GUI thread, if anything. Once the queue is gone, that is
    /// dropped.
    using FollowUp = std::function<void()>;
    using Job = std::function<FollowUp()>;

    JobQueue() { pool_.setMaxThreadCount(1); }

    void add(Job job);

private:
    QObject context_;
    QThreadPool pool_;
};

} // namespace sudokucam::store
