#include "wording/source_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

class SourceWording {
    Q_DECLARE_TR_FUNCTIONS(SourceWording)

public:
    static Message wait(const capture::SourceState& state) {
        if (state.fault) {
            return cameraFault(*state.fault, state.camera.title());
        }
        if (state.phase == capture::Phase::failed) {
            return {Tone::error, tr("Playing has stopped"), state.error};
        }
        return {Tone::neutral,
                state.title.isEmpty() ? tr("Looking for a camera…") : tr("Opening %1…").arg(state.title),
                {}};
    }

    static std::optional<Message> remark(const capture::SourceState& state) {
        if (state.insteadOf) {
            return Message{Tone::warning, tr("%1 is not available").arg(state.insteadOf->title()),
                           tr("Using %1 instead.").arg(state.camera.title())};
        }
        if (!state.error.isEmpty()) {
            return Message{Tone::warning, tr("Only part of this video plays"), state.error};
        }
        return std::nullopt;
    }

    static Message refusal(const QString& error) {
        return {Tone::error, tr("That file cannot be opened"), error};
    }

private:
    static Message cameraFault(capture::CameraFault fault, const QString& camera) {
        using capture::CameraFault;
        switch (fault) {
        case CameraFault::noneFound:
            return {Tone::warning, tr("No camera found"), tr("Plug one in and it will start by itself.")};
        case CameraFault::missing:
            return {Tone::warning, tr("%1 is not connected").arg(camera),
                    tr("Plug it in, or choose another from the Camera menu.")};
        case CameraFault::unplugged:
            return {Tone::warning, tr("%1 was unplugged").arg(camera),
                    tr("Plug it in again, or choose another from the Camera menu.")};
        case CameraFault::busy:
            return {Tone::warning, tr("%1 is in use by another program").arg(camera),
                    tr("It will start as soon as that program lets go of it.")};
        case CameraFault::denied:
            return {Tone::error, tr("You do not have permission to use %1").arg(camera),
                    tr("On most systems, add your user to the group “video” and log in again.")};
        case CameraFault::notACamera:
            return {Tone::error, tr("%1 is not a device that gives pictures").arg(camera),
                    tr("The Camera menu lists those that do.")};
        case CameraFault::unsupported:
            return {Tone::error, tr("%1 offers no picture format that can be read").arg(camera),
                    tr("Choose another from the Camera menu.")};
        case CameraFault::stalled:
            return {Tone::warning, tr("%1 is sending no pictures").arg(camera),
                    tr("Still trying. Check its privacy switch, or unplug it and plug it in again.")};
        case CameraFault::garbled:
            break;
        }
        return {Tone::warning, tr("%1 is sending damaged pictures").arg(camera),
                tr("Still trying. Another cable or USB port may help.")};
    }
};

} // namespace

Message describeWait(const capture::SourceState& state) {
    return SourceWording::wait(state);
}

std::optional<Message> remarkOn(const capture::SourceState& state) {
    return SourceWording::remark(state);
}

Message describeRefusal(const QString& error) {
    return SourceWording::refusal(error);
}

} // namespace sudokucam::wording
