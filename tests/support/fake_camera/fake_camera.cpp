#include "fake_camera/fake_camera.h"

#include "fake_camera/device.h"
#include "fake_camera/system_calls.h"

#include <sys/stat.h>

namespace sudokucam::fake_camera {

FakeCamera::FakeCamera(const std::filesystem::path& path, Model model)
    : device_(std::make_shared<Device>(path, std::move(model))) {
    attach(device_);
    plugIn();
}

FakeCamera::~FakeCamera() {
    unplug();
    device_->awaitLastClose();
    detach(device_);
}

void FakeCamera::setFault(Fault fault) {
    device_->setFault(fault);
}

void FakeCamera::unplug() {
    std::error_code alreadyGone;
    std::filesystem::remove(device_->path(), alreadyGone);
    device_->setPlugged(false);
}

void FakeCamera::plugIn() {
    device_->setPlugged(true);
    mkfifo(device_->path().c_str(), S_IRUSR | S_IWUSR);
}

int FakeCamera::descriptors() const {
    return device_->descriptors();
}

bool FakeCamera::isStreaming() const {
    return device_->isStreaming();
}

int FakeCamera::framesServed() const {
    return device_->framesServed();
}

int FakeCamera::framesPerSecond() const {
    return device_->framesPerSecond();
}

std::map<unsigned, int> FakeCamera::controls() const {
    return device_->controls();
}

} // namespace sudokucam::fake_camera
