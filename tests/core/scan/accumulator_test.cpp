#include "scan/accumulator.h"

#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

using page::Kind;
using puzzle::Cell;

constexpr Cell kWatched(4, 4);

page::Reading viewWith(const page::CellOdds& watched) {
    page::Reading reading;
    for (const Cell cell : reading.odds.cells()) {
        reading.set(cell, cell == kWatched ? watched : page::certainly(Kind::empty));
    }
    return reading;
}

/// A clue whose digit beats an 8 by log-odds of `lead`.
page::CellOdds ratherThanEight(int digit, float lead) {
    page::CellOdds odds = page::certainly(Kind::clue, digit);
    odds.costs[7] = lead;
    digits::normalise(odds.costs);
    return odds;
}

digits::Evidence watchedIn(const Accumulator& evidence) {
    return evidence.reading().evidence[kWatched].value();
}

TEST(Accumulator, AViewThatMissesAFingerDoesNotOverruleOneThatSawIt) {
    page::CellOdds overlooked = page::certainly(Kind::empty);
    overlooked.kindLogs[static_cast<std::size_t>(Kind::damaged)] = -6;
    const std::array views{viewWith(page::certainly(Kind::damaged)), viewWith(overlooked)};
    for (const std::size_t first : {0U, 1U}) {
        Accumulator evidence;
        evidence.addView(views[first]);
        evidence.addView(views[1 - first]);
        EXPECT_TRUE(evidence.reading().mayHideAClue(kWatched)) << first;
    }
}

TEST(Accumulator, TheSameDoubtSeenAgainIsNoSurer) {
    Accumulator still;
    Accumulator video;
    for (int look = 0; look < 20; ++look) {
        still.addView(viewWith(ratherThanEight(3, 2)));
        video.addFrame(viewWith(ratherThanEight(3, 2)));
    }
    EXPECT_NEAR(watchedIn(still).margin(), 2, 0.01);
    EXPECT_NEAR(watchedIn(video).margin(), 2, 0.01);
}

TEST(Accumulator, OldFramesFade) {
    Accumulator evidence;
    for (int frame = 0; frame < 40; ++frame) {
        evidence.addFrame(viewWith(ratherThanEight(3, frame < 30 ? 2 : -2)));
        if (frame == 30) {
            EXPECT_EQ(watchedIn(evidence).likeliest(), 3);
        }
    }
    EXPECT_EQ(watchedIn(evidence).likeliest(), 8);
}

TEST(Accumulator, ACellWhoseInkChangesStartsAfresh) {
    Accumulator evidence;
    for (int frame = 0; frame < 10; ++frame) {
        evidence.addFrame(viewWith(page::certainly(Kind::clue, 1)));
    }
    evidence.addFrame(viewWith(ratherThanEight(3, 5)));
    EXPECT_EQ(watchedIn(evidence).likeliest(), 3);
}

TEST(Accumulator, ACoveredCellIsRememberedForAWhile) {
    Accumulator evidence;
    evidence.addFrame(viewWith(page::certainly(Kind::clue, 1)));
    for (int frame = 0; frame < 100; ++frame) {
        evidence.addFrame(viewWith(page::certainly(Kind::damaged)));
        if (frame == 10) {
            EXPECT_EQ(watchedIn(evidence).likeliest(), 1);
        }
    }
    EXPECT_TRUE(evidence.reading().mayHideAClue(kWatched));
}

} // namespace
} // namespace sudokucam::scan
