#include "capture/v4l2/buffers.h"

#include <sys/mman.h>

#include <algorithm>
#include <cerrno>

namespace sudokucam::capture {

Buffers::Description::Description(const Node& node, unsigned index) {
    buffer.index = index;
    buffer.type = node.bufferType();
    buffer.memory = V4L2_MEMORY_MMAP;
    if (node.isMultiPlanar()) {
        buffer.m.planes = planeStorage.data();
        buffer.length = planeStorage.size();
    }
}

std::span<const v4l2_plane> Buffers::Description::planes() {
    if (V4L2_TYPE_IS_MULTIPLANAR(buffer.type)) {
        return std::span(planeStorage).first(std::clamp<std::size_t>(buffer.length, 1, planeStorage.size()));
    }
    planeStorage[0].bytesused = buffer.bytesused;
    planeStorage[0].length = buffer.length;
    planeStorage[0].m.mem_offset = buffer.m.offset;
    return std::span(planeStorage).first(1);
}

Buffers::~Buffers() {
    if (v4l2_buf_type type = node_.bufferType(); isStreaming_) {
        node_.ask(VIDIOC_STREAMOFF, &type);
    }
    for (const std::vector<std::span<uchar>>& planes : mapped_) {
        for (const std::span<uchar> plane : planes) {
            ::munmap(plane.data(), plane.size());
        }
    }
}

int Buffers::start() {
    constexpr int kWanted = 4; // with 1 the frame rate halves
    v4l2_requestbuffers request{};
    request.count = kWanted;
    request.type = node_.bufferType();
    request.memory = V4L2_MEMORY_MMAP;
    if (const int error = node_.ask(VIDIOC_REQBUFS, &request)) {
        return error;
    }
    for (unsigned index = 0; index < request.count; ++index) {
        Description description(node_, index);
        if (const int error = node_.ask(VIDIOC_QUERYBUF, &description.buffer)) {
            return error;
        }
        mapped_.emplace_back();
        for (const v4l2_plane& plane : description.planes()) {
            void* memory = ::mmap(nullptr, plane.length, PROT_READ | PROT_WRITE, MAP_SHARED,
                                  node_.descriptor(), plane.m.mem_offset);
            if (memory == MAP_FAILED) {
                return errno;
            }
            mapped_.back().emplace_back(static_cast<uchar*>(memory), plane.length);
        }
        enqueue(index);
    }
    v4l2_buf_type type = node_.bufferType();
    const int error = node_.ask(VIDIOC_STREAMON, &type);
    isStreaming_ = error == 0;
    return error;
}

int Buffers::dequeue(Filled& filled) {
    Description description(node_, 0);
    if (const int error = node_.ask(VIDIOC_DQBUF, &description.buffer)) {
        return error;
    }
    filled = {description.buffer.index, {}, (description.buffer.flags & V4L2_BUF_FLAG_ERROR) != 0};
    const std::span<const v4l2_plane> planes = description.planes();
    for (const std::span<uchar> memory : mapped_.at(filled.index)) {
        const v4l2_plane& plane = planes[std::min(filled.planes.size(), planes.size() - 1)];
        const std::span<uchar> used = memory.first(std::min<std::size_t>(plane.bytesused, memory.size()));
        filled.planes.push_back({used.subspan(std::min<std::size_t>(plane.data_offset, used.size()))});
    }
    return 0;
}

void Buffers::enqueue(unsigned index) {
    Description description(node_, index);
    node_.ask(VIDIOC_QBUF, &description.buffer); // an unplugged device fails the next dequeue
}

} // namespace sudokucam::capture
