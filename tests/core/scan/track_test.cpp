#include "grid/snap.h"
#include "scan/track.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

TEST(Track, UntilItIsSolvedGivesWayToABetterMeshAtItsPlace) {
    trials::Trial trial = trials::plainTrial(1, puzzle::Rules::classic, 36);
    trial.scene.style.article = false;
    const grid::Pyramid pyramid(synth::photograph(trial.scene));
    const auto polarity = grid::Polarity::darkOnLight;
    const grid::LocatedGrid right =
        grid::snapToGrid(pyramid, synth::Projection(trial.scene.pose).mesh(), polarity).value();
    const grid::Mesh offByACell = right.mesh.shifted({1, 0});
    const grid::LocatedGrid slipped{offByACell, polarity,
                                    grid::Ruling(grid::Ridges(pyramid, offByACell, polarity))};

    const Request request;
    PuzzleMemory memory;
    Stopwatch stopwatch;
    FrameContext frame{pyramid, request, memory, stopwatch};
    const auto trackOn = [&](const grid::LocatedGrid& located) {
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
