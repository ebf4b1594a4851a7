#include "mesh/rectify.h"
#include "scenes/random_scene.h"
#include "synth/demo_scene.h"

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

namespace sudokucam::synth {
namespace {

TEST(RandomScene, KeepsTheGridInViewAndItsProjectionInverts) {
    const std::vector<Typeface> typefaces{Typeface::invented(0)};
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Scene scene = randomScene(seed, {}, typefaces, {});
        const Projection projection(scene.pose);
        for (const cv::Point2f corner :
             {cv::Point2f(0, 0), cv::Point2f(9, 0), cv::Point2f(9, 9), cv::Point2f(0, 9)}) {
            EXPECT_TRUE(mesh::isInView(projection.toPicture(corner), scene.size)) << seed;
            EXPECT_LT(cv::norm(projection.toPage(projection.toPicture(corner)) - corner), 0.01) << seed;
        }
    }
}

TEST(RandomScene, IsTheSamePictureForTheSameSeedOnly) {
    const std::vector<Typeface> typefaces{Typeface::invented(0)};
    const auto picture = [&](std::uint64_t seed) { return photograph(randomScene(seed, {}, typefaces, {})); };
    const cv::Mat3b first = picture(1);
    EXPECT_EQ(cv::norm(first, picture(1)), 0);
    EXPECT_GT(cv::norm(first, picture(2)), 0);
}

TEST(Scene, PrintsTheCrossingsWhereTheProjectionSays) {
    Scene scene;
    scene.pose.roll = 20;
    scene.pose.bow = {0.7F, 0};
    const cv::Mat3b picture = photograph(scene);
    const Projection projection(scene.pose);
    for (const float place : {0.F, 3.F, 6.F}) {
        EXPECT_LT(picture(projection.toPicture({place, place}))[1], 90);
        EXPECT_GT(picture(projection.toPicture({place + 0.5F, place + 0.5F}))[1], 200);
    }
}

TEST(Typefaces, TheUnseenOnesAreNotTrainedOn) {
    const std::vector<Typeface> training = loadTypefaces(FontSet::training);
    const std::vector<Typeface> unseen = loadTypefaces(FontSet::unseen);
    ASSERT_GE(unseen.size(), 8U);
    for (const Typeface& held : unseen) {
        for (const Typeface& trained : training) {
            EXPECT_NE(held.outline(puzzle::Digit(3)), trained.outline(puzzle::Digit(3)))
                << held.name().toStdString();
        }
    }
}

TEST(DemoScene, MovesAndRepeats) {
    const DemoScene demo({320, 240});
    const cv::Mat3b early = demo.frame(3);
    EXPECT_GT(cv::norm(early, demo.frame(30)), 0);
    EXPECT_EQ(cv::norm(early, demo.frame(3)), 0);
}

} // namespace
} // namespace sudokucam::synth
