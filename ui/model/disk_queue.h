#pragma once

#include "source/workers.h"

#include <functional>
#include <memory>

namespace sudokucam::model {

/// Does slow jobs one after another, off the GUI thread. It finishes them all before it is destroyed, so
/// quitting loses nothing that was to be written.
class DiskQueue {
public:
    /// A job returns what is then to be done on the GUI thread, if anything.
    using Sequel = std::function<void()>;
    using Job = std::function<Sequel()>;

    DiskQueue();

    void add(Job job);

private:
    struct Backlog;

    std::shared_ptr<Backlog> backlog_;
    source::Workers workers_;
};

} // namespace sudokucam::model
