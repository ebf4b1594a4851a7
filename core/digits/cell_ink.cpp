#include "digits/cell_ink.h"

#include "digits/thresholds.h"
#include "mesh/filters.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sudokucam::digits {
namespace {

constexpr int kLast = kCellPixels - 1;

SUDOKUCAM_FOR_EACH_PROCESSOR void darkenRow(const uchar* grey, uchar* paperThenInk, int width) {
    for (int x = 0; x < width; ++x) {
        const float paper = paperThenInk[x];
        const float ink = (paper - grey[x]) * 255 / (paper + kThresholds.ink.blackLevel);
        paperThenInk[x] =
            static_cast<int>(ink + 0.5F); // NOLINT(bugprone-incorrect-roundings): never negative
    }
}

/// A line darkens the whole of a row and a digit only part, so the lightest stretch tells the line's share.
template <int AlongStep>
int lineLevel(const std::uint8_t* start) {
    int lightest = 255 * kThresholds.ink.lineStretch;
    for (int from = kThresholds.ink.lineEnd;
         from + kThresholds.ink.lineStretch <= kCellPixels - kThresholds.ink.lineEnd;
         from += kThresholds.ink.lineStretch) {
        int sum = 0;
        for (int step = from; step < from + kThresholds.ink.lineStretch; ++step) {
            sum += start[step * AlongStep];
        }
        lightest = std::min(lightest, sum);
    }
    return lightest / kThresholds.ink.lineStretch;
}

/// Tall digits may fill a column through one cell or two, but only a crease goes on through three.
int creaseReach(const cv::Mat1b& viewInk, cv::Point start, cv::Point along) {
    const auto inkAt = [&](int distance) {
        const cv::Point pixel = start + along * distance;
        return cv::Rect({}, viewInk.size()).contains(pixel) ? viewInk(pixel) : 0;
    };
    const int margins = std::min(inkAt(kThresholds.ink.lineEnd), inkAt(kLast - kThresholds.ink.lineEnd));
    if (margins < kThresholds.ink.faintestCrease) {
        return 0;
    }
    const auto throughCell = [&](int first) {
        return std::min(
            {inkAt(first + 5), inkAt(first + 9), inkAt(first + 16), inkAt(first + 22), inkAt(first + 26)});
    };
    const int before = throughCell(-kCellPixels);
    const int after = throughCell(kCellPixels);
    return std::min(margins,
                    kThresholds.ink.creaseGain *
                        std::max({std::min(before, after), std::min(before, throughCell(-2 * kCellPixels)),
                                  std::min(after, throughCell(2 * kCellPixels))}));
}

/// The lower tercile of some samples, found a bit at a time, without the branches of sorting.
[[gnu::always_inline]] inline int paperLevel(const CellInk& ink) {
    constexpr int kSamples = 6;
    std::array<std::uint8_t, 48> samples{}; // whole vectors
    samples.fill(255);
    for (int y = 0; y < kSamples; ++y) {
        for (int x = 0; x < kSamples; ++x) {
            samples[y * kSamples + x] = ink[(6 + 4 * y) * kCellPixels + 6 + 4 * x];
        }
    }
    std::uint8_t level = 0;
    for (int bit = 128; bit > 0; bit >>= 1) {
        const std::uint8_t trial = level | bit;
        std::uint8_t below = 0;
        for (const std::uint8_t sample : samples) {
            below += sample < trial ? 1 : 0;
        }
        level = below <= kSamples * kSamples / 3 ? trial : level;
    }
    return level;
}

template <int Inset>
int darkestWithin(const CellInk& ink) {
    std::uint8_t darkest = 0;
    for (int y = Inset; y < kCellPixels - Inset; ++y) {
        for (int x = Inset; x < kCellPixels - Inset; ++x) {
            darkest = std::max(darkest, ink[y * kCellPixels + x]);
        }
    }
    return darkest;
}

int diagonalIndex(int y, int offset, bool rising) {
    const int x = std::clamp(y + offset, 0, kLast);
    return y * kCellPixels + (rising ? kLast - x : x);
}

/// The ink of the diagonal `offset` pixels beside the cell's own, where no digit adds to it.
int strikeLevel(const CellInk& ink, int offset, bool rising) {
    std::array<std::uint8_t, kCellPixels - 2 * kThresholds.ink.strikeEnd> along{};
    for (int step = 0; step < std::ssize(along); ++step) {
        along[step] = ink[diagonalIndex(kThresholds.ink.strikeEnd + step - offset / 2, offset, rising)];
    }
    std::nth_element(along.begin(), along.begin() + along.size() / 4, along.end());
    return along[along.size() / 4];
}

/// Takes the line's ink away, and bridges strokes that show on both sides of it.
void clearStrike(CellInk& ink, bool rising) {
    CellInk cleared = ink;
    std::array<int, 2 * kThresholds.ink.strikeReach + 1> levels{};
    for (int offset = -kThresholds.ink.strikeReach; offset <= kThresholds.ink.strikeReach; ++offset) {
        const int level = levels[offset + kThresholds.ink.strikeReach] = strikeLevel(ink, offset, rising);
        for (int y = std::max(0, -offset); y < std::min(kCellPixels, kCellPixels - offset); ++y) {
            const int index = diagonalIndex(y, offset, rising);
            cleared[index] = cv::saturate_cast<uchar>((ink[index] - level) * 255 / (256 - level));
        }
    }
    ink = cleared;
    const int darkest = *std::max_element(levels.begin(), levels.end());
    for (int offset = -kThresholds.ink.strikeReach; offset <= kThresholds.ink.strikeReach; ++offset) {
        for (int y = kThresholds.ink.strikeBridge;
             levels[offset + kThresholds.ink.strikeReach] * 2 > darkest &&
             y < kCellPixels - kThresholds.ink.strikeBridge;
             ++y) {
            const std::uint8_t bridge =
                std::min(cleared[diagonalIndex(y - kThresholds.ink.strikeBridge,
                                               offset + 2 * kThresholds.ink.strikeBridge, rising)],
                         cleared[diagonalIndex(y + kThresholds.ink.strikeBridge,
                                               offset - 2 * kThresholds.ink.strikeBridge, rising)]);
            std::uint8_t& pixel = ink[diagonalIndex(y, offset, rising)];
            pixel = std::max(pixel, bridge);
        }
    }
}

} // namespace

cv::Mat1b measureInk(const cv::Mat1b& front) {
    CV_Assert(front.cols % kCellPixels == 0);
    cv::Mat1b smooth;
    cv::GaussianBlur(front, smooth, {3, 3}, 0);
    cv::Mat1b ink = mesh::closed(smooth, kThresholds.ink.paperWindow);
    for (int y = 0; y < front.rows; ++y) {
        darkenRow(smooth.ptr(y), ink.ptr(y), front.cols);
    }
    return ink;
}

SUDOKUCAM_FOR_EACH_PROCESSOR CellInk clearLines(const cv::Mat1b& viewInk, cv::Point corner, Strikes strikes) {
    CellInk ink{};
    for (int y = 0; y < kCellPixels; ++y) {
        std::copy_n(&viewInk(corner.y + y, corner.x), kCellPixels, &ink[y * kCellPixels]);
    }
    const int paper = paperLevel(ink);

    std::array<std::int16_t, kCellPixels> rowLevels{};
    std::array<std::int16_t, kCellPixels> columnLevels{};
    for (int depth = 0; depth < kThresholds.ink.lineReach; ++depth) {
        for (const int place : {depth, kLast - depth}) {
            const bool isFrame = depth < kThresholds.ink.frame;
            rowLevels[place] = isFrame ? 255 : std::max(0, lineLevel<1>(&ink[place * kCellPixels]) - paper);
            columnLevels[place] = isFrame ? 255 : std::max(0, lineLevel<kCellPixels>(&ink[place]) - paper);
        }
    }
    for (int place = kThresholds.ink.lineReach; place < kCellPixels - kThresholds.ink.lineReach; ++place) {
        if (const int crease = creaseReach(viewInk, corner + cv::Point(0, place), {1, 0}); crease > paper) {
            rowLevels[place] = std::max(0, std::min(crease, lineLevel<1>(&ink[place * kCellPixels])) - paper);
        }
        if (const int crease = creaseReach(viewInk, corner + cv::Point(place, 0), {0, 1}); crease > paper) {
            columnLevels[place] = std::max(0, std::min(crease, lineLevel<kCellPixels>(&ink[place])) - paper);
        }
    }
    for (int y = 0; y < kCellPixels; ++y) {
        const auto level = static_cast<std::int16_t>(paper + rowLevels[y]);
        for (int x = 0; x < kCellPixels; ++x) {
            std::uint8_t& pixel = ink[y * kCellPixels + x];
            pixel = std::max<std::int16_t>(0, pixel - level - columnLevels[x]);
        }
    }
    if (strikes.falling) {
        clearStrike(ink, false);
    }
    if (strikes.rising) {
        clearStrike(ink, true);
    }
    return ink;
}

SUDOKUCAM_FOR_EACH_PROCESSOR int darkestInMiddle(const CellInk& ink) {
    return darkestWithin<kThresholds.ink.lineReach>(ink);
}

SUDOKUCAM_FOR_EACH_PROCESSOR int darkestInside(const CellInk& ink) {
    return darkestWithin<kThresholds.ink.rim>(ink);
}

int diagonalInk(const CellInk& ink, bool rising) {
    return std::max({strikeLevel(ink, -1, rising), strikeLevel(ink, 0, rising), strikeLevel(ink, 1, rising)});
}

} // namespace sudokucam::digits
