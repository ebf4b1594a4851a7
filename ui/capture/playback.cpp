#include "capture/playback.h"

#include "media/image_frame.h"
#include "media/media_file.h"
#include "synth/demo_scene.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <functional>
#include <utility>

namespace sudokucam::capture {
namespace {

using media::MediaFile;

SourceState playingState(SourceKind kind, const QString& title) {
    SourceState state;
    state.kind = kind;
    state.phase = Phase::playing;
    state.title = title;
    return state;
}

/// Schedules frames at their intervals. It does not speed up to catch up after a delay.
class Pacer {
public:
    /// When the next frame is due, if the current one is shown for `seconds`.
    Clock::time_point after(double seconds) {
        due_ = std::max(due_ + std::chrono::round<Clock::duration>(std::chrono::duration<double>(seconds)),
                        Clock::now());
        return due_;
    }

private:
    Clock::time_point due_ = Clock::now();
};

class StillSource : public FrameSource {
public:
    StillSource(std::function<cv::Mat3b()> makeFrame, SourceState state)
        : makeFrame_(std::move(makeFrame)), state_(std::move(state)) {}

    Step step() override { return {makeFrame_(), std::nullopt}; }
    [[nodiscard]] SourceState state() const override { return state_; }
    [[nodiscard]] bool canHang() const override { return false; }

private:
    std::function<cv::Mat3b()> makeFrame_;
    SourceState state_;
};

cv::Mat3b firstFrameOf(MediaFile& file, const QString& path) {
    if (auto frame = file.nextFrame()) {
        return *frame;
    }
    throw store::FileError(path, QCoreApplication::translate("Playback", "the video has no frames"));
}

/// Decodes a frame ahead, since only the next frame's time says how long this one stays.
class LoopingVideoSource : public FrameSource {
public:
    LoopingVideoSource(const QString& path, std::unique_ptr<MediaFile> file)
        : path_(path), file_(std::move(file)), ahead_(firstFrameOf(*file_, path)),
          state_(playingState(SourceKind::video, QFileInfo(path).fileName())) {}

    Step step() override {
        try {
            if (const std::optional<Jump> jump = std::exchange(jump_, std::nullopt)) {
                ahead_ = frameAt(*jump);
                pacer_ = {};
            }
            const std::optional<double> seconds = file_->seconds();
            const cv::Mat3b frame = std::exchange(ahead_, nextFrame());
            return {frame, pacer_.after(secondsBetween(seconds, file_->seconds())),
                    seconds && file_->duration() > 0 ? std::optional(Playhead{*seconds, file_->duration()})
                                                     : std::nullopt};
        } catch (const store::FileError& error) {
            state_.phase = Phase::failed;
            state_.error = error.text();
            return {};
        }
    }

    void jump(const Jump& jump) override { jump_ = jump; }
    [[nodiscard]] SourceState state() const override { return state_; }

private:
    /// Falls back to the nominal frame rate if the timestamps do not increase, as when the video loops.
    [[nodiscard]] double secondsBetween(std::optional<double> shown, std::optional<double> next) const {
        constexpr double kLongestGap = 60; // seconds; beyond it, a stream's clock has jumped
        const double gap = shown && next ? *next - *shown : 0;
        return gap > 0 && gap < kLongestGap ? gap
                                            : std::min(1 / file_->framesPerSecond().value(), kLongestGap);
    }

    cv::Mat3b frameAt(const Jump& jump) {
        constexpr double kInstant = 1e-4; // seconds: more than rounding, less than a frame
        file_->seek(jump.seconds + (jump.to == Jump::To::before ? -kInstant : kInstant));
        if (jump.to == Jump::To::after) {
            nextFrame();
        }
        return nextFrame();
    }

    cv::Mat3b nextFrame() {
        try {
            if (auto frame = file_->nextFrame()) {
                return *frame;
            }
        } catch (const store::FileError& error) {
            state_.error = error.text(); // the part before the damage still plays
        }
        file_ = media::openMediaFile(path_);
        return firstFrameOf(*file_, path_);
    }

    QString path_;
    std::unique_ptr<MediaFile> file_;
    cv::Mat3b ahead_;
    std::optional<Jump> jump_;
    Pacer pacer_;
    SourceState state_;
};

class DemoSource : public FrameSource {
public:
    explicit DemoSource(std::optional<puzzle::Layout> like) : like_(std::move(like)) {}

    Step step() override {
        if (!scene_ && like_) {
            scene_.emplace(cv::Size(1920, 1080), like_->rules(), like_->side());
        } else if (!scene_) {
            scene_.emplace(cv::Size(1280, 720), synth::DemoScene::Work::underWay);
        }
        return {scene_->frame(index_++), pacer_.after(1. / synth::DemoScene::kFramesPerSecond)};
    }

    [[nodiscard]] SourceState state() const override {
        return playingState(SourceKind::demo, QCoreApplication::translate("Playback", "Demo"));
    }
    [[nodiscard]] bool canHang() const override { return false; }

private:
    std::optional<puzzle::Layout> like_;
    std::optional<synth::DemoScene> scene_; ///< Slow to make, so left to the capture thread.
    int index_ = 0;
    Pacer pacer_;
};

} // namespace

std::unique_ptr<FrameSource> openFileSource(const QString& path, int page) {
    std::unique_ptr<MediaFile> file = media::openMediaFile(path);
    if (file->framesPerSecond()) {
        return std::make_unique<LoopingVideoSource>(path, std::move(file));
    }
    SourceState state = playingState(SourceKind::picture, QFileInfo(path).fileName());
    if (file->frameCount() > 1) {
        file->skipTo(page);
        state.path = path;
        state.page = page;
        state.pageCount = file->frameCount();
    }
    return std::make_unique<StillSource>([frame = firstFrameOf(*file, path)] { return frame; }, state);
}

std::unique_ptr<FrameSource> makePictureSource(const QImage& picture, const QString& title) {
    return std::make_unique<StillSource>([picture] { return media::toFrame(picture); },
                                         playingState(SourceKind::picture, title));
}

std::unique_ptr<FrameSource> makeDemoSource(const std::optional<puzzle::Layout>& like) {
    return std::make_unique<DemoSource>(like);
}

} // namespace sudokucam::capture
