#include "digits/readers.h"
#include "digits/turn.h"
#include "digits/zones.h"
#include "synth/page.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include <numeric>

namespace sudokucam::digits {
namespace {

/// The ink of the centre cell of a page that holds one digit there.
CellInk printedCell(int digit, synth::PageStyle style = {}) {
    puzzle::Board board;
    board[puzzle::Cell(4, 4)] = puzzle::Digit(digit);
    style.article = false;
    const synth::Page page = synth::printPage(board, style, kCellPixels);
    cv::Mat1b green;
    cv::extractChannel(page.pixels, green, 1);
    return clearLines(measureInk(green), {5 * kCellPixels, 5 * kCellPixels});
}

TEST(CellInk, LinesAndTintsAreNotInk) {
    synth::PageStyle style;
    style.thinLine = 0.15;
    style.tint = synth::Tint::centreCells;
    const CellInk ink = printedCell(0, style);
    EXPECT_LT(*std::max_element(ink.begin(), ink.end()), 20);
}

TEST(Glyph, TurnsAsItsCellTurns) {
    const CellInk ink = printedCell(4);
    const Zones zones = zoneDensities(findGlyph(ink).value().patch);
    for (const Turn turn : kAllTurns) {
        const Zones turned = zoneDensities(findGlyph(turn.upright(ink, kCellPixels)).value().patch);
        EXPECT_LT(cv::norm(turned, turn.upright(zones, kZoneSide), cv::NORM_INF), 1e-3);
    }
}

TEST(Readers, EachReadsEveryDigitInSansAndSerif) {
    for (const char* family : {"Liberation Sans", "Liberation Serif"}) {
        synth::PageStyle style;
        style.typeface = synth::Typeface(family, "Bold");
        for (int digit = 1; digit <= kDigitCount; ++digit) {
            const Glyph glyph = findGlyph(printedCell(digit, style)).value();
            for (const Reader reader : {Reader::zones, Reader::network, Reader::shapes}) {
                const Opinion opinion = read(glyph, reader);
                EXPECT_EQ(likeliestDigit(opinion.costs), digit) << family << ' ' << static_cast<int>(reader);
                EXPECT_LT(opinion.strangeness, 1) << family << ' ' << digit;
            }
        }
    }
}

TEST(Readers, ADigitOnItsSideIsStrange) {
    const Glyph lying = findGlyph(Turn{true, false, true}.upright(printedCell(2), kCellPixels)).value();
    EXPECT_GT(read(lying, Reader::zones).strangeness, 1);
}

TEST(Shapes, CountHolesAndTellSixFromNineByTheirMoments) {
    constexpr int kHoles = 5;
    const auto features = [](int digit) {
        return shapeFeatures(findGlyph(printedCell(digit)).value().patch);
    };
    EXPECT_EQ(features(7)[kHoles], 0);
    EXPECT_EQ(features(8)[kHoles], 2);
    EXPECT_LT(features(6)[kThirdMomentAcross + 1] * features(9)[kThirdMomentAcross + 1], 0);
}

TEST(Evidence, ProbabilitiesSumToOneAndFollowTheOdds) {
    DigitCosts costs{9, 9, 0, 9, 9, 9, 9, 2, 9};
    normalise(costs);
    for (const float odds : {-12.F, 0.F, 12.F}) {
        const Evidence evidence(odds, costs);
        float total = 0;
        for (int reading = 0; reading <= kDigitCount; ++reading) {
            total += evidence.probability(reading);
        }
        EXPECT_NEAR(total, 1, 1e-5);
        EXPECT_NEAR(evidence.probability(Evidence::kEmpty), 1 / (1 + std::exp(odds)), 1e-5);
    }
    EXPECT_EQ(Evidence(12, costs).likeliest(), 3);
    EXPECT_NEAR(Evidence(12, costs).margin(), 2, 1e-5);
}

} // namespace
} // namespace sudokucam::digits
