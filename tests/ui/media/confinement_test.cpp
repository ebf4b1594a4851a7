// A media file is read, never mapped, and leads to no other file or address.

#include "media_files.h"
#include "qt/pdf_plugin.h"

#include "media/decoders.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTcpServer>
#include <QtEndian>

#include <future>

#include <sys/inotify.h>
#include <unistd.h>

namespace sudokucam::media {
namespace {

/// Notices any process opening a file.
class OpeningWatch {
public:
    explicit OpeningWatch(const QStringList& paths) {
        for (const QString& path : paths) {
            EXPECT_GE(inotify_add_watch(events_, QFile::encodeName(path).constData(), IN_OPEN), 0);
        }
    }
    ~OpeningWatch() { close(events_); }
    OpeningWatch(const OpeningWatch&) = delete;
    OpeningWatch& operator=(const OpeningWatch&) = delete;

    /// Whether the file has been opened since the last call.
    [[nodiscard]] bool hasSeenOpening() const {
        std::array<char, 4096> events{};
        return read(events_, events.data(), events.size()) > 0;
    }

private:
    int events_ = inotify_init1(IN_NONBLOCK);
};

/// Makes the track of a QuickTime file, whose index comes last, say that its frames lie in `target`.
QByteArray referringTo(QByteArray movie, const QByteArray& target) {
    const auto bigEndian = [](auto number) {
        QByteArray bytes(sizeof number, 0);
        qToBigEndian(number, bytes.data());
        return bytes;
    };
    // A Macintosh alias: the target is one level from the movie, and has this absolute path.
    const QByteArray alias = "alis" + QByteArray(134, 0) + QByteArray::fromHex("0001 0001") +
                             QByteArray(16, 0) + QByteArray::fromHex("0002") +
                             bigEndian(static_cast<quint16>(target.size())) + target +
                             QByteArray(target.size() % 2, 0) + QByteArray::fromHex("ffff 0000");
    constexpr int kOwnReferenceBytes = 12;
    const QByteArray reference = bigEndian(static_cast<quint32>(4 + alias.size())) + alias;
    for (const char* box : {"moov", "trak", "mdia", "minf", "dinf", "dref"}) {
        char* size = movie.data() + movie.lastIndexOf(box) - 4;
        qToBigEndian<quint32>(qFromBigEndian<quint32>(size) + reference.size() - kOwnReferenceBytes, size);
    }
    return movie.replace(movie.lastIndexOf("dref") + 12, kOwnReferenceBytes, reference);
}

QByteArray hlsPlaylistOf(const QByteArray& entry) {
    return "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:2,\n" + entry +
           "\n#EXT-X-ENDLIST\n";
}

QByteArray encodedPdf(int pages) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    QPainter painter(&writer);
    for (int page = 1; page < pages; ++page) {
        writer.newPage();
    }
    painter.drawImage(0, 0, markedPicture());
    painter.end();
    return buffer.data();
}

TEST_F(MediaFiles, AFileThatNamesAnotherDoesNotOpenIt) {
    const QByteArray movie = encodedVideo("mov");
    const QString film = write(encodedVideo("ts"), "other.ts");
    const OpeningWatch watch({film, write(movie, "other.mov"), write(encodedPicture("png"), "still1.png")});
    for (const auto& [bytes, name] :
         {std::pair(hlsPlaylistOf("other.ts"), "list.m3u8"),
          {"ffconcat version 1.0\nfile other.ts\n", "list.mp4"},
          {referringTo(movie, "/films/other.mov"), "reference.mov"},
          {"a pattern for a name", "still%d.png"},
          {R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="9" )"
           R"(height="9"><image width="9" height="9" xlink:href=")" +
               QFile::encodeName(path("still1.png")) + R"("/></svg>)",
           "drawing.svg"}}) {
        EXPECT_NE(errorOf(write(bytes, name)), "no error") << name;
        EXPECT_FALSE(watch.hasSeenOpening()) << name;
    }
    framesOf(film);
    EXPECT_TRUE(watch.hasSeenOpening());
}

TEST_F(MediaFiles, AFileThatNamesAnAddressDoesNotCallIt) {
    QTcpServer server;
    ASSERT_TRUE(server.listen(QHostAddress::LocalHost));
    const QByteArray address = "http://127.0.0.1:" + QByteArray::number(server.serverPort()) + "/film.ts";
    for (const auto& [bytes, name] : {std::pair(hlsPlaylistOf(address), "list.m3u8"),
                                      {"ffconcat version 1.0\nfile " + address + "\n", "list.ffconcat"},
                                      {referringTo(encodedVideo("mov"), address), "reference.mov"}}) {
        EXPECT_NE(errorOf(write(bytes, name)), "no error") << name;
        // A connection would be pending by now.
        EXPECT_FALSE(server.waitForNewConnection(0)) << name;
    }
}

TEST_F(MediaFiles, AVideoOrAPdfThatShrinksWhileOpenGivesAnError) {
    for (const QByteArray& bytes :
         {encodedVideo("avi", "MJPG"), encodedVideo("mp4"), encodedVideo("mkv"), encodedVideo("ts"),
          test::canReadPdf() ? encodedPdf(3) : encodedVideo("mov")}) {
        const QString file = write(bytes);
        const auto media = openMediaFile(file);
        ASSERT_TRUE(media->nextFrame());
        ASSERT_TRUE(QFile::resize(file, 0));
        const auto readOn = [&] {
            while (media->nextFrame()) {
            }
        };
        EXPECT_THAT(fileErrorOf(readOn), testing::HasSubstr("cut off while it was open"));
    }
}

TEST_F(MediaFiles, APictureThatShrinksWhileOpenGivesAnError) {
    // The file loses only padding, so that no decoder objects.
    for (const char* format : {"jpeg", "png", "bmp", "webp", "tiff"}) {
        const QByteArray whole = encodedPicture(format);
        InputFile file(write(whole + QByteArray(100, 0)));
        ASSERT_TRUE(QFile::resize(file.path(), whole.size()));
        EXPECT_THAT(fileErrorOf([&] { openPictureFile(file, Signature::present); }),
                    testing::HasSubstr("cut off while it was open"))
            << format;
    }
}

TEST_F(MediaFiles, NoFileIsMapped) {
    const auto encodedTiff = [](QImage::Format format) {
        QBuffer buffer;
        EXPECT_TRUE(markedPicture().scaled(800, 600).convertToFormat(format).save(&buffer, "tiff"));
        return buffer.data();
    };
    for (const QByteArray& bytes :
         {encodedTiff(QImage::Format_RGB32), encodedTiff(QImage::Format_RGBX64), encodedPicture("jpeg"),
          encodedPicture("png"), encodedPicture("webp"),
          test::canReadPdf() ? encodedPdf(1) : encodedVideo("mov"), encodedVideo("mp4")}) {
        const QString file = write(bytes);
        // The file is read over and over while another thread looks.
        auto wasMapped = std::async(std::launch::async, [name = QFile::encodeName(file)] {
            constexpr int kLooks = 40;
            for (int look = 0; look < kLooks; ++look) {
                QFile maps("/proc/self/maps");
                if (!maps.open(QIODevice::ReadOnly) || maps.readAll().contains(name)) {
                    return true;
                }
            }
            return false;
        });
        do {
            framesOf(file);
        } while (wasMapped.wait_for(std::chrono::seconds(0)) != std::future_status::ready);
        EXPECT_FALSE(wasMapped.get()) << bytes.left(12).toHex().constData();
    }
}

} // namespace
} // namespace sudokucam::media
