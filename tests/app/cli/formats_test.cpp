// Files as other programs write them.

#include "program.h"

#include "overlay/overlay.h"
#include "synth/demo_scene.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>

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

    /// The puzzle is on the last.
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
    const std::array<std::pair<const char*, const char*>, 10> kinds{
        {{"-colorspace Gray", "grey.jpg"},
         {"-colorspace CMYK", "cmyk.jpg"},
         {"-colorspace CMYK", "cmyk.tif"},
         {"-define png:bit-depth=16", "deep.png"},
         {"-colorspace Gray -depth 16", "deep.tiff"},
         {"-colorspace Gray -negate -alpha copy -channel RGB -evaluate set 0", "ink-alone.png"},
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

TEST_F(Formats, HeicIsReadUnlessItIsCutOff) {
    make("heif-enc", "-p preset=ultrafast -o phone.heic clean.png");
    expectSolved({"phone.heic"});
    cutOff("phone.heic");
    const Outcome outcome = run({"scan", "phone.heic"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.messages, HasSubstr("phone.heic: the picture is damaged or cut off"));
}

TEST_F(Formats, EveryPageOfAPdfIsScannedAndGetsAnOverlay) {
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
