#include "page/mark_features.h"

#include "digits/vectors.h"
#include "page/thresholds.h"

#include <bit>
#include <cmath>

namespace sudokucam::page {
namespace {

using digits::Opinion;
using digits::Reader;
using Thumbnail = decltype(MarkFeatures::thumbnail);

Opinion consult(Reader reader, const digits::Glyph& glyph) {
    const digits::Models& models = digits::builtInModels();
    switch (reader) {
    case Reader::zones:
        return digits::readZones(glyph, models);
    case Reader::network:
        return digits::readNetwork(glyph, models);
    case Reader::shapes:
        return digits::readShapes(glyph, models);
    case Reader::automatic:
        break;
    }
    return digits::readZonesThenNetwork(glyph, models);
}

/// Twice the area over the outline's length, in pixels.
float strokeThickness(const digits::CellMask& mask) {
    int area = 0;
    int outline = 0;
    for (int y = 1; y < digits::kCellPixels; ++y) {
        if ((mask[y] | mask[y - 1]) != 0) {
            area += std::popcount(mask[y]);
            outline += std::popcount(mask[y] ^ mask[y - 1]) + std::popcount(mask[y] ^ (mask[y] << 1U));
        }
    }
    return 2.F * (area + 1) / (outline + 2);
}

/// How far right the ink leans for each step up.
float slantOf(const digits::Glyph& glyph) {
    constexpr float kMiddle = (digits::kPatchSide - 1) / 2.F;
    std::array<float, digits::kPatchSide> leaning{};
    std::array<float, digits::kPatchSide> tall{};
    for (int y = 0; y < digits::kPatchSide; ++y) {
        for (int x = 0; x < digits::kPatchSide; ++x) {
            leaning[x] += glyph.patch[y * digits::kPatchSide + x] * (kMiddle - y);
            tall[x] += glyph.patch[y * digits::kPatchSide + x] * (kMiddle - y) * (kMiddle - y);
        }
    }
    float lean = 0;
    float spread = 1;
    for (int x = 0; x < digits::kPatchSide; ++x) {
        lean += leaning[x] * (x - kMiddle);
        spread += tall[x];
    }
    return lean / spread * glyph.window.width / (glyph.window.height + 1e-3F);
}

Thumbnail thumbnailOf(const digits::Patch& patch) {
    constexpr int kSide = digits::kPatchSide / 2;
    Thumbnail small{};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const float* corner = &patch[2 * (y * digits::kPatchSide + x)];
            small[y * kSide + x] =
                corner[0] + corner[1] + corner[digits::kPatchSide] + corner[digits::kPatchSide + 1];
        }
    }
    return digits::standardised(small);
}

float darknessOf(float contrast) {
    return std::log(contrast + 0.01F);
}

/// How much less blue (x) and red (y) the ink takes from the light than green. The light's colour cancels
/// out.
cv::Point2f hueOf(const cv::Vec3f& ink, const cv::Vec3f& paper) {
    const auto taken = [&](int channel) {
        return std::abs(paper[channel] - ink[channel]) / (std::max(paper[channel], ink[channel]) + 1);
    };
    return cv::Point2f(taken(1) - taken(0), taken(1) - taken(2)) /
           (std::max({taken(0), taken(1), taken(2)}) + kThresholds.view.faintestHue);
}

/// The papers of the cells that hold nothing as tall as a clue.
std::vector<cv::Vec3f> bareGrounds(const FrontView& view, const PageInk& marks) {
    puzzle::PerCell<bool> isFilled(view.side());
    for (const Mark& mark : marks.marks) {
        isFilled[mark.cell] =
            mark.glyph.bounds.height > kThresholds.orientation.voterSize && mark.strayShare < 0.3F;
    }
    std::vector<cv::Vec3f> grounds;
    for (const puzzle::Cell cell : isFilled.cells()) {
        if (!isFilled[cell]) {
            grounds.emplace_back(view.paper[cell]);
        }
    }
    return grounds;
}

/// Where an app shades its clues, an entry lies on the ground of the open cells. One of those may be
/// selected, so the second nearest counts.
float distanceFromBare(const cv::Vec3f& paper, std::span<const cv::Vec3f> grounds) {
    float nearest = 1;
    float second = 1;
    for (const cv::Vec3f& ground : grounds) {
        const float distance = colourDistance(paper, ground);
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    return std::log(second + 0.015F);
}

/// A spot of white is lighter than the paper, and a cover's edge may be sharper than the print.
struct Patchiness {
    float glint = 0;
    float step = 0;
};

Patchiness patchinessOf(const cv::Mat1b& pixels) {
    constexpr int kFrom = 8;
    constexpr int kTo = digits::kCellPixels - kFrom;
    int ring = 0;
    uchar lightest = 0;
    uchar darkest = 255;
    int step = 0;
    for (int y = kFrom - 2; y < kTo + 2; ++y) {
        const uchar* row = pixels[y];
        ring += std::max(row[kFrom - 2], row[kTo + 1]);
        for (int x = kFrom; x < kTo; ++x) {
            lightest = std::max(lightest, row[x]);
            darkest = std::min(darkest, row[x]);
            step = std::max(step, std::abs(row[x] - row[x - 1]));
        }
    }
    const float depth = lightest - darkest + 4.F;
    return {(lightest - ring / (kTo - kFrom + 4.F)) / depth, step / depth};
}

decltype(MarkFeatures::traits) traitsOf(const Mark& mark, const FrontView& view,
                                        std::span<const cv::Vec3f> grounds) {
    const digits::Glyph& glyph = mark.glyph;
    const cv::Point2f centre = glyph.contrast > 0 ? glyph.centre() : cv::Point2f(0.5F, 0.5F);
    const cv::Vec3f ink = view.ink[mark.cell];
    const cv::Vec3f paper = view.paper[mark.cell];
    const cv::Point2f hue = hueOf(ink, paper);
    const Patchiness patchiness = patchinessOf(view.front(cellPixels(mark.cell)));
    return {glyph.bounds.height,
            glyph.bounds.width,
            glyph.window.height,
            glyph.window.width,
            centre.x,
            centre.y,
            darknessOf(glyph.contrast),
            hue.x,
            hue.y,
            ink[1],
            ink[0] - ink[1],
            ink[2] - ink[1],
            paper[1],
            paper[0] - paper[1],
            paper[2] - paper[1],
            std::log(strokeThickness(glyph.mask)),
            slantOf(glyph),
            glyph.sharpness,
            distanceFromBare(paper, grounds),
            patchiness.glint,
            patchiness.step};
}

decltype(MarkFeatures::facts) factsOf(const Mark& mark, const Opinion& opinion, Reader reader,
                                      const FrontView& view, const PageInk& marks) {
    const auto flag = [](bool isSet) { return isSet ? 1.F : 0.F; };
    const digits::Glyph& glyph = mark.glyph;
    const float darkness = darknessOf(glyph.contrast);
    return {std::log(opinion.strangeness + 0.1F),
            std::log1p(digits::lead(opinion.costs)),
            flag(digits::likeliestDigit(opinion.costs) == 1),
            flag(glyph.contrast > 0),
            glyph.body.height / (glyph.bounds.height + 1e-3F),
            mark.strayShare,
            darknessOf(mark.contrast) - darkness,
            darkness - darknessOf(marks.strongContrast),
            darkness - darknessOf(marks.noiseContrast),
            flag(view.visibility[mark.cell] == Visibility::faded),
            flag(view.visibility[mark.cell] == Visibility::veiled),
            flag(view.visibility[mark.cell] == Visibility::hidden),
            std::sqrt(groundOddness(view, mark.cell, 0.3)),
            std::log(marks.noiseContrast + 0.002F),
            flag(view.isPlain[mark.cell]),
            flag(reader == Reader::zones),
            flag(reader == Reader::network),
            flag(reader == Reader::shapes)};
}

} // namespace

std::vector<MarkFeatures> describeMarks(const FrontView& view, const PageInk& marks, Reader reader) {
    const float middle = (view.paper.side() - 1) / 2.F;
    const std::vector<cv::Vec3f> grounds = bareGrounds(view, marks);
    std::vector<MarkFeatures> all;
    all.reserve(marks.marks.size());
    for (const Mark& mark : marks.marks) {
        const Opinion opinion =
            mark.glyph.contrast > 0 ? consult(reader, mark.glyph) : Opinion{digits::normalised({}), 1};
        all.push_back({{mark.cell.column() - middle, mark.cell.row() - middle},
                       traitsOf(mark, view, grounds),
                       factsOf(mark, opinion, reader, view, marks),
                       opinion.costs,
                       thumbnailOf(mark.glyph.patch)});
    }
    return all;
}

} // namespace sudokucam::page
