#include "synth/random_scene.h"

#include "synth/dice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// The numbers in this file are the ranges themselves, each beside the field that names it and its unit.
namespace sudokucam::synth {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

QColor randomColour(Dice& dice, float low, float high, float colourfulness) {
    const float level = dice.between(low, high);
    const auto channel = [&] { return std::clamp(cvRound(level + dice.within(colourfulness)), 0, 255); };
    return {channel(), channel(), channel()};
}

void chooseInks(Dice& dice, PageStyle& style) {
    style.paper = randomColour(dice, 205, 250, 9);
    style.digitInk = dice.chance(0.1F) ? QColor(205, 50, 60) : randomColour(dice, 10, 80, 10);
    style.lineInk = randomColour(dice, 10, 90, dice.chance(0.15F) ? 60 : 8);
    style.tintInk = randomColour(dice, 150, 205, 22);
    style.showThrough = dice.chance(0.25F) ? dice.between(0.02F, 0.09F) : 0;
}

PageStyle randomStyle(Dice& dice, const Typeface& typeface) {
    PageStyle style;
    style.typeface = typeface;
    style.digitHeight = dice.between(0.38F, 0.76F);
    style.digitStretch = dice.between(0.85F, 1.15F);
    style.digitShear = dice.within(0.04F);
    style.inkSpread = dice.chance(0.4F) ? dice.upTo(0.03F) : 0;
    style.digitOffset = {dice.within(0.03F), dice.within(0.06F)};
    style.thinLine = dice.between(0.012F, 0.04F);
    style.thickLine = dice.between(0.045F, 0.1F);
    style.border = style.thickLine * dice.between(0.9F, 1.5F);
    style.doubleBorder = dice.chance(0.06F);
    if (dice.chance(0.25F)) {
        style.tint = std::array{Tint::boxes, Tint::clueCells, Tint::centreCells}[dice.below(3)];
    }
    style.mottle = dice.chance(0.4F) ? dice.between(0.1F, 0.55F) : 0;
    style.article = dice.chance(0.5F);
    chooseInks(dice, style);
    return style;
}

Pose randomPose(Dice& dice, const SceneRange& range) {
    Pose pose;
    pose.roll = dice.within(range.anyWayUp ? 180 : 12);
    pose.mirrored = range.anyWayUp && dice.chance(0.2F);
    const float tilt = dice.between(0, range.maxTilt);
    const float tiltDirection = dice.between(0, kFullTurn);
    pose.pitch = tilt * std::cos(tiltDirection);
    pose.yaw = tilt * std::sin(tiltDirection);
    pose.bow = dice.pointWithin(dice.upTo(range.maxBend));
    pose.fold = dice.chance(0.2F) ? dice.within(range.maxBend) : 0;
    pose.ripple = dice.chance(0.2F) ? dice.within(range.maxBend / 4) : 0;

    // Measure the grid at any size, then scale and move it into the picture.
    const grid::Mesh mesh = Projection(pose).mesh();
    cv::Point2f reach;
    for (const cv::Point2f crossing : mesh.crossings()) {
        reach = {std::max(reach.x, std::abs(crossing.x)), std::max(reach.y, std::abs(crossing.y))};
    }
    const cv::Point2f half = cv::Point2f(range.size.width, range.size.height) / 2;
    const float largest = 0.98F * pose.gridSize * std::min(half.x / reach.x, half.y / reach.y);
    const float gridSize = dice.between(std::min(range.smallestGrid, largest), largest);
    const cv::Point2f slack = half * 0.98F - reach * (gridSize / pose.gridSize);
    pose.gridSize = gridSize;
    pose.centre = half + cv::Point2f{dice.within(slack.x), dice.within(slack.y)};
    return pose;
}

Lighting randomLighting(Dice& dice, float harshness) {
    Lighting lighting;
    lighting.exposure = std::max(0.12F, 1.05F - dice.upTo(0.7F) * harshness);
    lighting.haze = std::min(0.85F, dice.upTo(0.55F) * harshness);
    lighting.gradient = dice.pointWithin(0.35F);
    if (dice.chance(0.2F)) {
        lighting.shadowDepth = std::min(0.7F, dice.between(0.2F, 0.55F) * harshness);
        lighting.shadowEdge += dice.pointWithin(0.2F);
        lighting.shadowAngle = dice.between(0, kFullTurn);
    }
    if (dice.chance(0.12F)) {
        lighting.glare = dice.between(0.2F, 0.65F) * harshness;
        lighting.glareCentre += dice.pointWithin(0.3F);
        lighting.glareRadius = dice.between(0.05F, 0.25F);
    }
    return lighting;
}

/// Blur matters in proportion to the digits, so it is drawn in their height.
Optics randomOptics(Dice& dice, float harshness, float digitPixels) {
    Optics optics;
    const float smear = digitPixels * harshness;
    optics.blur = 0.4F;
    const int kind = dice.below(4);
    if (kind == 0) {
        optics.defocus = dice.between(0, 0.2F) * smear;
    } else if (kind == 1) {
        optics.motion = dice.pointWithin(0.24F * smear);
        optics.blur += dice.upTo(0.06F) * smear;
    } else {
        optics.blur = std::max(optics.blur, dice.between(0, 0.135F) * smear);
    }
    optics.noise = 0.5F + dice.upTo(7) * harshness;
    optics.sharpening = dice.chance(0.3F) ? dice.between(0.2F, 1.2F) : 0;
    optics.jpegQuality = dice.chance(0.7F) ? std::max(15, cvRound(95 - dice.upTo(55) * harshness)) : 0;
    return optics;
}

} // namespace

Scene randomScene(std::uint64_t seed, const puzzle::Board& clues, std::span<const Typeface> typefaces,
                  const SceneRange& range) {
    Dice dice(seed);
    Scene scene;
    scene.seed = seed;
    scene.clues = clues;
    scene.size = range.size;
    scene.style = randomStyle(dice, typefaces[dice.below(typefaces.size())]);
    scene.pose = randomPose(dice, range);
    scene.lighting = randomLighting(dice, range.harshness);
    const auto digitPixels = static_cast<float>(scene.style.digitHeight * scene.pose.gridSize / grid::kCells);
    scene.optics = randomOptics(dice, range.harshness, digitPixels);
    return scene;
}

} // namespace sudokucam::synth
