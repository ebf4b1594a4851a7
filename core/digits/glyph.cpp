#include "digits/glyph.h"

#include "digits/thresholds.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sudokucam::digits {
namespace {

constexpr int kMiddleFrom = kThresholds.glyph.middleInset;
constexpr int kMiddleTo = kCellPixels - kMiddleFrom;
constexpr int kBodyFrom = kThresholds.glyph.bodyInset;
constexpr int kBodyTo = kCellPixels - kBodyFrom;

constexpr std::uint32_t bitsBetween(int from, int to) {
    return ((1U << to) - 1) & ~((1U << from) - 1);
}

SUDOKUCAM_FOR_EACH_PROCESSOR CellMask threshold(const CellInk& ink, int level) {
    CellMask mask{};
    for (int y = 0; y < kCellPixels; ++y) {
        for (int x = 0; x < kCellPixels; ++x) {
            mask[y] |= static_cast<std::uint32_t>(ink[y * kCellPixels + x] > level) << x;
        }
    }
    return mask;
}

std::uint32_t widen(std::uint32_t row) {
    return row | (row << 1U) | (row >> 1U);
}

CellMask dilate(const CellMask& mask) {
    CellMask wider{};
    for (int y = 0; y < kCellPixels; ++y) {
        wider[y] = widen(mask[std::max(y - 1, 0)] | mask[y] | mask[std::min(y + 1, kCellPixels - 1)]);
    }
    return wider;
}

/// Flood fill: the pixels of `within` that are connected to the seed.
CellMask flood(CellMask seed, const CellMask& within) {
    for (CellMask before{}; before != seed;) {
        before = seed;
        for (int pass = 0; pass < 2 * (kCellPixels - 2); ++pass) {
            const int y = pass < kCellPixels - 2 ? pass + 1 : 2 * (kCellPixels - 2) - pass;
            seed[y] = widen(seed[y - 1] | seed[y] | seed[y + 1]) & within[y];
        }
    }
    return seed;
}

/// The connected components that reach the middle, and those broken off them where a hairline faded.
CellMask selectPieces(const CellMask& dark) {
    CellMask seed{};
    for (int y = kMiddleFrom; y < kMiddleTo; ++y) {
        seed[y] = dark[y] & bitsBetween(kMiddleFrom, kMiddleTo);
    }
    seed = flood(seed, dark);
    const CellMask near = dilate(dilate(dilate(seed)));
    for (int y = kBodyFrom; y < kBodyTo; ++y) {
        seed[y] |= near[y] & dark[y] & bitsBetween(kBodyFrom, kBodyTo);
    }
    return flood(seed, dark);
}

cv::Rect boundsOf(const CellMask& mask) {
    std::uint32_t columns = 0;
    int top = kCellPixels;
    int bottom = 0;
    for (int y = 0; y < kCellPixels; ++y) {
        if (mask[y] != 0) {
            columns |= mask[y];
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    return {cv::Point(std::countr_zero(columns), top),
            cv::Point(kCellPixels - std::countl_zero(columns), bottom)};
}

SUDOKUCAM_FOR_EACH_PROCESSOR int countPixels(const CellMask& mask) {
    int pixels = 0;
    for (const std::uint32_t row : mask) {
        pixels += std::popcount(row);
    }
    return pixels;
}

/// The area that the patch spans, from the ink's moments. Pixel corners have whole coordinates.
cv::Rect2f momentWindow(const CellInk& ink, const CellMask& mask, int darkest) {
    const int floor = cvRound(darkest * kThresholds.glyph.momentFloor);
    const int ceiling = cvRound(darkest * kThresholds.glyph.momentCeiling);
    int mass = 0;
    cv::Point first;
    cv::Point second;
    for (int y = 0; y < kCellPixels; ++y) {
        for (std::uint32_t row = mask[y]; row != 0; row &= row - 1) {
            const int x = std::countr_zero(row);
            const int weight = std::max(1, std::min<int>(ink[y * kCellPixels + x], ceiling) - floor);
            mass += weight;
            first += cv::Point(x, y) * weight;
            second += cv::Point(x * x, y * y) * weight;
        }
    }
    const cv::Point2f mean = cv::Point2f(first) / mass;
    const cv::Point2f squares = cv::Point2f(second) / mass;
    const float width = kThresholds.glyph.windowSigmas * std::sqrt(squares.x - mean.x * mean.x + 0.25F);
    const float height = kThresholds.glyph.windowSigmas * std::sqrt(squares.y - mean.y * mean.y + 0.25F);
    const cv::Size2f size(std::max(width, kThresholds.glyph.narrowestWindow * height),
                          std::max(height, kThresholds.glyph.narrowestWindow * width));
    return {mean + cv::Point2f(0.5F - size.width / 2, 0.5F - size.height / 2), size};
}

struct Tap {
    int pixel = 0;
    float nextShare = 0;
};

std::array<Tap, kPatchSide> tapsAcross(float from, float length) {
    std::array<Tap, kPatchSide> taps;
    for (int index = 0; index < kPatchSide; ++index) {
        const float place =
            std::clamp(from + (index + 0.5F) * length / kPatchSide - 0.5F, 0.F, kCellPixels - 1.001F);
        taps[index] = {static_cast<int>(place), place - static_cast<float>(static_cast<int>(place))};
    }
    return taps;
}

SUDOKUCAM_FOR_EACH_PROCESSOR Patch samplePatch(const CellInk& ink, const cv::Rect2f& window, int darkest) {
    const std::array<Tap, kPatchSide> columns = tapsAcross(window.x, window.width);
    const std::array<Tap, kPatchSide> rows = tapsAcross(window.y, window.height);
    Patch patch{};
    for (int y = 0; y < kPatchSide; ++y) {
        const std::uint8_t* upper = &ink[rows[y].pixel * kCellPixels];
        const float lowerShare = rows[y].nextShare / darkest;
        const float upperShare = 1.F / darkest - lowerShare;
        std::array<float, kCellPixels> row{};
        for (int x = 0; x < kCellPixels; ++x) {
            row[x] = upper[x] * upperShare + upper[x + kCellPixels] * lowerShare;
        }
        for (int x = 0; x < kPatchSide; ++x) {
            const float* left = &row[columns[x].pixel];
            patch[y * kPatchSide + x] = std::min(1.F, left[0] + (left[1] - left[0]) * columns[x].nextShare);
        }
    }
    return patch;
}

SUDOKUCAM_FOR_EACH_PROCESSOR int steepestStep(const CellInk& ink) {
    std::int16_t steepest = 0;
    for (int index = kMiddleFrom * kCellPixels; index < kMiddleTo * kCellPixels; ++index) {
        const auto across = static_cast<std::int16_t>(std::abs(ink[index] - ink[index + 1]));
        const auto down = static_cast<std::int16_t>(std::abs(ink[index] - ink[index + kCellPixels]));
        steepest = std::max(steepest, std::max(across, down));
    }
    return steepest;
}

cv::Rect2f inCells(const cv::Rect2f& pixels) {
    return {pixels.tl() / kCellPixels, pixels.br() / kCellPixels};
}

} // namespace

std::optional<Glyph> findGlyph(const CellInk& ink) {
    const int darkest = darkestInMiddle(ink);
    const CellMask dark = threshold(ink, cvRound(darkest * kThresholds.glyph.maskLevel));
    Glyph glyph;
    glyph.mask = selectPieces(dark);
    CellMask strays{};
    for (int y = 0; y < kCellPixels; ++y) {
        strays[y] = dark[y] & ~glyph.mask[y];
    }
    if (countPixels(glyph.mask) < kThresholds.glyph.leastPixels) {
        return std::nullopt;
    }
    CellInk own = ink;
    strays = dilate(strays);
    for (int y = 0; y < kCellPixels; ++y) {
        for (std::uint32_t row = strays[y] & ~glyph.mask[y]; row != 0; row &= row - 1) {
            own[y * kCellPixels + std::countr_zero(row)] = 0;
        }
    }
    const cv::Rect2f window = momentWindow(ink, glyph.mask, darkest);
    glyph.patch = samplePatch(own, window, darkest);
    glyph.window = inCells(window);
    glyph.bounds = inCells(boundsOf(glyph.mask));
    glyph.contrast = darkest / 255.F;
    glyph.sharpness = static_cast<float>(steepestStep(ink)) / darkest;
    return glyph;
}

} // namespace sudokucam::digits
