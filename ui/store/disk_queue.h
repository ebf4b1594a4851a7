#pragma once

#include "store/workers.h"

#include <functional>
#include <memory>

namespace sudokucam::store {

/// Does slow jobs one after another, off the GUI thread. It finishes them all before it is destroyed, so
/// quitting loses nothing that was to be written.
/// A QThreadPool would hide its hand-overs from ThreadSanitizer, and every job would have to be exempt from
/// it.
class DiskQueue {
public:
    /// A job returns what is then to be done on the GUI thread, if anything.
    using FollowUp = std::function<void()>;
    using Job = std::function<FollowUp()>;

    DiskQueue();

    void add(Job job);

private:
    struct Backlog;

    std::shared_ptr<Backlog> backlog_;
    Workers workers_;
};

} // namespace sudokucam::store
