#include "pipeline/scan_exchange.h"

#include <utility>

namespace sudokucam::pipeline {

void ScanExchange::switchTo(SourceTag source) {
    const std::lock_guard lock(mutex_);
    source_ = source;
    waiting_.reset();
    lastJob_.reset();
}

void ScanExchange::setRequest(const scan::Request& request) {
    const std::lock_guard lock(mutex_);
    const std::uint64_t generation = request_.generation + 1;
    request_ = request;
    request_.generation = generation;
    changed_.notify_one();
}

void ScanExchange::setRotation(Rotation rotation) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(rotation_, rotation) != rotation) {
        ++request_.generation;
        changed_.notify_one();
    }
}

void ScanExchange::setHeld(bool held) {
    const std::lock_guard lock(mutex_);
    held_ = held;
    if (held && waiting_ && !waiting_->isStill && !waiting_->jump) {
        waiting_.reset();
    }
}

ScannedFramePtr ScanExchange::takeResult() {
    const std::lock_guard lock(mutex_);
    ScannedFramePtr scanned = std::exchange(result_, nullptr);
    if (scanned && scanned->frame.source == source_ && scanned->result.generation == request_.generation) {
        return scanned;
    }
    return nullptr;
}

bool ScanExchange::isBusy() {
    const std::lock_guard lock(mutex_);
    return waiting_ || isScanning_ || result_;
}

void ScanExchange::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_one();
}

void ScanExchange::offerFrame(Frame frame) {
    const std::lock_guard lock(mutex_);
    if (frame.source == source_ && (frame.isStill || frame.jump || !held_)) {
        waiting_ = std::move(frame);
        changed_.notify_one();
    }
}

std::optional<ScanExchange::Job> ScanExchange::awaitJob() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] {
        return closed_ || waiting_ || (lastJob_ && lastJob_->request.generation != request_.generation);
    });
    if (closed_) {
        return std::nullopt;
    }
    lastJob_ = Job{waiting_ ? *waiting_ : lastJob_->frame, request_, !waiting_, rotation_};
    waiting_.reset();
    isScanning_ = true;
    return lastJob_;
}

bool ScanExchange::offerResult(ScannedFramePtr scanned) {
    const std::lock_guard lock(mutex_);
    isScanning_ = false;
    return std::exchange(result_, std::move(scanned)) == nullptr;
}

} // namespace sudokucam::pipeline
