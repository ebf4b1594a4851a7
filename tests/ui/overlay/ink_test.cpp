#include "overlay/ink/colours.h"
#include "overlay/ink/typography.h"
#include "overlay/overlay.h"
#include "scan/scanner.h"
#include "solve/generator.h"
#include "synth/scene.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

namespace sudokucam::overlay {
namespace {

TEST(Ink, IsNeverGreyAndStandsOutFromAnyPaperOrFromItsHalo) {
    cv::RNG random(1);
    const auto anyColour = [&] { return QColor(QRgb{random.next()}); };
    for (int trial = 0; trial < 5000; ++trial) {
        const QColor paper = anyColour();
        const QColor page = trial % 2 == 0 ? paper : anyColour();
        const Ink printed = inkFor(paper, page, InkStyle::printed);
        ASSERT_EQ(printed.halo.alpha(), 0);
        ASSERT_GE(contrastRatio(printed.fill, paper), 1.7) << paper.name().toStdString();
        ASSERT_GT(printed.fill.hsvSaturation(), 128);
        const Ink strong = inkFor(paper, page, InkStyle::highContrast);
        ASSERT_EQ(strong.halo.alpha(), 255);
        ASSERT_GE(contrastRatio(strong.fill, strong.halo), 7);
    }
}

TEST(Ink, AShadowDoesNotChangeItsHue) {
    EXPECT_NEAR(inkFor(QColor(80, 80, 80), Qt::white, InkStyle::printed).fill.hue(),
                inkFor(Qt::white, Qt::white, InkStyle::printed).fill.hue(), 20);
}

class Print : public testing::Test {
protected:
    Print() {
        scene.clues = solve::generatePuzzle(1, puzzle::Layout::classic(), 32).clues;
        scene.size = {640, 600};
        scene.pose.centre = {320, 310};
        scene.pose.gridSize = 486;
    }

    [[nodiscard]] Typography typography() const {
        const scan::Result result = scan::scanPicture(synth::photograph(scene), {});
        EXPECT_NE(result.puzzles.at(0).print, nullptr);
        return result.puzzles[0].print ? matchPrint(*result.puzzles[0].print) : Typography();
    }

    /// Scans one more frame, and returns the mask of pixels that the Solution layer changes.
    [[nodiscard]] cv::Mat1b answer() {
        const cv::Mat3b photo = synth::photograph(scene);
        QImage shown = renderScan(photo, scanner.scan(photo, {}), {{Layer::solution}})
                           .convertToFormat(QImage::Format_BGR888);
        cv::Mat1b same;
        cv::inRange(cv::Mat(photo.size(), CV_8UC3, shown.bits(), shown.bytesPerLine()) == photo,
                    cv::Scalar::all(255), cv::Scalar::all(255), same);
        return ~same;
    }

    synth::Scene scene;
    scan::Scanner scanner;
};

TEST_F(Print, IsMatchedInKindAndWeightInTypefacesThatWeLack) {
    for (const auto& [family, isSerif] : {std::pair{"Carlito", false}, {"PT Serif", true}}) {
        for (const bool isBold : {false, true}) {
            scene.style.typeface = synth::Typeface(family, isBold ? "Bold" : "Regular");
            const int typeface = typography().typeface;
            EXPECT_EQ(isSerifTypeface(typeface), isSerif) << family << isBold;
            EXPECT_EQ(isBoldTypeface(typeface), isBold) << family;
        }
    }
}

TEST_F(Print, IsMatchedInSizeSlantAndBlur) {
    for (const double height : {0.45, 0.7}) {
        scene.style.digitHeight = height;
        EXPECT_NEAR(typography().height, height, 0.04);
    }
    scene.style.digitHeight = 0.56;
    const Typography plain = typography();
    EXPECT_EQ(plain.slant, 0);
    scene.style.typeface = synth::Typeface("Carlito", "Italic");
    EXPECT_GT(typography().slant, 0.1);
    scene.optics.blur = 2.5F;
    EXPECT_GT(typography().blur, plain.blur);
}

TEST_F(Print, TheAnswerKeepsOffAFinger) {
    const synth::Projection projection(scene.pose);
    const cv::Rect under(projection.toPicture({4.1F, 7.4F}), projection.toPicture({4.9F, 9}));
    scene.clues = solve::generatePuzzle(1, puzzle::Layout::classic(), 55).clues;
    scene.clues[puzzle::Cell(7, 4)] = scene.clues[puzzle::Cell(8, 4)] = {};
    ASSERT_GT(cv::countNonZero(answer()(under)), 100);
    scene.finger = synth::Finger{{4.5F, 12}, {4.5F, 7.5F}, 0.9F};
    const cv::Mat1b drawn = answer();
    EXPECT_GT(cv::countNonZero(drawn), 3000);
    EXPECT_EQ(cv::countNonZero(drawn(under)), 0);
}

} // namespace
} // namespace sudokucam::overlay
