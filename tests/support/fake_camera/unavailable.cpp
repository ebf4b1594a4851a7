// Where there is no V4L2, a test ends as skipped when it asks for a fake camera.

#ifndef __linux__
#include "fake_camera/fake_camera.h"

#include <gtest/gtest.h>

namespace sudokucam::fake_camera {

FakeCamera::FakeCamera(const std::filesystem::path& /*path*/, Model /*model*/) {
    [] { GTEST_SKIP() << "The fake camera needs Linux"; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

FakeCamera::~FakeCamera() = default;
void FakeCamera::setFault(Fault /*fault*/) {}
void FakeCamera::unplug() {}
void FakeCamera::plugIn() {}
int FakeCamera::descriptors() const {
    return {};
}
bool FakeCamera::isStreaming() const {
    return {};
}
int FakeCamera::framesServed() const {
    return {};
}
int FakeCamera::framesPerSecond() const {
    return {};
}
std::map<unsigned, int> FakeCamera::controls() const {
    return {};
}

} // namespace sudokucam::fake_camera
#endif
