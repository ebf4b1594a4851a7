#include "scenes/random_scene.h"

#include "synth/random_source.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// The numbers in this file are the ranges that scenes are sampled from, in the units of the fields they set.
namespace sudokucam::synth {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

void chooseInks(RandomSource& random, PageStyle& style) {
    style.paper = random.colour(205, 250, 9);
    style.digitInk = random.chance(0.1F) ? QColor(205, 50, 60) : random.colour(10, 80, 10);
    style.lineInk = random.colour(10, 90, random.chance(0.15F) ? 60 : 8);
    style.tintInk = random.colour(150, 205, 22);
    style.showThrough = random.chance(0.25F) ? random.between(0.02F, 0.09F) : 0;
}

PageStyle randomStyle(RandomSource& random, const Typeface& typeface) {
    PageStyle style;
    style.typeface = typeface;
    style.digitHeight = random.between(0.38F, 0.76F);
    style.digitStretch = random.between(0.85F, 1.15F);
    style.digitShear = random.within(0.04F);
    style.inkSpread = random.chance(0.4F) ? random.skewedUpTo(0.03F) : 0;
    style.digitOffset = {random.within(0.03F), random.within(0.06F)};
    style.thinLine = random.between(0.012F, 0.04F);
    style.thickLine = random.between(0.045F, 0.1F);
    style.border = style.thickLine * random.between(0.9F, 1.5F);
    style.doubleBorder = random.chance(0.06F);
    if (random.chance(0.25F)) {
        style.tint = std::array{Tint::boxes, Tint::clueCells, Tint::centreCells}[random.below(3)];
    }
    style.mottle = random.chance(0.4F) ? random.between(0.1F, 0.55F) : 0;
    style.article = random.chance(0.5F);
    chooseInks(random, style);
    return style;
}

Pose randomPose(RandomSource& random, const SceneRange& range) {
    Pose pose;
    pose.roll = random.within(range.anyWayUp ? 180 : 12);
    pose.mirrored = range.anyWayUp && random.chance(0.2F);
    const float tilt = random.between(0, range.maxTilt);
    const float tiltDirection = random.between(0, kFullTurn);
    pose.pitch = tilt * std::cos(tiltDirection);
    pose.yaw = tilt * std::sin(tiltDirection);
    pose.bow = random.pointWithin(random.skewedUpTo(range.maxBend));
    pose.fold = random.chance(0.2F) ? random.within(range.maxBend) : 0;
    pose.ripple = random.chance(0.2F) ? random.within(range.maxBend / 4) : 0;

    // Measure the grid at any size, then scale and move it into the picture.
    const mesh::Mesh mesh = Projection(pose).mesh();
    cv::Point2f reach;
    for (const cv::Point2f crossing : mesh.crossings()) {
        reach = {std::max(reach.x, std::abs(crossing.x)), std::max(reach.y, std::abs(crossing.y))};
    }
    const cv::Point2f half = cv::Point2f(range.size.width, range.size.height) / 2;
    const float largest = 0.98F * pose.gridSize * std::min(half.x / reach.x, half.y / reach.y);
    const float gridSize = random.between(std::min(range.smallestGrid, largest), largest);
    const cv::Point2f slack = half * 0.98F - reach * (gridSize / pose.gridSize);
    pose.gridSize = gridSize;
    pose.centre = half + cv::Point2f{random.within(slack.x), random.within(slack.y)};
    return pose;
}

Lighting randomLighting(RandomSource& random, float harshness) {
    Lighting lighting;
    lighting.exposure = std::max(0.12F, 1.05F - random.skewedUpTo(0.7F) * harshness);
    lighting.haze = std::min(0.85F, random.skewedUpTo(0.55F) * harshness);
    lighting.gradient = random.pointWithin(0.35F);
    if (random.chance(0.2F)) {
        lighting.shadowDepth = std::min(0.7F, random.between(0.2F, 0.55F) * harshness);
        lighting.shadowEdge += random.pointWithin(0.2F);
        lighting.shadowAngle = random.between(0, kFullTurn);
    }
    if (random.chance(0.12F)) {
        lighting.glare = random.between(0.2F, 0.65F) * harshness;
        lighting.glareCentre += random.pointWithin(0.3F);
        lighting.glareRadius = random.between(0.05F, 0.25F);
    }
    return lighting;
}

/// Blur matters relative to the size of the digits, so it is sampled in units of their height.
Optics randomOptics(RandomSource& random, float harshness, float digitPixels) {
    Optics optics;
    const float smear = digitPixels * harshness;
    optics.blur = 0.4F;
    const int kind = random.below(4);
    if (kind == 0) {
        optics.defocus = random.between(0, 0.2F) * smear;
    } else if (kind == 1) {
        optics.motion = random.pointWithin(0.24F * smear);
        optics.blur += random.skewedUpTo(0.06F) * smear;
    } else {
        optics.blur = std::max(optics.blur, random.between(0, 0.135F) * smear);
    }
    optics.noise = 0.5F + random.skewedUpTo(7) * harshness;
    optics.sharpening = random.chance(0.3F) ? random.between(0.2F, 1.2F) : 0;
    optics.jpegQuality =
        random.chance(0.7F) ? std::max(15, cvRound(95 - random.skewedUpTo(55) * harshness)) : 0;
    return optics;
}

} // namespace

Scene randomScene(std::uint64_t seed, const puzzle::Board& clues, std::span<const Typeface> typefaces,
                  const SceneRange& range) {
    RandomSource random(seed);
    Scene scene;
    scene.seed = seed;
    scene.clues = clues;
    scene.size = range.size;
    scene.style = randomStyle(random, typefaces[random.below(typefaces.size())]);
    scene.pose = randomPose(random, range);
    scene.lighting = randomLighting(random, range.harshness);
    const auto digitPixels = static_cast<float>(scene.style.digitHeight * scene.pose.gridSize / kPageSide);
    scene.optics = randomOptics(random, range.harshness, digitPixels);
    return scene;
}

std::pair<Scene, VariantStyle> randomScene(std::uint64_t seed, const puzzle::Layout& layout,
                                           const puzzle::Board& clues, std::span<const Typeface> typefaces,
                                           const SceneRange& range) {
    Scene scene = randomScene(seed, clues, typefaces, range);
    RandomSource random(~seed);
    while (scene.style.typeface.isInvented()) {
        scene.style.typeface = typefaces[random.below(typefaces.size())];
    }
    const VariantStyle variantStyle = applyVariantStyle(scene.style, layout, random);
    scene.style.mottle /= 2;
    scene.optics =
        randomOptics(random, range.harshness,
                     static_cast<float>(variantStyle.smallestPrint * scene.pose.gridSize / layout.side()));
    return {scene, variantStyle};
}

} // namespace sudokucam::synth
