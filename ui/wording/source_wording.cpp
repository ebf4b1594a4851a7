#include "wording/source_wording.h"

#include "capture/network_address.h"

#include <QCoreApplication>
#include <QSysInfo>

namespace sudokucam::wording {
namespace {

class SourceWording {
    Q_DECLARE_TR_FUNCTIONS(SourceWording)

public:
    static Message wait(const capture::SourceState& state) {
        if (state.fault) {
            return capture::NetworkAddress::parse(state.camera.path)
                       ? networkFault(*state.fault, state.title)
                       : cameraFault(*state.fault, state.camera.title());
        }
        if (state.phase == capture::Phase::failed) {
            return {Tone::error, tr("Playing has stopped"), state.error};
        }
        return {Tone::neutral,
                state.title.isEmpty() ? tr("Looking for a camera…") : tr("Opening %1…").arg(state.title),
                {}};
    }

    static std::optional<Message> warning(const capture::SourceState& state) {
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

    static Message screenFault(capture::ScreenFault fault) {
        const QString instead = tr("You can take a screenshot yourself, and paste it here.");
        if (fault == capture::ScreenFault::notBuilt) {
            return {Tone::warning,
                    tr("This build has no D-Bus, which Wayland needs for pictures of the screen"), instead};
        }
        if (fault == capture::ScreenFault::refused) {
            return {Tone::warning, tr("A picture of the screen was not allowed"), instead};
        }
        return {Tone::warning,
                fault == capture::ScreenFault::noPortal
                    ? tr("This desktop has no portal for pictures of the screen")
                    : tr("The desktop gave no picture of the screen"),
                instead};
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
                    QSysInfo::kernelType() == "linux"
                        ? tr("On most systems, add your user to the group “video” and log in again.")
                        : tr("Allow it in the system's settings, under Privacy and Camera.")};
        case CameraFault::wouldNotStart:
            return {Tone::warning, tr("%1 could not be started").arg(camera),
                    tr("Still trying. Another program may be using it, or the system's privacy settings may "
                       "forbid it.")};
        case CameraFault::notACamera:
            return {Tone::error, tr("%1 is not a device that gives pictures").arg(camera),
                    tr("The Camera menu lists those that do.")};
        case CameraFault::unsupported:
            return {Tone::error, tr("%1 offers no picture format that can be read").arg(camera),
                    tr("Choose another from the Camera menu.")};
        case CameraFault::stalled:
            return {Tone::warning, tr("%1 is sending no pictures").arg(camera),
                    tr("Still trying. Check its privacy switch, or unplug it and plug it in again.")};
        case CameraFault::noBandwidth:
            return {Tone::warning, tr("The USB connection has no room for %1").arg(camera),
                    tr("Plug it into another port, without a hub, or close any other camera.")};
        case CameraFault::rawSensor:
            return {Tone::warning, tr("This computer's camera works only through libcamera"),
                    tr("Plug in a USB webcam, or use a phone through Camera > Network Camera.")};
        default:
            return {Tone::warning, tr("%1 is sending damaged pictures").arg(camera),
                    tr("Still trying. Another cable or USB port may help.")};
        }
    }

    static Message networkFault(capture::CameraFault fault, const QString& host) {
        using capture::CameraFault;
        const QString checkApp =
            tr("Still trying. Check that the camera app is running, and on this network.");
        switch (fault) {
        case CameraFault::noSuchHost:
            return {Tone::warning, tr("There is no such host as %1").arg(host),
                    tr("Check the address under Camera > Network Camera.")};
        case CameraFault::refused:
            return {Tone::warning, tr("%1 refused the connection").arg(host), checkApp};
        case CameraFault::wrongPassword:
            return {Tone::error, tr("The password for %1 is wrong or missing").arg(host),
                    tr("Passwords are not remembered. Enter it under Camera > Network Camera.")};
        case CameraFault::unknownLogin:
            return {Tone::error, tr("%1 asks for a kind of login that is not supported").arg(host),
                    tr("It wants Digest with SHA-256. In its settings, choose MD5 or Basic.")};
        case CameraFault::noStream:
            return {Tone::warning, tr("%1 has no stream at that address").arg(host),
                    tr("Still trying. Start the stream, or check the end of the address.")};
        case CameraFault::serverError:
            return {Tone::warning, tr("%1 reports an error of its own").arg(host),
                    tr("Still trying, as it may be starting up.")};
        case CameraFault::untrusted:
            return {Tone::error, tr("No trusted connection to %1 can be made").arg(host),
                    tr("Its certificate may be its own. On a network of your own, use its http address.")};
        case CameraFault::redirected:
            return {Tone::error, tr("%1 points to another address").arg(host),
                    tr("That is not followed. Enter the camera's own address.")};
        case CameraFault::notAVideo:
            return {Tone::error, tr("That address on %1 is not a video").arg(host),
                    tr("Use the address of the stream. It may be on another port, as in :81/stream.")};
        case CameraFault::oversized:
            return {Tone::error, tr("%1 sends frames that are too large").arg(host),
                    tr("The limits are %1 megapixels and %2 MB. Choose a lower resolution in its app.")
                        .arg(capture::kLargestFrameMegapixels)
                        .arg(capture::kLargestFrameMegabytes)};
        case CameraFault::busy:
            return {Tone::warning, tr("%1 is busy").arg(host),
                    tr("Still trying. Close whatever else is watching it.")};
        case CameraFault::dropped:
            return {Tone::warning, tr("The connection to %1 was lost").arg(host), checkApp};
        case CameraFault::stalled:
            return {Tone::warning, tr("%1 is sending no pictures").arg(host), checkApp};
        case CameraFault::garbled:
            return {Tone::warning, tr("%1 is sending damaged pictures").arg(host), checkApp};
        default:
            return {Tone::warning, tr("%1 does not answer").arg(host), checkApp};
        }
    }
};

} // namespace

Message describeWait(const capture::SourceState& state) {
    return SourceWording::wait(state);
}

std::optional<Message> warningAbout(const capture::SourceState& state) {
    return SourceWording::warning(state);
}

Message describeScreenFault(capture::ScreenFault fault) {
    return SourceWording::screenFault(fault);
}

Message describeRefusal(const QString& error) {
    return SourceWording::refusal(error);
}

} // namespace sudokucam::wording
