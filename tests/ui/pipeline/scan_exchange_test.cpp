#include "pipeline/scan_exchange.h"

#include <gtest/gtest.h>

#include <random>

namespace sudokucam::pipeline {
namespace {

/// A frame whose width identifies it.
Frame numberedFrame(int number, SourceTag source = {}, bool isStill = false) {
    return {cv::Mat3b(1, number), source, isStill};
}

ScannedFramePtr answerTo(const ScanExchange::Job& job) {
    ScannedFrame scanned{job.frame, {}, job.isReinspection, {}};
    scanned.result.generation = job.request.generation;
    return std::make_shared<const ScannedFrame>(scanned);
}

TEST(ScanExchange, KeepsOnlyTheLatestFrameAndResult) {
    ScanExchange exchange;
    exchange.offerFrame(numberedFrame(1));
    exchange.offerFrame(numberedFrame(2));
    const auto job = exchange.awaitJob().value();
    EXPECT_EQ(job.frame.pixels.cols, 2);
    EXPECT_TRUE(exchange.offerResult(answerTo(job)));
    exchange.offerFrame(numberedFrame(3));
    EXPECT_FALSE(exchange.offerResult(answerTo(exchange.awaitJob().value())));
    EXPECT_EQ(exchange.takeResult()->frame.pixels.cols, 3);
    EXPECT_EQ(exchange.takeResult(), nullptr);
}

TEST(ScanExchange, ReinspectsTheHeldFrameUnderANewRequest) {
    ScanExchange exchange;
    exchange.offerFrame(numberedFrame(1));
    EXPECT_FALSE(exchange.awaitJob().value().isReinspection);
    exchange.offerFrame(numberedFrame(2));
    exchange.setHeld(true);
    exchange.offerFrame(numberedFrame(3));

    scan::Request request;
    request.tracing.glyphs = true;
    exchange.setRequest(request);
    const auto job = exchange.awaitJob().value();
    EXPECT_TRUE(job.isReinspection);
    EXPECT_EQ(job.frame.pixels.cols, 1);
    EXPECT_TRUE(job.request.tracing.glyphs);
}

TEST(ScanExchange, NeverLosesAStillToAHold) {
    ScanExchange exchange;
    exchange.setHeld(true);
    exchange.offerFrame(numberedFrame(1, {}, true));
    exchange.setHeld(true);
    EXPECT_TRUE(exchange.awaitJob().value().frame.isStill);
    exchange.close();
    EXPECT_FALSE(exchange.awaitJob());
}

TEST(ScanExchange, DeliversAResultExactlyWhenNothingChangedSinceItsScanBegan) {
    std::mt19937 random(1);
    ScanExchange exchange;
    int source = 0;
    for (int round = 0; round < 500; ++round) {
        bool changed = false;
        const auto perhapsChange = [&] {
            const auto roll = random() % 6;
            if (roll == 0) {
                exchange.switchTo(SourceTag{++source});
            } else if (roll == 1) {
                exchange.setRequest({});
            }
            changed = changed || roll < 2;
        };
        exchange.offerFrame(numberedFrame(1, SourceTag{source}));
        exchange.offerFrame(numberedFrame(2, SourceTag{source - 1}));
        const auto job = exchange.awaitJob().value();
        ASSERT_EQ(job.frame.source, SourceTag{source});
        perhapsChange();
        exchange.offerResult(answerTo(job));
        perhapsChange();
        ASSERT_EQ(exchange.takeResult() == nullptr, changed);
    }
}

} // namespace
} // namespace sudokucam::pipeline
