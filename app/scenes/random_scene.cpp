#include "scenes/random_scene.h"

#include "synth/draws.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// The numbers in this file are the ranges that scenes are sampled from, in the units of the fields they set.
namespace sudokucam::synth {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

void chooseInks(Draws& draws, PageStyle& style) {
    style.paper = draws.colour(205, 250, 9);
    style.digitInk = draws.chance(0.1F) ? QColor(205, 50, 60) : draws.colour(10, 80, 10);
    style.lineInk = draws.colour(10, 90, draws.chance(0.15F) ? 60 : 8);
    style.tintInk = draws.colour(150, 205, 22);
    style.showThrough = draws.chance(0.25F) ? draws.between(0.02F, 0.09F) : 0;
}

PageStyle randomStyle(Draws& draws, const Typeface& typeface) {
    PageStyle style;
    style.typeface = typeface;
    style.digitHeight = draws.between(0.38F, 0.76F);
    style.digitStretch = draws.between(0.85F, 1.15F);
    style.digitShear = draws.within(0.04F);
    style.inkSpread = draws.chance(0.4F) ? draws.upTo(0.03F) : 0;
    style.digitOffset = {draws.within(0.03F), draws.within(0.06F)};
    style.thinLine = draws.between(0.012F, 0.04F);
    style.thickLine = draws.between(0.045F, 0.1F);
    style.border = style.thickLine * draws.between(0.9F, 1.5F);
    style.doubleBorder = draws.chance(0.06F);
    if (draws.chance(0.25F)) {
        style.tint = std::array{Tint::boxes, Tint::clueCells, Tint::centreCells}[draws.below(3)];
    }
    style.mottle = draws.chance(0.4F) ? draws.between(0.1F, 0.55F) : 0;
    style.article = draws.chance(0.5F);
    chooseInks(draws, style);
    return style;
}

Pose randomPose(Draws& draws, const SceneRange& range) {
    Pose pose;
    pose.roll = draws.within(range.anyWayUp ? 180 : 12);
    pose.mirrored = range.anyWayUp && draws.chance(0.2F);
    const float tilt = draws.between(0, range.maxTilt);
    const float tiltDirection = draws.between(0, kFullTurn);
    pose.pitch = tilt * std::cos(tiltDirection);
    pose.yaw = tilt * std::sin(tiltDirection);
    pose.bow = draws.pointWithin(draws.upTo(range.maxBend));
    pose.fold = draws.chance(0.2F) ? draws.within(range.maxBend) : 0;
    pose.ripple = draws.chance(0.2F) ? draws.within(range.maxBend / 4) : 0;

    // Measure the grid at any size, then scale and move it into the picture.
    const mesh::Mesh mesh = Projection(pose).mesh();
    cv::Point2f reach;
    for (const cv::Point2f crossing : mesh.crossings()) {
        reach = {std::max(reach.x, std::abs(crossing.x)), std::max(reach.y, std::abs(crossing.y))};
    }
    const cv::Point2f half = cv::Point2f(range.size.width, range.size.height) / 2;
    const float largest = 0.98F * pose.gridSize * std::min(half.x / reach.x, half.y / reach.y);
    const float gridSize = draws.between(std::min(range.smallestGrid, largest), largest);
    const cv::Point2f slack = half * 0.98F - reach * (gridSize / pose.gridSize);
    pose.gridSize = gridSize;
    pose.centre = half + cv::Point2f{draws.within(slack.x), draws.within(slack.y)};
    return pose;
}

Lighting randomLighting(Draws& draws, float harshness) {
    Lighting lighting;
    lighting.exposure = std::max(0.12F, 1.05F - draws.upTo(0.7F) * harshness);
    lighting.haze = std::min(0.85F, draws.upTo(0.55F) * harshness);
    lighting.gradient = draws.pointWithin(0.35F);
    if (draws.chance(0.2F)) {
        lighting.shadowDepth = std::min(0.7F, draws.between(0.2F, 0.55F) * harshness);
        lighting.shadowEdge += draws.pointWithin(0.2F);
        lighting.shadowAngle = draws.between(0, kFullTurn);
    }
    if (draws.chance(0.12F)) {
        lighting.glare = draws.between(0.2F, 0.65F) * harshness;
        lighting.glareCentre += draws.pointWithin(0.3F);
        lighting.glareRadius = draws.between(0.05F, 0.25F);
    }
    return lighting;
}

/// Blur matters relative to the size of the digits, so it is sampled in units of their height.
Optics randomOptics(Draws& draws, float harshness, float digitPixels) {
    Optics optics;
    const float smear = digitPixels * harshness;
    optics.blur = 0.4F;
    const int kind = draws.below(4);
    if (kind == 0) {
        optics.defocus = draws.between(0, 0.2F) * smear;
    } else if (kind == 1) {
        optics.motion = draws.pointWithin(0.24F * smear);
        optics.blur += draws.upTo(0.06F) * smear;
    } else {
        optics.blur = std::max(optics.blur, draws.between(0, 0.135F) * smear);
    }
    optics.noise = 0.5F + draws.upTo(7) * harshness;
    optics.sharpening = draws.chance(0.3F) ? draws.between(0.2F, 1.2F) : 0;
    optics.jpegQuality = draws.chance(0.7F) ? std::max(15, cvRound(95 - draws.upTo(55) * harshness)) : 0;
    return optics;
}

} // namespace

Scene randomScene(std::uint64_t seed, const puzzle::Board& clues, std::span<const Typeface> typefaces,
                  const SceneRange& range) {
    Draws draws(seed);
    Scene scene;
    scene.seed = seed;
    scene.clues = clues;
    scene.size = range.size;
    scene.style = randomStyle(draws, typefaces[draws.below(typefaces.size())]);
    scene.pose = randomPose(draws, range);
    scene.lighting = randomLighting(draws, range.harshness);
    const auto digitPixels = static_cast<float>(scene.style.digitHeight * scene.pose.gridSize / kPageSide);
    scene.optics = randomOptics(draws, range.harshness, digitPixels);
    return scene;
}

std::pair<Scene, Dress> randomScene(std::uint64_t seed, const puzzle::Layout& layout,
                                    const puzzle::Board& clues, std::span<const Typeface> typefaces,
                                    const SceneRange& range) {
    Scene scene = randomScene(seed, clues, typefaces, range);
    Draws draws(~seed);
    while (scene.style.typeface.isInvented()) {
        scene.style.typeface = typefaces[draws.below(typefaces.size())];
    }
    const Dress dressed = dress(scene.style, layout, draws);
    scene.style.mottle /= 2;
    scene.optics =
        randomOptics(draws, range.harshness,
                     static_cast<float>(dressed.smallestPrint * scene.pose.gridSize / layout.side()));
    return {scene, dressed};
}

} // namespace sudokucam::synth
