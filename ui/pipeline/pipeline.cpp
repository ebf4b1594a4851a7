#include "pipeline/pipeline.h"

#include "capture/playback.h"
#include "media/failure.h"
#include "pipeline/capture_loop.h"
#include "pipeline/scan_exchange.h"
#include "pipeline/scan_loop.h"

#include <opencv2/core/utility.hpp>

namespace sudokucam::pipeline {

Pipeline::Pipeline()
    : exchange_(std::make_shared<ScanExchange>()), capture_(std::make_shared<CaptureLoop>()) {
    cv::setNumThreads(1); // On work this small, OpenCV's threads cost more in waiting than they save.
    scanning_.add([this, exchange = exchange_, dispatcher = workers_.dispatcher()] {
        runScanLoop(*exchange, [&] { dispatcher.post([this] { collectResult(); }); });
        return nullptr;
    });
}

Pipeline::~Pipeline() {
    capture_->stop();
    exchange_->close();
}

void Pipeline::play(std::unique_ptr<capture::FrameSource> source) {
    ++latestChoice_;
    capture_->stop();
    capture_ = std::make_shared<CaptureLoop>();
    capture_->setHeld(held_);
    source_ = SourceTag{static_cast<int>(source_) + 1};
    exchange_->switchTo(source_);

    const capture::SourceState state = source->state();
    startCapture(std::move(source));
    emit sourceReplaced();
    emit stateChanged(state);
}

void Pipeline::startCapture(std::shared_ptr<capture::FrameSource> source) {
    // The thread may outlive us, so only what it posts may use `this`.
    CaptureLoop::Callbacks callbacks;
    callbacks.stateChanged = [this, tag = source_,
                              dispatcher = workers_.dispatcher()](const capture::SourceState& state) {
        dispatcher.post([this, tag, state] {
            if (tag == source_) {
                emit stateChanged(state);
            }
        });
    };
    const bool isStill = source->state().kind == capture::SourceKind::picture;
    callbacks.frameRead = [exchange = exchange_, tag = source_,
                           isStill](const capture::FrameSource::Step& step,
                                    const std::optional<capture::Jump>& jump) {
        exchange->offerFrame({step.frame, tag, isStill, step.playhead, jump});
    };
    const bool canHang = source->canHang();
    auto task = [loop = capture_, source = std::move(source), callbacks] {
        loop->run(*source, callbacks);
        return nullptr;
    };
    canHang ? workers_.start(std::move(task)) : rendering_.add(std::move(task));
}

void Pipeline::playFile(const QString& path, int page) {
    ++filesOpening_;
    workers_.start([this, path, page, choice = ++latestChoice_, dispatcher = workers_.dispatcher()] {
        const auto opened = std::make_shared<std::unique_ptr<capture::FrameSource>>();
        QString refusal;
        try {
            *opened = capture::openFileSource(path, page);
        } catch (const std::exception& error) {
            refusal = media::describeFailure(path, error);
        }
        dispatcher.post([this, path, choice, opened, refusal] {
            --filesOpening_;
            if (choice != latestChoice_) {
                return;
            }
            if (*opened) {
                play(std::move(*opened));
            } else {
                emit fileRefused(refusal, path);
            }
        });
    });
}

void Pipeline::setRotation(Rotation rotation) {
    exchange_->setRotation(rotation);
}

void Pipeline::setRequest(const scan::Request& request) {
    exchange_->setRequest(request);
}

void Pipeline::setHeld(bool held) {
    held_ = held;
    exchange_->setHeld(held);
    capture_->setHeld(held);
}

void Pipeline::jump(const capture::Jump& jump) {
    capture_->jump(jump);
}

void Pipeline::retryNow() {
    capture_->skipWait();
}

bool Pipeline::isScanning() const {
    return exchange_->isBusy();
}

void Pipeline::collectResult() {
    if (const ScannedFramePtr scanned = exchange_->takeResult()) {
        emit frameScanned(scanned);
    }
}

} // namespace sudokucam::pipeline
