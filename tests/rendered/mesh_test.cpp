#include "mesh/homography.h"
#include "mesh/mesh_fit.h"
#include "synth/pose.h"
#include "synth/random_source.h"

#include <gtest/gtest.h>

namespace sudokucam::mesh {
namespace {

Mesh posedMesh(synth::RandomSource& random, float bend) {
    synth::Pose pose;
    pose.centre = {400, 300};
    pose.roll = random.within(180);
    pose.pitch = random.within(30);
    pose.yaw = random.within(30);
    pose.bow = random.pointWithin(bend);
    return synth::Projection(pose).mesh();
}

std::vector<Observation> observationsOf(const Mesh& mesh) {
    std::vector<Observation> observations;
    for (const Axis axis : kAxes) {
        for (int line = 0; line <= kUsualCells; ++line) {
            for (int band = 0; band < kUsualCells; ++band) {
                const cv::Point2f onGrid = gridPoint(axis, line, band + 0.5F);
                observations.push_back({axis, onGrid, mesh.toPicture(onGrid)});
            }
        }
    }
    return observations;
}

TEST(Mesh, FindsTheCellUnderEachCellsCentre) {
    synth::RandomSource random(1);
    const Mesh mesh = posedMesh(random, 0.8F);
    for (int row = 0; row < kUsualCells; ++row) {
        for (int column = 0; column < kUsualCells; ++column) {
            EXPECT_EQ(mesh.cellAt(mesh.toPicture({column + 0.5F, row + 0.5F})), cv::Point(column, row));
        }
    }
    EXPECT_EQ(mesh.cellAt(mesh.toPicture({-0.5F, 3})), std::nullopt);
}

TEST(Mesh, StaysFlatOnAFlatPictureAndBentOnABentOne) {
    Mesh flat = Mesh::fromCorners({{{0, 0}, {0, 450}, {450, 450}, {450, 0}}});
    for (int place = 0; place < flat.lines(); ++place) {
        flat.at(3, place).x += 6; // a wider gap between boxes
    }
    Mesh drawnAside = flat;
    for (const int place : {4, 5, 6}) {
        drawnAside.at(5, place) += cv::Point2f(7, 4);
    }
    EXPECT_LT(cellsApart(straightened(drawnAside).value(), flat), 1e-4);

    synth::Pose pose;
    pose.bow = {1.2F, 0.8F};
    EXPECT_FALSE(straightened(synth::Projection(pose).mesh()));
    pose.bow = {};
    pose.roll = 2;
    EXPECT_FALSE(straightened(synth::Projection(pose).mesh()));
}

TEST(Mesh, KnowsItsSizeAndHandedness) {
    const Mesh plain = Mesh::fromCorners({{{0, 0}, {90, 0}, {90, 90}, {0, 90}}});
    EXPECT_NEAR(plain.cellSize(), 10, 1e-3);
    EXPECT_FALSE(plain.isMirrored());
    EXPECT_TRUE(Mesh::fromCorners({{{90, 0}, {0, 0}, {0, 90}, {90, 90}}}).isMirrored());
}

TEST(Homography, ReproducesAnyFlatGrid) {
    synth::RandomSource random(2);
    for (int round = 0; round < 50; ++round) {
        const Mesh mesh = posedMesh(random, 0);
        EXPECT_LT(cellsApart(mesh, Mesh::fromHomography(fitHomography(mesh).value())), 1e-3);
    }
}

TEST(Homography, RefusesPointsOnOneLine) {
    const std::vector<Correspondence> pairs{
        {{0, 0}, {0, 0}}, {{1, 0}, {9, 0}}, {{2, 0}, {18, 0}}, {{3, 0}, {27, 0}}};
    EXPECT_FALSE(fitHomography(pairs));
}

TEST(MeshFit, BendsAFlatGridThroughObservationsAndIgnoresStrays) {
    synth::RandomSource random(3);
    for (int round = 0; round < 30; ++round) {
        const Mesh truth = posedMesh(random, 0.6F);
        std::vector<Observation> observations = observationsOf(truth);
        observations[40].pixel += cv::Point2f(12, 12);
        const Mesh flat = Mesh::fromCorners(truth.corners());
        EXPECT_LT(cellsApart(truth, fitBends(fitBends(flat, observations).value(), observations).value()),
                  0.08);
    }
}

TEST(MeshFit, MovesABentMeshRigidlyFromHalfOfItsLines) {
    synth::RandomSource random(4);
    const Mesh before = posedMesh(random, 0.6F);
    Mesh after = before;
    for (cv::Point2f& crossing : after.crossings()) {
        crossing = crossing * 1.01F + cv::Point2f(2, -6);
    }
    std::vector<Observation> observations = observationsOf(after);
    std::erase_if(observations, [](const Observation& observation) { return observation.onGrid.y > 5; });
    EXPECT_LT(cellsApart(after, fitPose(before, observations).value()), 0.04);
}

TEST(MeshFit, AFoldedOverOrCollapsedMeshIsNoSheet) {
    Mesh mesh = Mesh::fromCorners({{{0, 0}, {270, 0}, {270, 270}, {0, 270}}});
    EXPECT_TRUE(isSheetLike(mesh));
    std::swap(mesh.at(4, 4), mesh.at(4, 5));
    EXPECT_FALSE(isSheetLike(mesh));
    EXPECT_FALSE(isSheetLike(Mesh()));
}

} // namespace
} // namespace sudokucam::mesh
