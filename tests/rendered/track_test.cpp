#include "mesh/snap.h"
#include "scan/track.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

TEST(Track, UntilItIsSolvedGivesWayToABetterMeshAtItsPlace) {
    trials::Trial trial = trials::plainTrial(1, puzzle::Layout::classic(), 36);
    trial.scene.style.article = false;
    const mesh::Pyramid pyramid(synth::photograph(trial.scene));
    const auto polarity = mesh::Polarity::darkOnLight;
    const mesh::LocatedGrid right =
        mesh::snapToGrid(pyramid, synth::Projection(trial.scene.pose).mesh(), polarity).value();
    const mesh::Mesh offByACell = right.mesh.shifted({1, 0});
    const mesh::LocatedGrid slipped{offByACell, polarity,
                                    mesh::Ruling(mesh::Ridges(pyramid, offByACell, polarity))};

    const Request request;
    PuzzleMemory memory;
    Stopwatch stopwatch;
    FrameContext frame{{pyramid, request, stopwatch}, memory};
    const auto trackOn = [&](const mesh::LocatedGrid& located) {
        Track track(memory.newId(), {});
        track.begin(located, frame);
        return track;
    };
    EXPECT_TRUE(trackOn(slipped).mayYieldTo(right));
    EXPECT_FALSE(trackOn(slipped).mayYieldTo({offByACell, polarity, right.ruling})) << "The same lines";
    EXPECT_FALSE(
        trackOn({right.mesh, polarity, slipped.ruling}).mayYieldTo({offByACell, polarity, right.ruling}))
        << "It has its answer";
}

} // namespace
} // namespace sudokucam::scan
