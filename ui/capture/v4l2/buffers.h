#pragma once

#include "capture/v4l2/node.h"
#include "capture/v4l2/pixel_formats.h"

#include <array>
#include <vector>

namespace sudokucam::capture {

/// The mapped buffers that the driver fills with frames. Functions that return an int return 0 or an errno.
class Buffers {
public:
    /// A filled buffer, which the driver leaves alone until it is enqueued again.
    struct Filled {
        unsigned index = 0;
        std::vector<Plane> planes; ///< Their strides are not set.
        bool isFlaggedAsDamaged = false;
    };

    explicit Buffers(const Node& node) : node_(node) {}
    ~Buffers();
    Buffers(const Buffers&) = delete;
    Buffers& operator=(const Buffers&) = delete;

    /// Maps and enqueues the buffers, and starts the stream.
    int start();
    /// Takes the oldest filled buffer. Returns EAGAIN if none is filled.
    int dequeue(Filled& filled);
    void enqueue(unsigned index);

    [[nodiscard]] std::size_t count() const { return mapped_.size(); }

private:
    /// The kernel's description of one buffer, whether or not that has several planes.
    struct Description {
        Description(const Node& node, unsigned index);
        Description(const Description&) = delete;
        Description& operator=(const Description&) = delete;

        /// Valid once the driver has filled in `buffer`.
        std::span<const v4l2_plane> planes();

        v4l2_buffer buffer{};
        std::array<v4l2_plane, VIDEO_MAX_PLANES> planeStorage{};
    };

    const Node& node_;
    std::vector<std::vector<std::span<uchar>>> mapped_; ///< By buffer, then plane.
    bool isStreaming_ = false;
};

} // namespace sudokucam::capture
