#include "media/image_frame.h"
#include "scan/scanner.h"
#include "solve/generator.h"
#include "window_fixture.h"

#include <opencv2/core.hpp>

#include <atomic>

#include <QAbstractButton>

namespace sudokucam::window {
namespace {

cv::Mat3b inMirror(const cv::Mat3b& picture) {
    cv::Mat3b flipped;
    cv::flip(picture, flipped, 1);
    return flipped;
}

cv::Mat3b photographUnderFinger(synth::Scene scene) {
    scene.finger = {{4.5F, 14}, {4.5F, 4.5F}, 2.4F};
    return synth::photograph(scene);
}

/// Whether the scanner finds the image mirrored. The image must show a grid.
bool readsMirrored(const QImage& image) {
    return scan::scanPicture(media::toFrame(image), {}).puzzles.at(0).mesh.isMirrored();
}

/// Shows one picture at a time, which the test changes while the camera runs.
class Slides {
public:
    explicit Slides(std::vector<cv::Mat3b> pictures) : pictures_(std::move(pictures)) {}

    [[nodiscard]] fake_camera::Film film() const {
        return [pictures = pictures_, shown = shown_](int) { return pictures[*shown]; };
    }
    void show(int index) { *shown_ = index; }

private:
    std::vector<cv::Mat3b> pictures_;
    std::shared_ptr<std::atomic<int>> shown_ = std::make_shared<std::atomic<int>>(0);
};

std::optional<scan::Puzzle> mainPuzzleOf(const session::Session& session) {
    const auto shown = session.snapshot();
    if (!shown || shown->scanned->result.puzzles.empty()) {
        return std::nullopt;
    }
    return shown->scanned->result.puzzles.front();
}

TEST_F(Window, RemembersHowToRecognise) {
    chooseSetting("Finder", "Cells");
    chooseSetting("Reader", "Network");
    chooseSetting("Rules", "Classic");
    chooseSetting("Rules", "Classic");
    EXPECT_EQ(chosenSetting("Rules"), "Classic");
    setting<QAbstractButton>("Track between frames").click();
    restart();
    EXPECT_EQ(session().recognition(), (scan::Options{scan::Finder::cells, digits::Reader::network,
                                                      puzzle::RulesChoice::classic, false}));
    EXPECT_EQ(chosenSetting("Finder"), "Cells");
    EXPECT_EQ(chosenSetting("Reader"), "Network");
    EXPECT_FALSE(setting<QAbstractButton>("Track between frames").isChecked());

    setting<QAbstractButton>("Reset to Auto").click();
    EXPECT_EQ(session().recognition(), scan::Options{});
    EXPECT_EQ(chosenSetting("Finder"), "Auto");
}

TEST_F(Window, ScansThePictureAgainUnderOtherRules) {
    openPicture(synth::photograph(plainScene()));
    ASSERT_TRUE(becomesSolved());
    chooseSetting("Rules", "Diagonal");
    ASSERT_TRUE(test::eventually([&] { return !mainPuzzleOf(session()).value().solution; }));
    EXPECT_TRUE(
        session().status().advice.endsWith("Some choices are not on Auto under File > Settings > Advanced."));
    chooseSetting("Rules", "Auto");
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, KeepsTheAnswerUnderAFingerOnlyWhileTracking) {
    Slides slides({synth::photograph(plainScene()), photographUnderFinger(plainScene())});
    plugInCamera(0, "Desk", slides.film());
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    slides.show(1);
    ASSERT_TRUE(test::eventually([&] {
        const auto found = mainPuzzleOf(session());
        return found && found->solution && found->cells[puzzle::Cell(7, 4)].covered;
    }));
    setting<QAbstractButton>("Track between frames").click();
    EXPECT_TRUE(test::eventually([&] { return session().status().tone != wording::Tone::success; }));
}

TEST_F(Window, MirrorsAsToldWhileSnapshotsStayReadable) {
    const cv::Mat3b plain = synth::photograph(plainScene());
    press(Qt::Key_S); // only the print is left, to be read back
    for (const bool arrivesMirrored : {false, true}) {
        openPicture(arrivesMirrored ? inMirror(plain) : plain);
        ASSERT_TRUE(becomesSolved());
        EXPECT_EQ(chosenSetting("Mirror"), "Auto");
        for (const auto& [choice, looksMirrored] :
             {std::pair("Auto", false), std::pair("On", !arrivesMirrored),
              std::pair("Off", arrivesMirrored)}) {
            SCOPED_TRACE(choice);
            chooseSetting("Mirror", choice);
            EXPECT_EQ(readsMirrored(screen()), looksMirrored);
            EXPECT_EQ(countChangedPixels(copySnapshot(), toImage(plain)), 0);
        }
    }
}

TEST_F(Window, SettlesOnMirroringOnceAndRemembersItForEachCamera) {
    const cv::Mat3b plain = synth::photograph(plainScene());
    Slides slides({inMirror(plain), plain, cv::Mat3b(8, 8, cv::Vec3b::all(128))});
    plugInCamera(0, "Selfie", slides.film());
    plugInCamera(2, "Desk", Slides(std::vector{plain}).film());
    const auto isFlipped = [&] { return session().snapshot().value().presentation.flipped; };
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    EXPECT_TRUE(isFlipped());
    slides.show(1);
    ASSERT_TRUE(test::eventually([&] {
        const auto found = mainPuzzleOf(session());
        return found && found->solution && !found->mesh.isMirrored();
    }));
    EXPECT_TRUE(isFlipped());

    ASSERT_TRUE(test::eventually([&] { return session().feed().cameras().size() == 2; }));
    press(Qt::CTRL | Qt::Key_2);
    ASSERT_TRUE(becomesSolved());
    EXPECT_FALSE(isFlipped());
    chooseSetting("Mirror", "On");

    restart();
    slides.show(2);
    session().feed().openUsualCamera();
    ASSERT_TRUE(
        test::eventually([&] { return session().feed().cameras().size() == 2 && session().snapshot(); }));
    EXPECT_EQ(chosenSetting("Mirror"), "On");
    press(Qt::CTRL | Qt::Key_1);
    ASSERT_TRUE(framesArrive(1));
    EXPECT_EQ(chosenSetting("Mirror"), "Auto");
    EXPECT_TRUE(isFlipped()) << "It should start as it last settled";
}

TEST_F(Window, MakesAClickedGridTheMainPuzzle) {
    const solve::GeneratedPuzzle other = solve::generatePuzzle(21, puzzle::Layout::classic(), 32);
    synth::Scene large;
    large.clues = scene().puzzle().clues;
    synth::Scene small;
    small.clues = other.clues;
    small.pose.gridSize = 300;
    cv::Mat3b both;
    cv::hconcat(synth::photograph(large), synth::photograph(small), both);
    const auto mainBecomes = [&](const solve::GeneratedPuzzle& wanted) {
        return test::eventually([&] { return mainPuzzleOf(session()).value().solution == wanted.solution; });
    };

    openPicture(both);
    ASSERT_TRUE(statusBecomes("Solved 2 puzzles"));
    ASSERT_TRUE(mainBecomes(scene().puzzle()));
    const QImage before = screen();
    clickPicture({940, 260});
    ASSERT_TRUE(mainBecomes(other));
    EXPECT_GT(countChangedPixels(screen(), before), 100);

    chooseSetting("Mirror", "On");
    clickPicture({940, 260});
    ASSERT_TRUE(mainBecomes(scene().puzzle()));
    press(Qt::Key_N);
    ASSERT_TRUE(mainBecomes(other));

    openPicture(both);
    EXPECT_EQ(mainPuzzleOf(session()).value().solution, scene().puzzle().solution)
        << "The choice was another source's";
}

TEST_F(Window, SaysOverTheVideoWhyThereIsNoAnswer) {
    synth::Scene misprinted = plainScene();
    misprinted.clues[puzzle::Cell(0, 0)] = misprinted.clues[puzzle::Cell(0, 8)] = puzzle::Digit(4);
    Slides slides({photographUnderFinger(plainScene()), synth::photograph(plainScene()),
                   synth::photograph(misprinted)});
    plugInCamera(0, "Desk", slides.film());
    session().feed().openUsualCamera();
    ASSERT_TRUE(statusBecomes("Part of the grid is hidden"));
    EXPECT_EQ(bannerText(), "Part of the grid is hidden. Bring all of it into view.");
    slides.show(1);
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(bannerText(), "");

    slides.show(2);
    session().feed().openUsualCamera();
    ASSERT_TRUE(statusBecomes("Two clues clash"));
    EXPECT_TRUE(bannerText().startsWith("Two clues clash. The digit 4 was read at row"));
}

TEST_F(Window, AsksWhetherAnUnmarkedPageIsASudokuXAndRemembersTheReply) {
    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, puzzle::Layout::diagonal(), 22);
    synth::Scene page = plainScene();
    page.clues = made.clues;
    const auto isAsking = [&] { return window().findChild<QWidget*>("rulesQuestion")->isVisible(); };
    plugInCamera(0, "Cam", [frame = synth::photograph(page)](auto...) { return frame; });
    session().feed().openUsualCamera();
    ASSERT_TRUE(test::eventually(isAsking));
    EXPECT_EQ(scan::countSolved(session().snapshot().value().scanned->result), 0);
    press(Qt::Key_Y);
    ASSERT_TRUE(statusBecomes("Solved as Sudoku X"));
    EXPECT_FALSE(isAsking());

    restart();
    openPicture(synth::photograph(page));
    ASSERT_TRUE(statusBecomes("Solved as Sudoku X"));
    EXPECT_EQ(session().snapshot().value().scanned->result.puzzles.front().solution, made.solution);
    EXPECT_FALSE(isAsking());
}

} // namespace
} // namespace sudokucam::window
