#include "desktop/arguments.h"

#include <QDir>
#include <gtest/gtest.h>

namespace sudokucam::desktop {
namespace {

Arguments parseLine(const QString& line) {
    return parseArguments(("sudokucam " + line).split(' ', Qt::SkipEmptyParts));
}

TEST(Arguments, ChooseTheSource) {
    const Arguments none = parseLine("");
    EXPECT_FALSE(none.file || none.cameraPath || none.demo || none.snapshotFolder);
    EXPECT_EQ(parseLine("a.jpg").file, "a.jpg");
    EXPECT_EQ(parseLine("-- --demo").file, "--demo");
#ifdef Q_OS_LINUX
    EXPECT_EQ(parseLine("--camera 2").cameraPath, "/dev/video2");
    EXPECT_EQ(parseLine("--camera=/dev/v4l/by-id/usb-cam").cameraPath, "/dev/v4l/by-id/usb-cam");
#else
    EXPECT_EQ(parseLine("--camera 2").cameraPath, "2");
#endif
    EXPECT_EQ(parseLine("--camera rtsp://me:hush@phone/live").address.value().camera().name, "phone");
    EXPECT_TRUE(parseLine("http://me:hush@phone/video").address);
    EXPECT_TRUE(parseLine("--screen").screen);
    EXPECT_TRUE(parseLine("-style fusion --demo").demo);
    EXPECT_EQ(parseLine("a.jpg --snapshot-dir out").snapshotFolder, QDir::current().filePath("out"));
}

TEST(Arguments, RefuseWhatMakesNoSense) {
    for (const char* line : {"a.jpg b.jpg", "a.jpg --demo", "--camera 0 --demo", "--camera 0 --camera 1",
                             "--camera", "--camera -1", "--snapshot-dir=", "--solve", "--screen a.jpg",
                             "--camera ftp://phone", "--camera me:hush@phone:8080/video"}) {
        EXPECT_THROW(parseLine(line), UsageError) << line;
    }
}

} // namespace
} // namespace sudokucam::desktop
