#include "media_files.h"
#include "qt/pdf_plugin.h"

#include "media/picture_writer.h"

#include <QDir>
#include <QtEndian>

#include <unistd.h>

namespace sudokucam::media {
namespace {

using testing::HasSubstr;

/// Which quarter is red, as (column, row).
cv::Point redQuarter(const cv::Mat3b& frame) {
    for (const cv::Point quarter : {cv::Point(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        if (frame(frame.rows * (1 + 2 * quarter.y) / 4, frame.cols * (1 + 2 * quarter.x) / 4)[2] > 200) {
            return quarter;
        }
    }
    return {-1, -1};
}

TEST_F(MediaFiles, APictureIsOneFrameWhateverItIsCalled) {
    for (const char* format : {"png", "jpeg", "bmp", "webp", "tiff"}) {
        const QString file = write(encodedPicture(format), "数独 1.MP4");
        EXPECT_FALSE(openMediaFile(file)->framesPerSecond());
        const auto frames = framesOf(file);
        ASSERT_EQ(frames.size(), 1U) << format;
        EXPECT_EQ(frames[0].size(), cv::Size(160, 96));
        EXPECT_EQ(redQuarter(frames[0]), cv::Point(0, 0));
    }
}

/// 26 bytes of EXIF that hold only an orientation.
QByteArray exifSaying(int orientation) {
    return QByteArray::fromHex("4d4d002a00000008 0001 0112 0003 00000001 000" +
                               QByteArray::number(orientation) + "0000 00000000");
}

/// A WebP in the extended layout, whose first chunk announces the EXIF and the size, 160 x 96.
QByteArray webpWith(const QByteArray& exif) {
    const QByteArray plain = encodedPicture("webp");
    QByteArray webp = plain.left(12) + "VP8X" + QByteArray::fromHex("0a000000 08000000 9f0000 5f0000") +
                      plain.mid(plain.indexOf("VP8 ")) + "EXIF" + QByteArray::fromHex("1a000000") + exif;
    qToLittleEndian<quint32>(webp.size() - 8, webp.data() + 4);
    return webp;
}

TEST_F(MediaFiles, APictureIsTurnedAsItsExifSays) {
    const std::array<cv::Point, 8> redQuarters{
        {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const QByteArray exif = exifSaying(orientation);
        QByteArray png = encodedPicture("png");
        png.insert(png.size() - 12, QByteArray::fromHex("0000001a") + "eXIf" + exif + "csum");
        for (const QByteArray& bytes :
             {encodedPicture("jpeg").insert(2, QByteArray::fromHex("ffe1 0022 457869660000") + exif), png,
              webpWith(exif)}) {
            const cv::Mat3b frame = framesOf(write(bytes)).at(0);
            EXPECT_EQ(frame.size(), orientation <= 4 ? cv::Size(160, 96) : cv::Size(96, 160));
            EXPECT_EQ(redQuarter(frame), redQuarters[orientation - 1]) << orientation;
        }
    }
}

TEST_F(MediaFiles, APictureBeyondQtsOwnLimitKeepsItsSize) {
    QImage large(8200, 8200, QImage::Format_RGB32);
    large.fill(Qt::red);
    savePicture(large, path("large.jpg"));
    EXPECT_EQ(framesOf(path("large.jpg")).at(0).size(), cv::Size(8200, 8200));
}

TEST_F(MediaFiles, AHugePictureIsRefusedFromItsHeader) {
    EXPECT_THAT(errorOf(write("P5 20000 20000 255\n")), HasSubstr("the limit is 250 megapixels"));
    EXPECT_THAT(
        errorOf(write(encodedPicture("bmp").replace(18, 8, QByteArray::fromHex("30750000 30750000")))),
        HasSubstr("too large"));
}

TEST_F(MediaFiles, AHugePictureWithinAPdfIsRefused) {
    if (!test::canReadPdf()) {
        GTEST_SKIP();
    }
    const auto errorWith = [&](const QByteArray& entries) {
        return errorOf(
            write("%PDF-1.4\n1 0 obj\n<</Widths[500]/Height 90000>>\nendobj\n3 0 obj\n40000\nendobj\n"
                  "2 0 obj\n<</Subtype/Image/Length 0" +
                  entries + ">>\nstream\n\nendstream\nendobj\n%%EOF\n"));
    };
    EXPECT_THAT(errorWith("/Width 20000/Height 30000"), HasSubstr("20000 x 30000 pixels"));
    EXPECT_THAT(errorWith(" /Height\n30000 /DecodeParms << /K -1 >> /Width 20000 "),
                HasSubstr("20000 x 30000 pixels"));
    EXPECT_THAT(errorWith("/Width 3 0 R/Height 3 0 R"), HasSubstr("40000 x 40000 pixels"));
    // These are within the limit, and so reach the decoder.
    EXPECT_THAT(errorWith("/Width 8000/Height 6000"), HasSubstr("damaged"));
    EXPECT_THAT(errorWith("/Width 20000 0 R/Height 20001 0 R"), HasSubstr("damaged"));
}

TEST_F(MediaFiles, AHugeVideoIsRefusedFromItsHeader) {
    // Only the header is changed, so a decoded frame would be small.
    QByteArray video = encodedVideo("avi");
    constexpr int kSizeOffset = 12;
    video.replace(video.indexOf("strf") + kSizeOffset, 8, QByteArray::fromHex("803e0000 803e0000"));
    EXPECT_THAT(errorOf(write(video)), HasSubstr("16000 x 16000 pixels"));
}

TEST_F(MediaFiles, AHugeStreamIsRefusedFromItsFirstFramesHeader) {
    // 16383 x 16383, which the decoder would only call damaged. Two bits of each side lie in an extension.
    QByteArray video = encodedVideo("ts", "mpg2");
    const QByteArray mark = QByteArray::fromHex("000001b3");
    for (qsizetype header = 0; (header = video.indexOf(mark, header + 1)) >= 0;) {
        const qsizetype extension = video.indexOf(QByteArray::fromHex("000001b5"), header);
        video.replace(header + 4, 3, QByteArray::fromHex("ffffff"));
        video[extension + 5] = static_cast<char>(video[extension + 5] | 0x01);
        video[extension + 6] = static_cast<char>(video[extension + 6] | 0xe0);
    }
    EXPECT_THAT(errorOf(write(video)), HasSubstr("16383 x 16383 pixels"));
}

TEST_F(MediaFiles, TransparencyLiesOnWhite) {
    QImage image(2, 1, QImage::Format_ARGB32);
    image.setPixel(0, 0, qRgba(0, 0, 0, 0));
    image.setPixel(1, 0, qRgba(0, 0, 255, 128));
    EXPECT_EQ(toFrame(image)(0, 0), cv::Vec3b(255, 255, 255));
    EXPECT_EQ(toFrame(image)(0, 1), cv::Vec3b(255, 127, 127));
}

TEST_F(MediaFiles, LightInkAloneLiesOnBlack) {
    QImage image(10, 10, QImage::Format_ARGB32);
    image.fill(qRgba(240, 240, 240, 128));
    image.setPixel(0, 0, qRgba(0, 0, 0, 0));
    EXPECT_EQ(toFrame(image)(0, 0), cv::Vec3b(0, 0, 0));
    EXPECT_EQ(toFrame(image, Background::white)(0, 0), cv::Vec3b(255, 255, 255));
    // With a little dark ink, the rest is shading.
    image.setPixel(1, 0, qRgb(60, 60, 60));
    EXPECT_EQ(toFrame(image)(0, 0), cv::Vec3b(255, 255, 255));
}

TEST_F(MediaFiles, AnErrorNamesTheFileAndTheCause) {
    EXPECT_EQ(errorOf(write("", "b.jpg")), path("b.jpg").toStdString() + ": the file is empty");
    EXPECT_THAT(errorOf(path("absent.jpg")), HasSubstr("no such file"));
    EXPECT_THAT(errorOf(path(QString::fromUtf8("caf\xE9.jpg"))), HasSubstr("not in UTF-8"));
    EXPECT_THAT(errorOf(write(QByteArray::fromHex("49492b00 08000000 00001000 00000000"))),
                HasSubstr("cut off"));
    EXPECT_THAT(errorOf(path(".")), HasSubstr("folder"));
    EXPECT_THAT(errorOf(write(QByteArray("some words\n").repeated(500), "a.txt")),
                HasSubstr("not a picture"));
    EXPECT_THAT(errorOf(write("#EXTM3U\n#EXTINF:1,\nmade.ts\n", "a.m3u8")), HasSubstr("not a picture"));
    EXPECT_THAT(errorOf(write("%PDF-1.4\n")), HasSubstr("PDF"));
}

TEST_F(MediaFiles, AForbiddenFileSaysSo) {
    const QString file = write(encodedPicture("png"));
    QFile::setPermissions(file, {});
    // Root may read anything, so a child process gives that up.
    const auto readAsOrdinaryUser = [&] {
        constexpr uid_t kNobody = 65534;
        if (geteuid() != 0 || setuid(kNobody) == 0) {
            std::fputs(errorOf(file).c_str(), stderr);
        }
        _exit(0);
    };
    EXPECT_EXIT(readAsOrdinaryUser(), testing::ExitedWithCode(0), "no permission");
}

TEST_F(MediaFiles, APictureThatIsCutOffIsRefusedWhereItsDecoderObjects) {
    for (const char* format : {"png", "webp", "tiff"}) {
        const QByteArray whole = encodedPicture(format);
        EXPECT_THAT(errorOf(write(whole.left(whole.size() * 2 / 3))), HasSubstr("cut off")) << format;
    }
    const QByteArray jpeg = encodedPicture("jpeg");
    EXPECT_EQ(redQuarter(framesOf(write(jpeg.left(jpeg.size() * 2 / 3))).at(0)), cv::Point(0, 0));
}

TEST_F(MediaFiles, AWholeJpegMayEndOddly) {
    EXPECT_EQ(errorOf(write(encodedPicture("jpeg").chopped(2))), "no error");
    EXPECT_EQ(errorOf(write(encodedPicture("jpeg") + "a phone's own trailer")), "no error");
}

TEST_F(MediaFiles, AVideoGivesEveryFrameInPixelsOfItsOwn) {
    for (const char* extension : {"mp4", "mov", "mkv", "avi", "ts"}) {
        const QString file = write(encodedVideo(extension), "file:clip 1.jpg");
        EXPECT_EQ(openMediaFile(file)->framesPerSecond(), 25) << extension;
        const auto frames = framesOf(file);
        ASSERT_EQ(frames.size(), std::size_t{kVideoFrames}) << extension;
        EXPECT_NE(frames[0].data, frames[1].data);
        EXPECT_EQ(redQuarter(frames.back()), cv::Point(0, 0));
    }
}

TEST_F(MediaFiles, APathMayLeadUpFromALinkedFolder) {
    ASSERT_TRUE(QDir().mkpath(path("films/old")));
    ASSERT_TRUE(QFile::link(path("films/old"), path("link")));
    EXPECT_EQ(framesOf(write(encodedVideo("avi"), "link/../film.avi")).size(), kVideoFrames);
}

TEST_F(MediaFiles, APortraitVideoStandsUpright) {
    // The track header's display matrix, as a phone writes it for a quarter turn clockwise.
    QByteArray video = encodedVideo("mp4");
    constexpr int kMatrixOffset = 44;
    const QByteArray matrix = QByteArray::fromHex("00000000 00010000 00000000 ffff0000 00000000");
    video.replace(video.lastIndexOf("tkhd") + kMatrixOffset, matrix.size(), matrix);
    const cv::Mat3b frame = framesOf(write(video)).at(0);
    EXPECT_EQ(frame.size(), cv::Size(96, 160));
    EXPECT_EQ(redQuarter(frame), cv::Point(1, 0));
}

TEST_F(MediaFiles, AVideoThatIsCutOffSaysSoWhereItsDemuxerDoes) {
    for (const auto& [extension, codec] : {std::pair("mp4", "mp4v"),
                                           {"mkv", "mp4v"},
                                           {"avi", "mp4v"},

                                           {"mpg", "mpg1"},
                                           {"vob", "mpg2"},
                                           {"flv", "FLV1"}}) {
        const QByteArray whole = encodedVideo(extension, codec);
        EXPECT_EQ(errorOf(write(whole)), "no error") << extension;
        EXPECT_EQ(errorOf(write(whole + QByteArray(100, 0))), "no error") << extension;
        EXPECT_THAT(errorOf(write(whole.left(whole.size() * 2 / 3 + 50))), HasSubstr("cut off")) << extension;
    }
}

TEST_F(MediaFiles, AnyOtherGivesTheFramesThatItHas) {
    for (const auto& [extension, codec] :
         {std::pair("ts", "mp4v"), {"m2ts", "mpg2"}, {"wmv", "WMV2"}, {"ogv", "VP80"}}) {
        const QByteArray whole = encodedVideo(extension, codec);
        EXPECT_EQ(framesOf(write(whole)).size(), kVideoFrames) << extension;
        EXPECT_LT(framesOf(write(whole.left(whole.size() * 2 / 3 + 50))).size(), kVideoFrames) << extension;
    }
}

TEST_F(MediaFiles, AVideoPlaysOnPastADamagedFrame) {
    QByteArray video = encodedVideo("avi", "MJPG");
    const qsizetype frame = video.indexOf("\xFF\xD8\xFF", video.size() / 2);
    ASSERT_GE(frame, 0);
    const qsizetype length = video.indexOf("\xFF\xD9", frame) - frame;
    video.replace(frame, length, QByteArray(length, 0));
    EXPECT_EQ(framesOf(write(video)).size(), kVideoFrames - 1);
}

TEST_F(MediaFiles, ASavedPictureReadsBackTheSame) {
    savePicture(markedPicture(), path("saved.PNG"));
    EXPECT_EQ(cv::norm(framesOf(path("saved.PNG")).at(0), toFrame(markedPicture())), 0);
}

TEST_F(MediaFiles, AFailedSaveLeavesTheOldFileAndNoOther) {
    const QString old = write("old", "old.png");
    EXPECT_THAT(fileErrorOf([&] { savePicture(QImage(), old); }), HasSubstr("cannot be encoded"));
    EXPECT_THAT(fileErrorOf([&] { savePicture(markedPicture(), path("a.doc")); }), HasSubstr(".png or .jpg"));
    EXPECT_THAT(fileErrorOf([&] { savePicture(markedPicture(), path("no/a.png")); }), HasSubstr("folder"));
    EXPECT_EQ(QFile(old).size(), 3);
    EXPECT_EQ(QDir(path(".")).entryList(QDir::Files | QDir::Hidden), QStringList{"old.png"});
}

} // namespace
} // namespace sudokucam::media
