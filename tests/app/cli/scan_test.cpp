#include "media/image_frame.h"
#include "media/picture_writer.h"
#include "media/video_recorder.h"
#include "notation/text_writer.h"
#include "overlay/overlay.h"
#include "program.h"
#include "synth/demo_scene.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <opencv2/core.hpp>

namespace sudokucam::cli {
namespace {

using testing::HasSubstr;

class Scan : public Program {
protected:
    static constexpr int kVideoFrames = 8;

    void writePicture(const QString& name, const cv::Mat3b& picture) const {
        media::savePicture(overlay::renderScan(picture, {}, {}), path(name));
    }
    void writePuzzle(const QString& name) const { writePicture(name, scene.frame(0)); }
    void writeBlank(const QString& name) const { writePicture(name, blank); }

    /// The puzzle is absent from the second half of the video.
    void writeVideo(const QString& name) const {
        media::VideoRecorder recorder(path(name), 30, blank.size());
        for (int index = 0; index < kVideoFrames; ++index) {
            recorder.add(index < kVideoFrames / 2 ? scene.frame(index) : blank);
        }
        recorder.finish();
    }

    static std::vector<QJsonObject> recordsOf(const Outcome& outcome) {
        std::vector<QJsonObject> records;
        for (const QString& line : QString::fromStdString(outcome.output).split('\n', Qt::SkipEmptyParts)) {
            records.push_back(QJsonDocument::fromJson(line.toUtf8()).object());
            EXPECT_FALSE(records.back().isEmpty()) << line.toStdString();
        }
        return records;
    }

    static QJsonObject mainPuzzleOf(const QJsonObject& record) { return record["puzzles"][0].toObject(); }

    const synth::DemoScene scene;
    const cv::Mat3b blank = cv::Mat3b(720, 1280, cv::Vec3b(200, 200, 200));
    const std::string solution = toString(scene.puzzle().solution);
};

TEST_F(Scan, ListsAndChecksTheCellsThatHoldHandwriting) {
    writePicture("done.png", synth::DemoScene({1280, 720}, synth::DemoScene::Work::finished).frame(0));
    const QJsonObject found = mainPuzzleOf(recordsOf(run({"scan", "--json", "done.png"})).at(0));
    EXPECT_EQ(found["clues"].toString().toStdString(), toString(scene.puzzle().clues));
    QJsonArray written;
    for (const puzzle::Cell cell : puzzle::Layout::classic().cells()) {
        if (scene.puzzle().clues[cell].isBlank()) {
            written << cell.number(puzzle::kClassicSide);
        }
    }
    EXPECT_EQ(found["handwritten"], written);
    EXPECT_EQ(found["check"], "correct");
    EXPECT_EQ(found["mistakes"], QJsonArray());
    EXPECT_EQ(found["notes"].toArray().size(), 81);
    EXPECT_EQ(found["entries"].toString().count('.'), puzzle::countDigits(scene.puzzle().clues));
    EXPECT_THAT(run({"scan", "--size", "any", "done.png"}).output,
                testing::HasSubstr("Finished, and all correct"));
}

TEST_F(Scan, NamesTheMistakeOfTheDemo) {
    const synth::DemoScene demo({1280, 720}, synth::DemoScene::Work::underWay);
    writePicture("slip.png", demo.frame(12 * synth::DemoScene::kFramesPerSecond));
    const QJsonObject found = mainPuzzleOf(recordsOf(run({"scan", "--json", "slip.png"})).at(0));
    EXPECT_EQ(found["check"], "mistakes");
    ASSERT_EQ(found["mistakes"].toArray().size(), 1);
    const int cell = found["mistakes"].toArray()[0].toInt();
    EXPECT_NE(found["entries"].toString().toStdString().at(cell), solution.at(cell));
    EXPECT_THAT(run({"scan", "slip.png"}).output, testing::HasSubstr(" is wrong."));
}

TEST_F(Scan, APictureGivesOneRecordWithEveryField) {
    const QString name = QSysInfo::kernelType() == "winnt" ? "数独 1.jpg" : "数独 \"1\".jpg";
    writePuzzle(name);
    const Outcome outcome = run({"scan", "--json", name});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.messages, "");
    const std::vector<QJsonObject> records = recordsOf(outcome);
    ASSERT_EQ(records.size(), 1U);
    EXPECT_EQ(records[0]["source"], name);
    EXPECT_EQ(records[0]["frame"], 0);
    EXPECT_TRUE(records[0]["ms"].isDouble());

    const QJsonObject found = mainPuzzleOf(records[0]);
    EXPECT_TRUE(found["id"].isDouble());
    EXPECT_EQ(found["status"], "solved");
    EXPECT_EQ(found["rules"], "classic");
    EXPECT_EQ(found["clues"].toString().toStdString(), toString(scene.puzzle().clues));
    EXPECT_EQ(found["solution"].toString().toStdString(), solution);
    const QJsonArray mesh = found["mesh"].toArray();
    ASSERT_EQ(mesh.size(), 100);
    EXPECT_EQ(found["corners"].toArray(), (QJsonArray{mesh[0], mesh[9], mesh[99], mesh[90]}));
    EXPECT_LT(mesh[0][0].toDouble(), mesh[9][0].toDouble());
    EXPECT_LT(mesh[0][1].toDouble(), mesh[90][1].toDouble());
}

TEST_F(Scan, PeopleGetTheCluesBesideTheSolution) {
    writePuzzle("a.jpg");
    writeBlank("blank.png");
    const Outcome outcome = run({"scan", "a.jpg", "blank.png"});
    const auto firstRow = [](const std::string& cells) { return notation::toGridText(cells).substr(26, 25); };
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::StartsWith("a.jpg: solved\n"));
    EXPECT_THAT(outcome.output,
                HasSubstr(firstRow(toString(scene.puzzle().clues)) + "   " + firstRow(solution)));
    EXPECT_THAT(outcome.output, testing::EndsWith("blank.png: no puzzle found\n"));
}

TEST_F(Scan, TheChosenRulesReachTheScanner) {
    writePuzzle("a.jpg");
    const Outcome outcome = run({"scan", "--json", "--rules", "diagonal", "a.jpg"});
    const QJsonObject found = mainPuzzleOf(recordsOf(outcome).at(0));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(found["rules"], "diagonal");
    EXPECT_TRUE(found["solution"].isNull());
}

TEST_F(Scan, ABadFileStopsNoOther) {
    write("b.jpg", "");
    writePuzzle("a.jpg");
    const Outcome outcome = run({"scan", "--json", "b.jpg", "a.jpg"});
    const std::vector<QJsonObject> records = recordsOf(outcome);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.messages, "sudokucam-cli: b.jpg: the file is empty\n");
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(records[0], (QJsonObject{{"source", "b.jpg"}, {"error", "b.jpg: the file is empty"}}));
    EXPECT_EQ(mainPuzzleOf(records[1])["status"], "solved");
}

TEST_F(Scan, AVideoGivesEveryFrameAndTheSameEachTime) {
    writeVideo("v.mp4");
    const Outcome outcome = run({"scan", "--json", "v.mp4", "v.mp4"});
    const std::vector<QJsonObject> records = recordsOf(outcome);
    EXPECT_EQ(outcome.status, 0);
    ASSERT_EQ(std::ssize(records), 2 * kVideoFrames);
    for (int index = 0; index < kVideoFrames; ++index) {
        EXPECT_EQ(records[index]["frame"], index);
        EXPECT_EQ(records[index]["puzzles"], records[index + kVideoFrames]["puzzles"]);
    }
    EXPECT_EQ(mainPuzzleOf(records[3])["solution"].toString().toStdString(), solution);
    EXPECT_EQ(mainPuzzleOf(records[3])["id"], mainPuzzleOf(records[2])["id"]);
    EXPECT_TRUE(mainPuzzleOf(records.back()).isEmpty());
}

TEST_F(Scan, PeopleGetAVideosPuzzleOnce) {
    writeVideo("v.mp4");
    const QString output = QString::fromStdString(run({"scan", "--no-track", "v.mp4"}).output);
    EXPECT_EQ(output.count(": solved\n"), 1);
    EXPECT_THAT(output.toStdString(), testing::EndsWith("v.mp4: solved in 4 of 8 frames\n"));
}

TEST_F(Scan, TheOverlayShowsTheChosenLayersAndChangesNoResult) {
    writePuzzle("a.png");
    const auto puzzlesWith = [&](const QStringList& options) {
        const Outcome outcome = run(QStringList{"scan", "--json", "a.png"} + options);
        EXPECT_EQ(outcome.messages, "");
        return recordsOf(outcome).at(0).value("puzzles");
    };
    const QJsonValue plain = puzzlesWith({"--overlay", "plain.png"});
    EXPECT_EQ(puzzlesWith({"--overlay", "all.png", "--layers", "all"}), plain);
    EXPECT_EQ(puzzlesWith({"--overlay", "ink.png", "--layers", "black-pixels,white-pixels"}), plain);

    EXPECT_GT(cv::norm(firstFrameOf("plain.png"), firstFrameOf("a.png")), 0);
    EXPECT_GT(cv::norm(firstFrameOf("plain.png"), firstFrameOf("all.png")), 0);
    const cv::Mat ink = firstFrameOf("ink.png").reshape(1);
    EXPECT_EQ(cv::countNonZero((ink != 0) & (ink != 255)), 0);
}

TEST_F(Scan, OverlaysOfSeveralFilesGoIntoAFolder) {
    writeBlank("a.png");
    writeBlank("a.jpg");
    writeVideo("v.avi");
    EXPECT_EQ(run({"scan", "--overlay", "out/new", "a.png", "a.jpg", "v.avi"}).messages, "");
    EXPECT_EQ(QDir(path("out/new")).entryList(QDir::Files), (QStringList{"a-2.png", "a.png", "v.mp4"}));
    EXPECT_EQ(std::ssize(recordsOf(run({"scan", "--json", "out/new/v.mp4"}))), kVideoFrames);
}

TEST_F(Scan, APictureOfAVideoShowsASolvedFrame) {
    writeVideo("v.mp4");
    EXPECT_EQ(run({"scan", "--no-track", "--layers=", "--overlay", "v.png", "v.mp4"}).status, 0);
    EXPECT_EQ(run({"scan", "v.png"}).status, 0);
}

TEST_F(Scan, AnOverlayNeverReplacesAnInput) {
    writePuzzle("a.png");
    const Outcome refused = run({"scan", "--overlay", "./a.png", "a.png"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.messages, HasSubstr("its own input"));
    EXPECT_EQ(run({"scan", "--overlay", ".", "a.png"}).status, 0);
    EXPECT_EQ(cv::norm(firstFrameOf("a.png"), scene.frame(0)), 0);
    EXPECT_TRUE(QFile::exists(path("a-2.png")));
}

TEST_F(Scan, AnOverlayThatCannotBeWrittenCostsNoResult) {
    writeVideo("v.mp4");
    const Outcome outcome = run({"scan", "--overlay", "absent/out.mp4", "v.mp4"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.messages, HasSubstr("absent/out.mp4: the video cannot be written"));
    EXPECT_THAT(outcome.output, HasSubstr("of 8 frames"));
}

TEST_F(Scan, AnOverlayReplacesOnlyAnOverlayOrAnEmptyFileUnlessForced) {
    writePuzzle("in.png");
    writeVideo("in.mp4");
    for (const QString suffix : {"png", "jpg", "mp4", "mkv", "avi"}) {
        const bool isVideo = media::namesRecordableVideo("a." + suffix);
        const QString out = "own." + suffix;
        const QStringList command{"scan", "--overlay", out, isVideo ? "in.mp4" : "in.png"};
        isVideo ? writeVideo(out) : writeBlank(out);
        const cv::Mat3b before = firstFrameOf(out);
        const Outcome refused = run(command);
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.messages, HasSubstr("--force"));
        EXPECT_EQ(cv::norm(firstFrameOf(out), before), 0);
        EXPECT_EQ(run(command + QStringList{"--force"}).status, 0);
        EXPECT_EQ(run(command).status, 0) << out.toStdString();
    }
    write("empty.png", "");
    EXPECT_EQ(run({"scan", "--overlay", "empty.png", "in.png"}).status, 0);
    writePuzzle("in.jpg");
    EXPECT_EQ(run({"scan", "--overlay", ".", "in.jpg"}).status, 2) << "in.png is no overlay";
}

TEST_F(Scan, EveryOutputFormFindsEverySizeAndNineIsAFilter) {
    writePicture("six.png", synth::DemoScene({1280, 720}, puzzle::Rules::classic, 6).frame(0));
    writePicture("samurai.png", synth::DemoScene({1920, 1080}, puzzle::Rules::samurai, 21).frame(0));
    EXPECT_EQ(mainPuzzleOf(recordsOf(run({"scan", "--json", "six.png"})).at(0))["size"], 6);
    EXPECT_EQ(mainPuzzleOf(recordsOf(run({"scan", "--json", "samurai.png"})).at(0))["size"], 21);
    EXPECT_EQ(run({"scan", "--size", "9", "six.png", "samurai.png"}).output,
              "six.png: no puzzle found\nsamurai.png: no puzzle found\n");
}

} // namespace
} // namespace sudokucam::cli
