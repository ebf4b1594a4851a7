#include "capture/playback.h"
#include "media/video_recorder.h"
#include "media_files.h"

#include <QProcess>

namespace sudokucam::media {
namespace {

constexpr std::array kUnevenTimes{0., 0.04, 2., 2.5, 2.52};

void recordUnevenly(const QString& path) {
    VideoRecorder recorder(path, 2, {160, 96});
    for (const double seconds : kUnevenTimes) {
        recorder.add(toFrame(markedPicture()), seconds);
    }
    recorder.finish();
}

TEST_F(MediaFiles, AVideoIsWrittenAtItsOwnTimes) {
    for (const char* name : {"a.mp4", "a.mov", "a.mkv", "a.avi"}) {
        recordUnevenly(path(name));
        const auto video = openMediaFile(path(name));
        for (const double seconds : kUnevenTimes) {
            ASSERT_TRUE(video->nextFrame()) << name;
            EXPECT_NEAR(video->seconds().value(), seconds, QString(name).endsWith("avi") ? 0.012 : 0.002)
                << name;
        }
        EXPECT_FALSE(video->nextFrame()) << name;
    }
}

TEST_F(MediaFiles, AVideoPlaysAtItsOwnTimes) {
    recordUnevenly(path("a.mkv"));
    const auto source = capture::openFileSource(path("a.mkv"), 0);
    source->step();
    const capture::Clock::time_point third = source->step().next.value();
    EXPECT_NEAR(std::chrono::duration<double>(source->step().next.value() - third).count(), 0.5, 0.002);
}

TEST_F(MediaFiles, AVideoKeepsItsRangeAndMatrix) {
    QImage picture(64, 48, QImage::Format_RGB32);
    picture.fill(qRgb(235, 120, 30));
    ASSERT_TRUE(picture.save(path("plain.png")));
    for (const char* range : {"pc", "tv"}) {
        for (const char* matrix : {"bt709", "smpte170m"}) {
            const QString options =
                QStringLiteral("-v error -y -vf scale=out_range=%1:out_color_matrix=%2 -color_range %1 "
                               "-colorspace %2 -pix_fmt yuv420p -c:v ffv1")
                    .arg(range, matrix);
            ASSERT_EQ(QProcess::execute("ffmpeg", QStringList{"-i", path("plain.png")} + options.split(' ')
                                                      << path("a.mkv")),
                      0);
            const cv::Vec3i pixel = framesOf(path("a.mkv")).at(0)(20, 20);
            EXPECT_LE(cv::norm(pixel - cv::Vec3i(30, 120, 235), cv::NORM_INF), 3) << range << ' ' << matrix;
        }
    }
}

} // namespace

} // namespace sudokucam::media
