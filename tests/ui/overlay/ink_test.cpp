#include "overlay/ink.h"

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

namespace sudokucam::overlay {
namespace {

TEST(Ink, StandsOutFromAnyPaperOrFromItsHaloAndIsNeverGrey) {
    cv::RNG random(1);
    const auto anyColour = [&] { return QColor(QRgb{random.next()}); };
    for (int trial = 0; trial < 5000; ++trial) {
        const QColor paper = anyColour();
        const Ink ink = inkFor(paper, trial % 2 == 0 ? paper : anyColour());
        const auto under = [&](int from, int to) { return from + (to - from) * ink.halo.alpha() / 255; };
        const QColor ground(under(paper.red(), ink.halo.red()), under(paper.green(), ink.halo.green()),
                            under(paper.blue(), ink.halo.blue()));
        ASSERT_GE(contrastRatio(ink.fill, ground), 3) << paper.name().toStdString();
        ASSERT_GT(ink.fill.hsvSaturation(), 128);
        ASSERT_GT(ink.fill.value(), 128);
    }
}

TEST(Ink, OrdinaryPaperNeedsNoHalo) {
    for (const QColor paper : {QColor(255, 255, 255), QColor(150, 145, 135), QColor(30, 30, 30)}) {
        EXPECT_EQ(inkFor(paper, paper).halo.alpha(), 0);
    }
}

TEST(Ink, AShadowDoesNotChangeItsHue) {
    EXPECT_NEAR(inkFor(QColor(50, 50, 50), Qt::white).fill.hue(), inkFor(Qt::white, Qt::white).fill.hue(),
                20);
}

} // namespace
} // namespace sudokucam::overlay
