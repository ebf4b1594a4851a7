#include "find/finder.h"

#include "mesh/snap.h"
#include "mesh/tracker.h"
#include "synth/backdrop.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::find {
namespace {

using mesh::Mesh;
using mesh::Pyramid;

/// The greatest distance, in cells, from a true crossing to the nearest crossing that was found.
float placementError(const Mesh& truth, const std::vector<mesh::LocatedGrid>& found) {
    if (found.size() != 1) {
        return mesh::kUsualCells;
    }
    double worst = 0;
    for (const cv::Point2f crossing : truth.crossings()) {
        double nearest = 1e9;
        for (const cv::Point2f other : found.front().mesh.crossings()) {
            nearest = std::min(nearest, cv::norm(other - crossing));
        }
        worst = std::max(worst, nearest);
    }
    return static_cast<float>(worst) / truth.cellSize();
}

TEST(GridFinder, BothFindersPlaceEveryCrossingAtAnyRotationTiltAndBend) {
    GridFinder finder;
    for (int step = 0; step < 12; ++step) {
        synth::Scene scene = trials::plainTrial(step).scene;
        scene.pose.gridSize = 300;
        scene.pose.centre = {320, 240};
        scene.pose.roll = 8.F * step;
        scene.pose.yaw = 4.F * step;
        scene.pose.bow = {0.05F * step, 0};
        const Pyramid pyramid(synth::photograph(scene));
        finder.prepare(pyramid, {});
        const Mesh truth = synth::Projection(scene.pose).mesh();
        EXPECT_LT(placementError(truth, finder.findByHough({})), 0.1) << step;
        EXPECT_LT(placementError(truth, finder.findByCells({})), 0.1) << step;
    }
}

TEST(GridFinder, HoughNeedsOnlyTheThickLines) {
    synth::Scene scene = trials::plainTrial(1).scene;
    scene.style.thinLine = 0.004;
    scene.optics.blur = 3;
    scene.optics.noise = 2;
    const Pyramid pyramid(synth::photograph(scene));
    GridFinder finder;
    finder.prepare(pyramid, {});
    EXPECT_LT(placementError(synth::Projection(scene.pose).mesh(), finder.findByHough({})), 0.15);
}

TEST(GridFinder, FindsAGridThatHasOnlyTheLinesBetweenItsBoxes) {
    GridFinder finder;
    for (int step = 0; step < 6; ++step) {
        synth::Scene scene = trials::plainTrial(step).scene;
        scene.style.thinLine = scene.style.border = 0;
        scene.style.article = false;
        scene.pose.gridSize = 300;
        scene.pose.centre = {320, 240};
        scene.pose.roll = 15.F * step;
        const Pyramid pyramid(synth::photograph(scene));
        finder.prepare(pyramid, {});
        EXPECT_LT(placementError(synth::Projection(scene.pose).mesh(), finder.findByHough({})), 0.2) << step;
    }
}

TEST(GridFinder, FindsNothingInARoomAndPassesOverAKnownGrid) {
    GridFinder finder;
    for (int seed = 0; seed < 8; ++seed) {
        const Pyramid room(synth::paintBackdrop({640, 480}, seed));
        finder.prepare(room, {});
        EXPECT_TRUE(finder.findByHough({}).empty());
        EXPECT_TRUE(finder.findByCells({}).empty());
    }
    const synth::Scene scene = trials::plainTrial(2).scene;
    const Pyramid page(synth::photograph(scene));
    finder.prepare(page, {});
    EXPECT_TRUE(finder.findByHough({synth::Projection(scene.pose).mesh()}).empty());
}

TEST(Snap, CorrectsAGuessThatIsOffByACell) {
    const synth::Scene scene = trials::plainTrial(3).scene;
    const Pyramid pyramid(synth::photograph(scene));
    const Mesh truth = synth::Projection(scene.pose).mesh();
    for (const cv::Point slip : {cv::Point(1, 0), cv::Point(0, -1), cv::Point(-1, 1)}) {
        EXPECT_LT(
            mesh::cellsApart(
                truth,
                mesh::snapToGrid(pyramid, truth.shifted(slip), mesh::Polarity::darkOnLight).value().mesh),
            0.05);
    }
}

TEST(Tracker, CatchesUpWithAThirdOfACellAndLosesAGridThatIsGone) {
    synth::Scene scene = trials::plainTrial(4).scene;
    scene.pose.bow = {0.5F, 0.2F};
    const Mesh before = synth::Projection(scene.pose).mesh();
    scene.pose.centre += cv::Point2f(11, -7);
    scene.pose.roll = 1;
    const Mesh after =
        mesh::follow(Pyramid(synth::photograph(scene)), before, mesh::Polarity::darkOnLight).value().mesh;
    EXPECT_LT(mesh::cellsApart(synth::Projection(scene.pose).mesh(), after), 0.03);
    EXPECT_FALSE(
        mesh::follow(Pyramid(synth::paintBackdrop(scene.size, 4)), before, mesh::Polarity::darkOnLight));
}

} // namespace
} // namespace sudokucam::find
