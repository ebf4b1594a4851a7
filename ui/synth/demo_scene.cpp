#include "synth/demo_scene.h"

#include "synth/backdrop.h"
#include "synth/handwriting.h"
#include "synth/optics.h"
#include "synth/variant_puzzles.h"
#include "synth/variant_style.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace sudokucam::synth {
namespace {

constexpr std::uint64_t kDemoSeed = 7;
constexpr std::uint64_t kDemoHand = 9; // a seed that gives neat handwriting
constexpr int kDemoClues = 30;
constexpr float kGridShare = 0.62F;     // of the frame's shorter side
constexpr float kFineGridShare = 0.72F; // larger, for puzzles with small print

/// Slow sway and a little tremor, at frequencies that never fall into step.
Pose handHeldPose(cv::Size frameSize, float gridShare, double seconds) {
    const auto wave = [seconds](double hertz, double phase) {
        return static_cast<float>(std::sin(2 * CV_PI * hertz * seconds + phase));
    };
    const auto side = static_cast<float>(std::min(frameSize.width, frameSize.height));
    Pose pose;
    pose.gridSize = side * gridShare * (1 + 0.05F * wave(0.071, 0));
    pose.centre = cv::Point2f(frameSize.width * 0.44F, frameSize.height * 0.55F) +
                  side * cv::Point2f(0.05F * wave(0.113, 0) + 0.002F * wave(1.9, 0),
                                     0.018F * wave(0.157, 1) + 0.002F * wave(2.3, 2));
    pose.roll = 5 * wave(0.089, 4) + 0.2F * wave(1.3, 0);
    pose.pitch = 12 * wave(0.061, 5);
    pose.yaw = 16 * wave(0.047, 0.5);
    pose.bow = {0.25F + 0.15F * wave(0.13, 0), 0.08F};
    return pose;
}

/// One stage of the demo: the handwriting on the page, and how long it is shown.
struct DemoStage {
    std::vector<Scribble> scribbles;
    int seconds = 1;
};

std::vector<DemoStage> stagesOf(DemoScene::Work work, const solve::GeneratedPuzzle& made) {
    if (work == DemoScene::Work::none) {
        return {DemoStage()};
    }
    std::vector<puzzle::Cell> open;
    std::ranges::copy_if(made.clues.cells(), std::back_inserter(open),
                         [&](puzzle::Cell cell) { return made.clues[cell].isBlank(); });
    Hand hand(kDemoHand, WritingTool::bluePen);
    std::vector<Scribble> right;
    right.reserve(open.size());
    for (const puzzle::Cell cell : open) {
        right.push_back(hand.write(made.solution[cell], cell));
    }
    if (work == DemoScene::Work::finished) {
        return {{right}};
    }
    const puzzle::Digit wrongDigit(made.solution[open[17]].value() % puzzle::kClassicSide + 1);
    const Scribble mistake = hand.write(wrongDigit, open[17]);
    return {{{}, 6},
            {{right[2]}},
            {{right[2], right[9]}},
            {{right[2], right[9], right[14]}, 2},
            {{right[2], right[9], right[14], mistake}, 5},
            {{right[2], right[9], right[14]}},
            {{right[2], right[9], right[14], right[17]}, 4}};
}

} // namespace

struct DemoScene::Parts {
    solve::GeneratedPuzzle puzzle = solve::generatePuzzle(kDemoSeed, puzzle::Layout::classic(), kDemoClues);
    std::vector<Page> pages; ///< One for each second.
    cv::Mat3b backdrop;
    float gridShare = kGridShare;
};

DemoScene::DemoScene(cv::Size frameSize, Work work) : parts_(std::make_unique<Parts>()) {
    print(frameSize, {}, work);
}

DemoScene::DemoScene(cv::Size frameSize, puzzle::Rules rules, int side) : parts_(std::make_unique<Parts>()) {
    RandomSource random(kDemoSeed);
    const VariantPuzzle variant = randomVariant(rules, side, random);
    parts_->puzzle = variant.made;
    parts_->gridShare =
        side > puzzle::kClassicSide || rules == puzzle::Rules::killer ? kFineGridShare : kGridShare;
    PageStyle style;
    applyVariantStyle(style, variant.layout, random);
    style.drawnDiagonals = rules == puzzle::Rules::diagonal;
    print(frameSize, style, Work::none);
}

void DemoScene::print(cv::Size frameSize, PageStyle style, Work work) {
    const int side = std::min(frameSize.width, frameSize.height);
    const int pixelsPerCell = std::max(8, cvRound(1.2F * side * parts_->gridShare / kPageSide));
    const std::vector<Scribble> printed = style.scribbles;
    style.showThrough = 0.02;
    // Light and focus are baked in, which leaves one warp for each frame.
    Lighting lighting;
    lighting.gradient = {-0.14F, -0.1F};
    lighting.exposure = 0.96F;
    for (const DemoStage& stage : stagesOf(work, parts_->puzzle)) {
        style.scribbles = printed;
        style.scribbles.insert(style.scribbles.end(), stage.scribbles.begin(), stage.scribbles.end());
        Page page = printPage(parts_->puzzle.clues, style, pixelsPerCell);
        applyLighting(page.pixels, lighting);
        const Optics optics{.blur = 0.6F, .motion = {}, .noise = 2};
        applyLens(page.pixels, optics);
        applySensor(page.pixels, optics, kDemoSeed);
        parts_->pages.insert(parts_->pages.end(), stage.seconds, page);
    }
    parts_->backdrop = paintBackdrop(frameSize, kDemoSeed);
    cv::GaussianBlur(parts_->backdrop, parts_->backdrop, {}, side / 90.);
}

DemoScene::~DemoScene() = default;

cv::Mat3b DemoScene::frame(int index) const {
    cv::Mat3b picture = parts_->backdrop.clone();
    placePage(picture, parts_->pages[index / kFramesPerSecond % parts_->pages.size()],
              handHeldPose(picture.size(), parts_->gridShare, static_cast<double>(index) / kFramesPerSecond));
    return picture;
}

const solve::GeneratedPuzzle& DemoScene::puzzle() const {
    return parts_->puzzle;
}

} // namespace sudokucam::synth
