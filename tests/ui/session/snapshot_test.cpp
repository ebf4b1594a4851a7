#include "session/snapshot_writer.h"
#include "store/file_access.h"

#include <QDateTime>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <csignal>
#include <cstring>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace sudokucam::session {
namespace {

QDateTime piTime() {
    return {QDate(2025, 3, 14), QTime(9, 26, 53)};
}

QImage plainPicture(Qt::GlobalColor colour) {
    QImage picture(32, 16, QImage::Format_RGB32);
    picture.fill(colour);
    return picture;
}

QStringList everythingIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

TEST(Snapshots, OfOneSecondNeverOverwriteEachOther) {
    const QTemporaryDir home;
    const QString folder = home.filePath("Pictures/SudokuCam");
    const QString red = saveUnderNewName(plainPicture(Qt::red), folder, piTime());
    const QString blue = saveUnderNewName(plainPicture(Qt::blue), folder, piTime());
    EXPECT_EQ(QImage(red).pixelColor(0, 0), Qt::red);
    EXPECT_EQ(QImage(blue).pixelColor(0, 0), Qt::blue);
    EXPECT_THAT(everythingIn(folder), testing::UnorderedElementsAre("sudoku-2025-03-14-092653.png",
                                                                    "sudoku-2025-03-14-092653-2.png"));
}

#ifdef Q_OS_UNIX
/// While it lives, writing fails part-way through a file, as on a full disk.
class TinyDisk {
public:
    TinyDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit tiny{20, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~TinyDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit limit_{};
};

TEST(Snapshots, LeaveNothingBehindOnAFullDisk) {
    const QTemporaryDir folder;
    std::string complaint;
    try {
        const TinyDisk disk;
        saveUnderNewName(plainPicture(Qt::red), folder.path(), piTime());
    } catch (const store::FileError& error) {
        complaint = error.what();
    }
    EXPECT_THAT(complaint, testing::StartsWith(folder.path().toStdString() + ": "));
    EXPECT_THAT(complaint, testing::HasSubstr(std::strerror(EFBIG)));
    EXPECT_THAT(complaint, testing::Not(testing::HasSubstr(".png")))
        << "The draft's name means nothing to the user";
    EXPECT_THAT(everythingIn(folder.path()), testing::IsEmpty());
}
#endif

TEST(Snapshots, AreAllWrittenEvenIfTheProgramQuitsAtOnce) {
    const QTemporaryDir folder;
    pipeline::ScannedFrame scanned;
    scanned.frame.pixels = cv::Mat3b(480, 640, cv::Vec3b::all(200));
    {
        SnapshotWriter writer(folder.path());
        for (int count = 0; count < 4; ++count) {
            writer.save({std::make_shared<const pipeline::ScannedFrame>(scanned), {}});
        }
    }
    const QStringList names = everythingIn(folder.path());
    ASSERT_EQ(names.size(), 4);
    for (const QString& name : names) {
        EXPECT_EQ(QImage(folder.filePath(name)).size(), QSize(640, 480));
    }
}

} // namespace
} // namespace sudokucam::session
