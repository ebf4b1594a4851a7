#include "scan/result.h"
#include "session/frame_rate.h"
#include "wording/scan_wording.h"
#include "wording/source_wording.h"
#include "wording/steady_message.h"

#include <gmock/gmock.h>

#include <set>

namespace sudokucam::session {
namespace {

using capture::SourceKind;
using wording::Message;
using wording::SteadyMessage;
using wording::Tone;

scan::Result resultWith(verdict::Status status, scan::Obstacle obstacle = scan::Obstacle::none) {
    scan::Result result;
    scan::Puzzle& found = result.puzzles.emplace_back();
    found.status = status;
    found.obstacle = obstacle;
    return result;
}

TEST(ScanWording, TellsEveryOutcomeApartAndCallsOnlyOneASuccess) {
    std::vector<scan::Result> results{{}};
    for (const auto status :
         {verdict::Status::multiple, verdict::Status::unsolvable, verdict::Status::complete}) {
        results.push_back(resultWith(status));
    }
    for (int obstacle = 1; obstacle <= static_cast<int>(scan::Obstacle::unknownRule); ++obstacle) {
        results.push_back(resultWith(verdict::Status::uncertain, static_cast<scan::Obstacle>(obstacle)));
    }
    std::set<QString> headlines;
    for (const scan::Result& result : results) {
        const Message message = wording::describeScan(result, SourceKind::camera);
        EXPECT_NE(message.tone, Tone::success);
        EXPECT_FALSE(wording::describeScan(result, SourceKind::picture).text().contains("layer"));
        EXPECT_TRUE(headlines.insert(message.headline).second) << message.headline.toStdString();
    }
    EXPECT_EQ(wording::describeScan(resultWith(verdict::Status::solved), SourceKind::camera),
              (Message{Tone::success, "Solved", {}}));
}

TEST(ScanWording, NamesClashingCellsAsAPersonCountsThem) {
    scan::Result result = resultWith(verdict::Status::uncertain, scan::Obstacle::cluesClash);
    result.puzzles.front().clash = puzzle::Clash{{2, 0}, {2, 8}};
    result.puzzles.front().cells[{2, 0}].digit = puzzle::Digit(7);
    EXPECT_EQ(
        wording::describeScan(result, SourceKind::picture).text().toStdString(),
        "Two clues clash. The digit 7 was read at row 3, column 1 and at row 3, column 9. One of them may be "
        "your own entry.");
}

TEST(ScanWording, AdvisesOnHoldingThePageOnlyAtACamera) {
    const scan::Result small = resultWith(verdict::Status::uncertain, scan::Obstacle::tooSmall);
    EXPECT_EQ(wording::describeScan(small, SourceKind::camera).advice,
              "Move it closer, or choose a higher resolution under Camera > Camera Settings.");
    EXPECT_EQ(wording::describeScan(small, SourceKind::video).advice, "A closer picture would help.");
}

TEST(SourceWording, GivesEveryCameraFaultItsOwnCauseAndRemedy) {
    std::set<QString> headlines;
    for (int fault = 0; fault <= static_cast<int>(capture::CameraFault::garbled); ++fault) {
        capture::SourceState state;
        state.phase = capture::Phase::failed;
        state.fault = static_cast<capture::CameraFault>(fault);
        state.camera = {"/dev/video0", "Desk"};
        const Message message = wording::describeWait(state);
        EXPECT_EQ(message.headline.contains("Desk"), state.fault != capture::CameraFault::noneFound);
        EXPECT_FALSE(message.advice.isEmpty());
        EXPECT_TRUE(headlines.insert(message.headline).second);
    }
}

TEST(SteadyMessage, ShowsSuccessAtOnceAndRidesOutAFewBadFrames) {
    const Message solved{Tone::success, "Solved", {}};
    const Message blurred{Tone::warning, "Blurred", {}};
    SteadyMessage steady;
    for (int round = 0; round < 2; ++round) {
        steady.offer(solved);
        for (int frame = 1; frame < SteadyMessage::kFramesToChange; ++frame) {
            steady.offer(blurred);
            ASSERT_EQ(steady.shown(), solved);
        }
    }
    steady.offer(blurred);
    EXPECT_EQ(steady.shown(), blurred);
}

TEST(SteadyMessage, LeavesAWarningUpLongEnoughToRead) {
    const Message blurred{Tone::warning, "Blurred", {}};
    const Message dark{Tone::warning, "Dark", {}};
    SteadyMessage steady;
    steady.force(blurred);
    for (int frame = 1; frame < SteadyMessage::kFramesBetweenWarnings; ++frame) {
        steady.offer(dark);
    }
    EXPECT_EQ(steady.shown(), blurred);
    steady.offer(dark);
    EXPECT_EQ(steady.shown(), dark);
}

TEST(FrameRate, FollowsTheFrames) {
    FrameRate rate;
    std::chrono::steady_clock::time_point now;
    rate.count(now);
    EXPECT_EQ(rate.perSecond(), std::nullopt);
    for (const int milliseconds : {40, 100}) {
        for (int frame = 0; frame < 60; ++frame) {
            rate.count(now += std::chrono::milliseconds(milliseconds));
        }
        EXPECT_NEAR(rate.perSecond().value_or(0), 1000. / milliseconds, 0.01);
    }
}

} // namespace
} // namespace sudokucam::session
