#include "media_files.h"

#include "media/failure.h"

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace sudokucam::media {
namespace {

/// The error message if `action` fails when the process may grow by only `megabytes`.
QString failureWithin(int megabytes, const std::function<void()>& action) {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    const rlimit capped{pages * getpagesize() + (static_cast<rlim_t>(megabytes) << 20), before.rlim_max};
    try {
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_AS, &before); });
        setrlimit(RLIMIT_AS, &capped);
        action();
    } catch (const std::exception& error) {
        return describeFailure("it", error);
    }
    return {};
}

TEST_F(MediaFiles, UnderAMemoryCapASoundFileIsNotCalledDamaged) {
#ifdef SUDOKUCAM_SANITIZED
    GTEST_SKIP() << "The sanitizer needs addresses without limit";
#endif
    const cv::Mat3b frame(2160, 3840, cv::Vec3b::all(90));
    cv::VideoWriter(path("4k.mp4").toStdString(), cv::CAP_FFMPEG, cv::VideoWriter::fourcc('m', 'p', '4', 'v'),
                    25, frame.size())
        .write(frame);
    ASSERT_TRUE(markedPicture().scaled(6000, 4000).save(path("large.jpg")));
    for (const char* name : {"4k.mp4", "large.jpg"}) {
        int failures = 0;
        for (const int megabytes : {4, 16, 32, 64, 128}) {
            const QString failure = failureWithin(megabytes, [&] { framesOf(path(name)); });
            EXPECT_TRUE(failure.isEmpty() || failure == "it: memory ran out") << failure.toStdString();
            failures += static_cast<int>(!failure.isEmpty());
        }
        EXPECT_GT(failures, 0) << name;
    }
    EXPECT_EQ(failureWithin(4, [] { cv::Mat3b(20'000, 20'000).release(); }), "it: memory ran out");
}

} // namespace
} // namespace sudokucam::media
