#include "capture/frame_source.h"
#include "capture/multimedia/devices.h"
#include "capture/platform.h"
#include "media/image_frame.h"

#include <QCamera>
#include <QMediaCaptureSession>
#include <QVideoFrame>
#include <QVideoSink>
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
#include <QPermissions>
#endif

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace sudokucam::capture {
namespace {

constexpr std::chrono::milliseconds kLongestWait{100}; // so that the capture thread stays quick to stop
constexpr float kWantedFramesPerSecond = 30;

/// Passes frames and faults from Qt's threads to the capture thread.
class FrameInbox {
public:
    struct State {
        QVideoFrame frame; ///< The newest frame that has not been read.
        std::optional<CameraFault> fault;
        bool isStarted = false; ///< False while the user is being asked for permission.
    };

    void update(const std::function<void(State&)>& edit) {
        const std::lock_guard lock(mutex_);
        edit(state_);
        changed_.notify_one();
    }

    State wait() {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, kLongestWait, [this] { return state_.frame.isValid() || state_.fault; });
        return {std::exchange(state_.frame, {}), state_.fault, state_.isStarted};
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    State state_;
};

/// Qt uses one code for every camera error, so only the message can tell the cause.
CameraFault faultOfMessage(const QString& message) {
    const auto says = [&](const char* words) { return message.contains(words, Qt::CaseInsensitive); };
    if (says("in use") || says("busy")) {
        return CameraFault::busy;
    }
    return says("not granted") || says("denied") || says("permission") ? CameraFault::denied
                                                                       : CameraFault::wouldNotStart;
}

/// The format nearest to the wanted size; ties go to the best frame rate.
QCameraFormat bestFormat(const QCameraDevice& device, QSize wanted) {
    const QList<QCameraFormat> formats = device.videoFormats();
    const auto shortfall = [&](const QCameraFormat& format) {
        const QSize off = format.resolution() - wanted;
        return std::pair(std::abs(off.width()) + std::abs(off.height()),
                         -std::min(format.maxFrameRate(), kWantedFramesPerSecond));
    };
    return formats.isEmpty() ? QCameraFormat() : std::ranges::min(formats, {}, shortfall);
}

/// Call it on the GUI thread. The camera runs for as long as `owner` lives.
void startCamera(QObject& owner, const QCameraDevice& device, QSize size,
                 const std::shared_ptr<FrameInbox>& inbox) {
    const auto fail = [inbox](CameraFault fault) {
        inbox->update([&](FrameInbox::State& latest) { latest.fault = latest.fault.value_or(fault); });
    };
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::PermissionStatus permission = qApp->checkPermission(QCameraPermission());
    if (permission == Qt::PermissionStatus::Undetermined) {
        qApp->requestPermission(
            QCameraPermission(), &owner, [&owner, device, size, inbox, fail](const QPermission& answer) {
                answer.status() == Qt::PermissionStatus::Granted ? startCamera(owner, device, size, inbox)
                                                                 : fail(CameraFault::denied);
            });
        return;
    }
    if (permission == Qt::PermissionStatus::Denied) {
        fail(CameraFault::denied);
        return;
    }
#endif
    auto* session = new QMediaCaptureSession(&owner);
    auto* camera = new QCamera(&owner);
    auto* sink = new QVideoSink(&owner);
    QObject::connect(
        camera, &QCamera::errorOccurred, &owner,
        [fail](QCamera::Error /*error*/, const QString& message) { fail(faultOfMessage(message)); });
    QObject::connect(
        sink, &QVideoSink::videoFrameChanged, sink,
        [inbox](const QVideoFrame& frame) {
            inbox->update([&](FrameInbox::State& latest) { latest.frame = frame; });
        },
        Qt::DirectConnection);
    camera->setCameraDevice(device);
    camera->setCameraFormat(bestFormat(device, size));
    session->setCamera(camera);
    session->setVideoSink(sink);
    camera->start();
    if (camera->error() != QCamera::NoError) {
        fail(faultOfMessage(camera->errorString()));
    }
    inbox->update([](FrameInbox::State& latest) { latest.isStarted = true; });
}

/// Qt's objects live on the GUI thread, where every back end works. The capture thread converts the frames.
class MultimediaStream final : public CameraStream {
public:
    MultimediaStream(const QCameraDevice& device, QSize size, std::chrono::seconds stallTime)
        : id_(QString::fromUtf8(device.id())), stallTime_(stallTime) {
        owner_->moveToThread(QCoreApplication::instance()->thread());
        QMetaObject::invokeMethod(
            owner_,
            [owner = owner_, device, size, inbox = inbox_] { startCamera(*owner, device, size, inbox); },
            Qt::QueuedConnection);
    }
    ~MultimediaStream() override { owner_->deleteLater(); }
    MultimediaStream(const MultimediaStream&) = delete;
    MultimediaStream& operator=(const MultimediaStream&) = delete;

    ReadResult read() override {
        const FrameInbox::State latest = inbox_->wait();
        if (latest.frame.isValid()) {
            silence_ = {};
            return damagedFrames_.record(media::toFrame(latest.frame.toImage(), media::Background::black));
        }
        // Not every back end reports an unplugged camera.
        if (findDevice(id_).isNull()) {
            return {{}, CameraFault::missing};
        }
        silence_ += latest.isStarted ? kLongestWait : std::chrono::milliseconds();
        return {{}, silence_ > stallTime_ ? CameraFault::stalled : latest.fault};
    }

private:
    QString id_;
    std::chrono::seconds stallTime_;
    std::chrono::milliseconds silence_{};
    std::shared_ptr<FrameInbox> inbox_ = std::make_shared<FrameInbox>();
    QObject* owner_ = new QObject;
    DamagedFrameCounter damagedFrames_;
};

} // namespace

OpenedCamera openCamera(const QString& path, QSize size, std::chrono::seconds stallTime) {
    const QCameraDevice device = findDevice(path);
    return {device.isNull() ? nullptr : std::make_unique<MultimediaStream>(device, size, stallTime)};
}

} // namespace sudokucam::capture
