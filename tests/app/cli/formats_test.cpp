// Files as other programs write them.

#include "program.h"
#include "qt/pdf_plugin.h"

#include "overlay/overlay.h"
#include "synth/demo_scene.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QtEndian>
#include <opencv2/core.hpp>

namespace sudokucam::cli {
namespace {

using testing::HasSubstr;

class Formats : public Program {
protected:
    void SetUp() override { ASSERT_TRUE(picture.save(path("clean.png"))); }

    void make(const QString& tool, const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(path("."));
        process.start(tool, QProcess::splitCommand(arguments));
        ASSERT_TRUE(process.waitForFinished(-1) && process.exitCode() == 0)
            << tool.toStdString() << ": " << process.errorString().toStdString()
            << process.readAllStandardError().toStdString();
    }

    void cutOff(const QString& name) const {
        ASSERT_TRUE(QFile::resize(path(name), QFile(path(name)).size() / 2));
    }

    void expectSolved(const QStringList& names) const {
        const Outcome outcome = run(QStringList{"scan", "--json"} + names);
        EXPECT_EQ(outcome.messages, "");
        const QStringList lines = QString::fromStdString(outcome.output).split('\n', Qt::SkipEmptyParts);
        ASSERT_EQ(lines.size(), names.size());
        for (const QString& line : lines) {
            EXPECT_THAT(
                line.left(400).toStdString(),
                HasSubstr(R"("solved", "rules": "classic", "clues": ")" + toString(scene.puzzle().clues)));
        }
    }

    /// The puzzle is on the last page.
    void writePdf(const QString& name, int pages) const {
        QPdfWriter writer(path(name));
        QPainter painter(&writer);
        for (int page = 1; page < pages; ++page) {
            writer.newPage();
        }
        painter.drawImage(QRect(QPoint(), picture.size() * 10), picture);
    }

    const synth::DemoScene scene{{640, 480}};
    const QImage picture = overlay::renderScan(scene.frame(0), {}, {{}});
};

TEST_F(Formats, EveryKindOfPictureGivesTheSamePuzzle) {
    const std::array<std::pair<const char*, const char*>, 11> kinds{
        {{"-colorspace Gray", "grey.jpg"},
         {"-colorspace CMYK", "cmyk.jpg"},
         {"-colorspace CMYK", "cmyk.tif"},
         {"-define png:bit-depth=16", "deep.png"},
         {"-colorspace Gray -depth 16", "deep.tiff"},
         {"-colorspace Gray -negate -alpha copy -channel RGB -evaluate set 0", "ink-alone.png"},
         {"-colorspace Gray -negate -alpha copy -channel RGB -evaluate set 0 -depth 8", "ink-alone.tif"},
         {"", "a.webp"},
         {"", "a.gif"},
         {"", "A.BMP"},
         {"-interlace JPEG", "progressive.jpeg"}}};
    QStringList names;
    for (const auto& [options, name] : kinds) {
        make("convert", QStringLiteral("clean.png %1 %2").arg(options, name));
        names << name;
    }
    expectSolved(names);
}

TEST_F(Formats, WhiteInkOnATransparentGroundIsRead) {
    // The levels make the paper fully transparent, as it is in a drawing.
    make("convert", "clean.png -colorspace Gray -level 20%,65% -negate -alpha copy -channel RGB "
                    "-evaluate set 100% white-ink.png");
    expectSolved({"white-ink.png"});
}

TEST_F(Formats, ATiffAsScannersAndEditorsWriteItLooksLikeItsOriginal) {
    make("convert", "-size 150x70 -seed 1 plasma: -depth 8 colour.png");
    make("convert", "colour.png -colorspace Gray grey.png");
    make("convert", "grey.png ( +clone -flop ) -alpha off -compose CopyOpacity -composite clear.png");
    for (const auto& [original, options] :
         {std::pair("colour.png", "-depth 16 -compress lzw -define tiff:endian=msb"),
          {"colour.png", "-depth 16 -rotate -90 -orient RightTop"},
          {"colour.png", "-define tiff:tile-geometry=64x32"},
          {"grey.png", "-depth 16"},
          {"clear.png", "-depth 8"}}) {
        make("convert", QStringLiteral("%1 %2 made.tif").arg(original, options));
        EXPECT_LE(cv::norm(firstFrameOf("made.tif"), firstFrameOf(original), cv::NORM_INF), 2) << options;
    }
}

TEST_F(Formats, ATiffThatQtWouldMisreadIsRefused) {
    for (const char* order : {"lsb", "msb"}) {
        make("convert",
             QStringLiteral("clean.png -depth 16 -interlace plane -define tiff:endian=%1 a.tif").arg(order));
        EXPECT_THAT(run({"scan", "a.tif"}).messages, HasSubstr("16 bits in planes"));
    }
}

TEST_F(Formats, APdfWithABrokenIndexIsStillRead) {
    if (!test::canReadPdf()) {
        GTEST_SKIP();
    }
    writePdf("one.pdf", 1);
    make("qpdf", "--object-streams=generate one.pdf packed.pdf");
    QFile packed(path("packed.pdf"));
    ASSERT_TRUE(packed.open(QIODevice::ReadOnly));
    write("broken.pdf", packed.readAll().replace("startxref\n", "startxref\n9").toStdString());
    expectSolved({"broken.pdf"});
}

TEST_F(Formats, APdfIsRefusedOnlyIfReadingItNeedsAPassword) {
    if (!test::canReadPdf()) {
        GTEST_SKIP();
    }
    writePdf("one.pdf", 1);
    make("qpdf", "--encrypt reader owner 256 -- one.pdf locked.pdf");
    EXPECT_THAT(run({"scan", "locked.pdf"}).messages, HasSubstr("locked.pdf: the PDF needs a password"));
    write("arguments", "--encrypt\n\nowner\n256\n--\n"); // the reader's password is empty
    make("qpdf", "@arguments one.pdf restricted.pdf");
    expectSolved({"restricted.pdf"});
}

TEST_F(Formats, APdfMayHaveSomethingBeforeItsHeader) {
    if (!test::canReadPdf()) {
        GTEST_SKIP();
    }
    writePdf("book.pdf", 2);
    QFile book(path("book.pdf"));
    ASSERT_TRUE(book.open(QIODevice::ReadOnly));
    write("download.pdf", "\r\n" + book.readAll().toStdString());
    EXPECT_THAT(run({"scan", "download.pdf"}).output, testing::StartsWith("download.pdf, page 2: solved"));
}

TEST_F(Formats, HeicIsReadUnlessItIsCutOff) {
    make("heif-enc", "-p preset=ultrafast -o phone.heic clean.png");
    expectSolved({"phone.heic"});
    cutOff("phone.heic");
    const Outcome outcome = run({"scan", "phone.heic"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.messages, HasSubstr("phone.heic: the picture is damaged or cut off"));
}

TEST_F(Formats, ARecentIphonesHeicIsNotCalledDamaged) {
#ifndef SUDOKUCAM_OLD_LIBHEIF
    GTEST_SKIP() << "This libheif reads such files";
#endif
    make("convert", "-size 64x64 xc:#8888 clear.png");
    make("heif-enc", "-p preset=ultrafast -o made.heic clear.png");
    QFile made(path("made.heic"));
    ASSERT_TRUE(made.open(QIODevice::ReadOnly));
    // As in files from iOS 18, one auxiliary picture belongs to two others.
    QByteArray bytes = made.readAll();
    const qsizetype count = bytes.indexOf("auxl") + 7;
    bytes.insert(count + 1, bytes.mid(count + 1, 2))[count] = 2;
    for (const char* box : {"meta", "iref", "auxl"}) {
        char* size = bytes.data() + bytes.indexOf(box) - 4;
        qToBigEndian<quint32>(qFromBigEndian<quint32>(size) + 2, size);
    }
    write("phone.heic", bytes.toStdString());
    EXPECT_THAT(run({"scan", "phone.heic"}).messages, HasSubstr("install libheif 1.18 or later"));
}

TEST_F(Formats, EveryPageOfAPdfIsScannedAndGetsAnOverlay) {
    if (!test::canReadPdf()) {
        GTEST_SKIP();
    }
    writePdf("one.pdf", 1);
    expectSolved({"one.pdf"});
    writePdf("book.pdf", 3);
    const Outcome outcome = run({"scan", "--overlay", "out/", "book.pdf"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::StartsWith("book.pdf, page 3: solved"));
    EXPECT_EQ(QDir(path("out")).entryList(QDir::Files),
              (QStringList{"book-page2.png", "book-page3.png", "book.png"}));
    cutOff("book.pdf");
    EXPECT_THAT(run({"scan", "book.pdf"}).messages, HasSubstr("book.pdf: the PDF is damaged or cut off"));
}

} // namespace
} // namespace sudokucam::cli
