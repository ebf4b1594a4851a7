#include "synth/demo_scene.h"

#include "synth/backdrop.h"
#include "synth/handwriting.h"
#include "synth/optics.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace sudokucam::synth {
namespace {

constexpr std::uint64_t kDemoSeed = 7;
constexpr int kDemoClues = 30;
constexpr float kGridShare = 0.62F; // of the frame's shorter side

/// Slow sway and a little tremor, at frequencies that never fall into step.
Pose handHeldPose(cv::Size frameSize, double seconds) {
    const auto wave = [seconds](double hertz, double phase) {
        return static_cast<float>(std::sin(2 * CV_PI * hertz * seconds + phase));
    };
    const auto side = static_cast<float>(std::min(frameSize.width, frameSize.height));
    Pose pose;
    pose.gridSize = side * kGridShare * (1 + 0.05F * wave(0.071, 0));
    pose.centre = cv::Point2f(frameSize.width * 0.44F, frameSize.height * 0.55F) +
                  side * cv::Point2f(0.05F * wave(0.113, 0) + 0.002F * wave(1.9, 0),
                                     0.018F * wave(0.157, 1) + 0.002F * wave(2.3, 2));
    pose.roll = 5 * wave(0.089, 4) + 0.2F * wave(1.3, 0);
    pose.pitch = 12 * wave(0.061, 5);
    pose.yaw = 16 * wave(0.047, 0.5);
    pose.bow = {0.25F + 0.15F * wave(0.13, 0), 0.08F};
    return pose;
}

} // namespace

struct DemoScene::Parts {
    solve::GeneratedPuzzle puzzle = solve::generatePuzzle(kDemoSeed, puzzle::Layout::classic(), kDemoClues);
    Page page;
    cv::Mat3b backdrop;
};

DemoScene::DemoScene(cv::Size frameSize, bool isFilledIn) : parts_(std::make_unique<Parts>()) {
    const int side = std::min(frameSize.width, frameSize.height);
    const int pixelsPerCell = std::max(8, cvRound(1.2F * side * kGridShare / mesh::kCells));
    PageStyle style;
    style.showThrough = 0.02;
    Hand hand(kDemoSeed, Implement::bluePen);
    for (const puzzle::Cell cell : parts_->puzzle.clues.cells()) {
        if (isFilledIn && parts_->puzzle.clues[cell].isBlank()) {
            style.scribbles.push_back(hand.write(parts_->puzzle.solution[cell], cell));
        }
    }
    parts_->page = printPage(parts_->puzzle.clues, style, pixelsPerCell);
    // Light and focus are baked in, which leaves one warp for each frame.
    Lighting lighting;
    lighting.gradient = {-0.14F, -0.1F};
    lighting.exposure = 0.96F;
    applyLighting(parts_->page.pixels, lighting);
    applyOptics(parts_->page.pixels, {.blur = 0.6F, .motion = {}, .noise = 2}, kDemoSeed);
    parts_->backdrop = paintBackdrop(frameSize, kDemoSeed);
    cv::GaussianBlur(parts_->backdrop, parts_->backdrop, {}, side / 90.);
}

DemoScene::~DemoScene() = default;

cv::Mat3b DemoScene::frame(int index) const {
    cv::Mat3b picture = parts_->backdrop.clone();
    placePage(picture, parts_->page,
              handHeldPose(picture.size(), static_cast<double>(index) / kFramesPerSecond));
    return picture;
}

const solve::GeneratedPuzzle& DemoScene::puzzle() const {
    return parts_->puzzle;
}

} // namespace sudokucam::synth
