#include "mesh/pyramid.h"
#include "scan/scanner.h"
#include "synth/backdrop.h"
#include "trials/trials.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include <functional>

namespace sudokucam::scan {
namespace {

using digits::Reader;
using synth::Scene;
using trials::Grade;
using trials::Trial;
using verdict::Status;

struct Condition {
    const char* name;
    std::function<void(Scene&)> apply;
};

class PictureOf : public testing::TestWithParam<Condition> {};

TEST_P(PictureOf, IsRead) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        Trial trial = trials::plainTrial(seed);
        GetParam().apply(trial.scene);
        EXPECT_EQ(trials::grade(trials::scanTrial(trial), trial.truth), Grade::read) << seed;
    }
}

void darkMode(Scene& scene) {
    scene.style.paper = {30, 30, 34};
    scene.style.digitInk = {225, 225, 225};
    scene.style.lineInk = {120, 120, 130};
}

void gapsForLines(Scene& scene) {
    scene.style.paper = scene.style.lineInk = {250, 250, 250};
    std::fill(scene.style.highlights.begin(), scene.style.highlights.end(), QColor(205, 212, 225));
    scene.style.thinLine = 0.06;
    scene.style.thickLine = scene.style.border = 0.14;
}

void highlightARow(Scene& scene) {
    for (int column = 0; column < puzzle::kClassicSide; ++column) {
        scene.style.highlights[puzzle::Cell(4, column)] = {110, 180, 250};
        scene.style.cellInks[puzzle::Cell(4, column)] = Qt::white;
    }
}

void fillPicture(Scene& scene) {
    scene.size = {400, 400};
    scene.pose = {.centre = {199.5F, 199.5F}, .gridSize = 399, .bow = {}};
}

void smallInALargePhoto(Scene& scene) {
    scene.size = {3000, 2000};
    scene.pose.centre = {2100, 700};
    scene.pose.gridSize = 260;
}

std::vector<Condition> conditions() {
    return {
        {"SteepTilt", [](Scene& s) { s.pose.pitch = 45; }},
        {"SmallGrid",
         [](Scene& s) {
             s.size = {1280, 720}, s.pose.gridSize = 200;
         }},
        {"SmallGridInALargePhoto", smallInALargePhoto},
        {"GridThatFillsThePicture", fillPicture},
        {"BowedPage",
         [](Scene& s) {
             s.pose.bow = {1.3F, 0}, s.pose.pitch = 25;
         }},
        {"FoldedPage", [](Scene& s) { s.pose.fold = 1.2F, s.pose.yaw = 20; }},
        {"CrumpledPage", [](Scene& s) { s.pose.ripple = 0.35F, s.pose.yaw = 20; }},
        {"Blur", [](Scene& s) { s.optics.blur = 2.4F, s.optics.noise = 2; }},
        {"Shadow", [](Scene& s) { s.lighting.shadowDepth = 0.6F, s.lighting.shadowAngle = 0.5F; }},
        {"Glare", [](Scene& s) { s.lighting.glare = 0.55F, s.lighting.glareRadius = 0.15F; }},
        {"FaintPrint", [](Scene& s) { s.lighting.haze = 0.8F, s.optics.noise = 1.5F; }},
        {"RedPrint",
         [](Scene& s) {
             s.style.digitInk = {215, 50, 60};
         }},
        {"ShowThrough", [](Scene& s) { s.style.showThrough = 0.12; }},
        {"TintedBoxes", [](Scene& s) { s.style.tint = synth::Tint::boxes; }},
        {"DarkTintedCells",
         [](Scene& s) {
             s.style.tint = synth::Tint::clueCells, s.style.tintInk = {150, 130, 120};
         }},
        {"ThickBorder", [](Scene& s) { s.style.border = 0.25; }},
        {"NoBorder", [](Scene& s) { s.style.border = 0; }},
        {"GapsForLines", gapsForLines},
        {"WhiteDigitsInHighlightedCells", highlightARow},
        {"CreaseShadow", [](Scene& s) { s.style.crease = 0.4; }},
        {"DoubleBorder", [](Scene& s) { s.style.doubleBorder = true; }},
        {"DarkMode", darkMode},
        {"DarkModeWithDarkerLines",
         [](Scene& s) {
             darkMode(s), s.style.lineInk = Qt::black, s.style.paper = {60, 60, 60};
         }},
        {"TallDigits", [](Scene& s) { s.style.digitHeight = 0.78; }},
        {"OldStyleFigures", [](Scene& s) { s.style.typeface = synth::Typeface("Vollkorn", "Regular"); }},
        {"LightType", [](Scene& s) { s.style.typeface = synth::Typeface("Cantarell", "Light"); }},
    };
}

INSTANTIATE_TEST_SUITE_P(, PictureOf, testing::ValuesIn(conditions()),
                         [](const auto& test) { return test.param.name; });

void PrintTo(const Condition& condition, std::ostream* stream) {
    *stream << condition.name;
}

TEST(Picture, CornersAreThePuzzlesOwnHoweverItIsTurnedOrMirrored) {
    for (int step = 0; step < 16; ++step) {
        Trial trial = trials::plainTrial(step);
        trial.scene.pose = {
            .centre = {320, 240}, .gridSize = 310, .roll = 47.F * step, .mirrored = step % 2 == 1, .bow = {}};
        const Result result = trials::scanTrial(trial);
        ASSERT_EQ(trials::grade(result, trial.truth), Grade::read) << step;
        EXPECT_LT(mesh::cellsApart(synth::Projection(trial.scene.pose).mesh(), result.puzzles[0].mesh), 0.05);
    }
}

TEST(Picture, TheMeshKeepsToItsOwnBorderBesideAnother) {
    Trial trial = trials::plainTrial(1);
    cv::Mat3b picture = synth::photograph(trial.scene);
    const synth::Projection projection(trial.scene.pose);
    cv::line(picture, projection.toPicture({0, 9.27F}), projection.toPicture({5.5F, 9.27F}),
             cv::Scalar::all(10), 4);
    EXPECT_LT(mesh::cellsApart(projection.mesh(), scanPicture(picture, {}).puzzles.at(0).mesh), 0.05);
}

TEST(Picture, EveryFinderAndReaderReadsACleanPage) {
    Trial trial = trials::plainTrial(1);
    trial.scene.style.typeface = synth::Typeface("Liberation Sans", "Bold");
    for (const Finder finder : {Finder::hough, Finder::cells}) {
        for (const Reader reader : {Reader::zones, Reader::network, Reader::shapes}) {
            Request request;
            request.options = {finder, reader};
            EXPECT_EQ(trials::grade(trials::scanTrial(trial, request), trial.truth), Grade::read);
        }
    }
}

TEST(Picture, SudokuXIsSolvedShadedOrDrawnAndOnlySuggestedUnmarked) {
    for (int kind = 0; kind < 6; ++kind) {
        Trial trial = trials::plainTrial(kind, puzzle::Layout::diagonal(), 25);
        trial.scene.style.tint = kind % 3 == 0 ? synth::Tint::diagonals : synth::Tint::none;
        trial.scene.style.drawnDiagonals = kind % 3 == 1;
        const Result result = trials::scanTrial(trial);
        const bool isMarked = kind % 3 != 2;
        ASSERT_EQ(trials::grade(result, trial.truth), isMarked ? Grade::read : Grade::missed) << kind;
        EXPECT_EQ(result.puzzles.at(0).layout,
                  isMarked ? puzzle::Layout::diagonal() : puzzle::Layout::classic());
        EXPECT_EQ(result.puzzles[0].suggestsDiagonals, !isMarked);
    }
}

TEST(Picture, ACluePrintedTooPaleToCountCannotFakeASudokuX) {
    Trial trial = trials::plainTrial(2, puzzle::Layout::diagonal(), 25);
    const auto cell = std::ranges::find_if(puzzle::Layout::classic().cells(), [&](puzzle::Cell place) {
        return trial.truth.clues[place].isBlank();
    });
    trial.scene.clues[*cell] = puzzle::Digit(trial.truth.solution[*cell].value() % 9 + 1);
    trial.scene.style.typeface = synth::Typeface("Liberation Sans", "Bold");
    for (const QColor ink : {QColor(255, 208, 0), QColor(255, 235, 0), QColor(190, 190, 190)}) {
        trial.scene.style.cellInks[*cell] = ink;
        EXPECT_NE(trials::scanTrial(trial).puzzles.at(0).status, Status::solved) << ink.green();
    }
}

TEST(Picture, IsReadThroughTheColouredStripesOfAScreen) {
    Trial trial = trials::plainTrial(5);
    trial.scene.lighting.exposure = 0.6F;
    cv::Mat3b picture = synth::photograph(trial.scene);
    EXPECT_FALSE(mesh::hasColouredStripes(picture));
    picture.forEach([](cv::Vec3b& colour, const int* place) {
        for (int channel = 0; channel < 3; ++channel) {
            const double phase = (place[0] + 2 * place[1]) / 7.0 + channel * 2 * CV_PI / 3;
            colour[channel] = cv::saturate_cast<uchar>(colour[channel] * (1 + 0.6 * std::sin(phase)));
        }
    });
    EXPECT_TRUE(mesh::hasColouredStripes(picture));
    EXPECT_EQ(scanPicture(picture, {}).puzzles.at(0).solution, trial.truth.solution);
}

TEST(Picture, AnAnswerPrintedInTwoWeightsIsComplete) {
    Trial trial = trials::plainTrial(3);
    trial.scene.clues = trial.truth.solution;
    // Without a camera's faults, the picture would be a screenshot of a finished game.
    trial.scene.optics.noise = 4;
    trial.scene.lighting.gradient = {0.2F, 0.1F};
    trial.scene.lighting.exposure = 0.8F;
    for (const int grey : {100, 140, 170, 185}) {
        for (const puzzle::Cell cell : trial.scene.style.cellInks.cells()) {
            trial.scene.style.cellInks[cell] =
                trial.truth.clues[cell].isBlank() ? QColor(grey, grey, grey) : QColor();
        }
        EXPECT_EQ(trials::scanTrial(trial).puzzles.at(0).status, Status::complete) << grey;
    }
}

TEST(Picture, SeveralGridsAreEachSolvedAndYesterdaysAnswerIsNeverTheMainOne) {
    cv::Mat3b picture = synth::paintBackdrop({1280, 720}, 1);
    const std::array pages{trials::plainTrial(1).truth.solution, trials::plainTrial(2).truth.clues,
                           trials::plainTrial(3).truth.clues};
    const std::array<cv::Point3f, 3> places{{{640, 360, 400}, {190, 360, 290}, {1080, 360, 240}}};
    synth::PageStyle style;
    style.article = false;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        synth::placePage(
            picture, synth::printPage(pages[index], style),
            {.centre = {places[index].x, places[index].y}, .gridSize = places[index].z, .bow = {}});
    }
    Request request;
    const Result result = scanPicture(picture, request);
    ASSERT_EQ(result.puzzles.size(), 3U);
    EXPECT_EQ(result.puzzles[0].solution, trials::plainTrial(2).truth.solution);
    EXPECT_EQ(result.puzzles[1].solution, trials::plainTrial(3).truth.solution);
    EXPECT_EQ(result.puzzles[2].status, Status::complete);

    request.mainPuzzle = result.puzzles[1].id;
    EXPECT_EQ(scanPicture(picture, request).puzzles[0].solution, trials::plainTrial(3).truth.solution);
    request.mainPuzzle = result.puzzles[2].id;
    EXPECT_EQ(scanPicture(picture, request).puzzles[0].status, Status::solved);
}

/// A grid that is not a sudoku: every `boxSide`th line is thick, and some cells are black or hold a digit.
cv::Mat3b otherGrid(int side, int boxSide, bool isCrossword) {
    constexpr int kPitch = 36;
    cv::Mat3b picture(720, 720, cv::Vec3b::all(235));
    cv::RNG random(side);
    for (int line = 0; line <= side; ++line) {
        const int at = 60 + line * kPitch;
        cv::line(picture, {at, 60}, {at, 60 + side * kPitch}, cv::Scalar::all(20),
                 line % boxSide == 0 ? 3 : 1);
        cv::line(picture, {60, at}, {60 + side * kPitch, at}, cv::Scalar::all(20),
                 line % boxSide == 0 ? 3 : 1);
    }
    for (int count = 0; count < side * side / 4; ++count) {
        const cv::Point corner =
            cv::Point(60, 60) + cv::Point{random.uniform(0, side), random.uniform(0, side)} * kPitch;
        if (isCrossword) {
            picture(cv::Rect(corner, cv::Size(kPitch, kPitch))) = cv::Vec3b::all(20);
        } else {
            cv::putText(picture, std::to_string(1 + corner.dot({7, 5}) / kPitch % 9),
                        corner + cv::Point(10, 27), cv::FONT_HERSHEY_SIMPLEX, 0.85, cv::Scalar::all(20), 2);
        }
    }
    return picture;
}

TEST(Picture, CrosswordsAndOtherSizesAreNotPuzzles) {
    for (const cv::Mat3b& picture : {otherGrid(9, 9, true), otherGrid(15, 15, true), otherGrid(6, 3, false),
                                     otherGrid(12, 3, false), otherGrid(16, 4, false)}) {
        EXPECT_EQ(scanPicture(picture, {}).puzzles.size(), 0U) << cv::mean(picture);
    }
}

TEST(Picture, SaysWhatStandsInTheWay) {
    const auto obstacleOf = [](const std::function<void(Scene&)>& spoil) {
        Trial trial = trials::plainTrial(2, puzzle::Layout::classic(), 24);
        spoil(trial.scene);
        const Result result = trials::scanTrial(trial);
        return result.puzzles.empty() ? std::nullopt : std::optional(result.puzzles[0].obstacle);
    };
    EXPECT_EQ(obstacleOf([](Scene& s) { s.finger = {{-3, 12}, {4, 4}, 2}; }), Obstacle::partlyHidden);
    EXPECT_EQ(obstacleOf([](Scene& s) { s.pose.centre.x = 100; }), Obstacle::partlyHidden);
    EXPECT_EQ(
        obstacleOf([](Scene& s) { s.pose.gridSize = 135, s.style.digitHeight = 0.38, s.optics.blur = 1.3F; }),
        Obstacle::tooSmall);
    EXPECT_EQ(
        obstacleOf([](Scene& s) { s.style.digitHeight = 0.42, s.optics.blur = 4.5F, s.optics.noise = 2; }),
        Obstacle::blurred);
    EXPECT_EQ(obstacleOf([](Scene& s) {
                  s.lighting.exposure = 0.08F, s.style.digitHeight = 0.42, s.optics.blur = 1.5F,
                  s.optics.noise = 6;
              }),
              Obstacle::tooDark);
    EXPECT_EQ(obstacleOf([](Scene& s) {
                  s.clues[puzzle::Cell(0, 0)] = s.clues[puzzle::Cell(0, 8)] = puzzle::Digit(7);
              }),
              Obstacle::cluesClash);
}

TEST(Picture, TracingShowsTheWorkAndChangesNothing) {
    const Trial trial = trials::plainTrial(4);
    Request request;
    request.tracing = {true, true, true};
    const Result plain = trials::scanTrial(trial);
    const Result traced = trials::scanTrial(trial, request);
    EXPECT_FALSE(plain.finderTrace || plain.puzzles.at(0).trace);
    EXPECT_EQ(plain.puzzles.at(0).mesh.crossings(), traced.puzzles.at(0).mesh.crossings());
    EXPECT_EQ(cluesText(plain.puzzles.at(0)), cluesText(traced.puzzles.at(0)));
    const find::FinderTrace& finder = traced.finderTrace.value();
    const auto inLattice = [](const auto& item) { return item.inLattice; };
    EXPECT_EQ(std::count_if(finder.lines.begin(), finder.lines.end(), inLattice), 20);
    EXPECT_GE(std::count_if(finder.cellComponents.begin(), finder.cellComponents.end(), inLattice), 75);
    EXPECT_EQ(traced.puzzles.at(0).trace.value().glyphs.size(), 30U);
}

TEST(Picture, NoiseAndOddSizesHoldNoPuzzle) {
    for (const cv::Size size :
         {cv::Size(1, 1), cv::Size(1, 5000), cv::Size(5000, 1), cv::Size(7, 9), cv::Size(333, 257)}) {
        cv::Mat3b noise(size);
        cv::RNG(size.area()).fill(noise, cv::RNG::UNIFORM, 0, 256);
        EXPECT_TRUE(scanPicture(noise, {}).puzzles.empty());
        EXPECT_TRUE(Scanner().scan(noise, {}).puzzles.empty());
    }
}

} // namespace
} // namespace sudokucam::scan
