#include "digits/cell_ink.h"

#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sudokucam::digits {
namespace {

constexpr int kLast = kCellPixels - 1;
constexpr int kPaperWindow = 19; // pixels: wider than a blurred digit, narrower than a tinted cell
constexpr int kLineReach = 8;    // pixels into the cell that a thick or blurred line may darken
constexpr int kFrame = 2;        // pixels at the rim that are always line
constexpr int kStrikeReach = 4;  // pixels along a row, either side of a drawn diagonal

constexpr int kFaintestCrease = 16; // of 255
constexpr float kBlackLevel = 8;    // grey levels; keeps noise in deep shadow from counting as ink

SUDOKUCAM_FOR_EACH_PROCESSOR void darkenRow(const uchar* grey, uchar* paperThenInk, int width) {
    const auto load = [](const uchar* at) {
        return cv::v_cvt_f32(cv::v_reinterpret_as_s32(cv::v_load_expand_q(at)));
    };
    const auto inkAt = [&](int x) {
        const cv::v_float32x4 paper = load(paperThenInk + x);
        return cv::v_round((paper - load(grey + x)) * cv::v_setall_f32(255) /
                           (paper + cv::v_setall_f32(kBlackLevel)));
    };
    for (int x = 0; x < width; x += 8) {
        cv::v_pack_u_store(paperThenInk + x, cv::v_pack(inkAt(x), inkAt(x + 4)));
    }
}

/// A line darkens the whole of a row and a digit only part, so the lightest stretch tells the line's share.
template <int AlongStep>
int lineLevel(const std::uint8_t* start) {
    constexpr int kStretch = 6;
    int lightest = 255 * kStretch;
    for (int from = 4; from + kStretch <= kCellPixels - 4; from += kStretch) {
        int sum = 0;
        for (int step = from; step < from + kStretch; ++step) {
            sum += start[step * AlongStep];
        }
        lightest = std::min(lightest, sum);
    }
    return lightest / kStretch;
}

/// Tall digits may fill a column through one cell or two, but only a crease goes on through three.
int creaseReach(const cv::Mat1b& sheetInk, cv::Point start, cv::Point along) {
    const auto inkAt = [&](int distance) {
        const cv::Point pixel = start + along * distance;
        return cv::Rect({}, sheetInk.size()).contains(pixel) ? sheetInk(pixel) : 0;
    };
    const int margins = std::min(inkAt(4), inkAt(kLast - 4));
    if (margins < kFaintestCrease) {
        return 0;
    }
    const auto throughCell = [&](int first) {
        return std::min(
            {inkAt(first + 5), inkAt(first + 9), inkAt(first + 16), inkAt(first + 22), inkAt(first + 26)});
    };
    const int before = throughCell(-kCellPixels);
    const int after = throughCell(kCellPixels);
    return std::min(margins,
                    2 * std::max({std::min(before, after), std::min(before, throughCell(-2 * kCellPixels)),
                                  std::min(after, throughCell(2 * kCellPixels))}));
}

int paperLevel(const CellInk& ink) {
    constexpr int kSamples = 6;
    std::array<std::uint8_t, static_cast<std::size_t>(kSamples) * kSamples> samples{};
    for (int y = 0; y < kSamples; ++y) {
        for (int x = 0; x < kSamples; ++x) {
            samples[y * kSamples + x] = ink[(6 + 4 * y) * kCellPixels + 6 + 4 * x];
        }
    }
    std::nth_element(samples.begin(), samples.begin() + samples.size() / 3, samples.end());
    return samples[samples.size() / 3];
}

int diagonalIndex(int y, int offset, bool rising) {
    const int x = std::clamp(y + offset, 0, kLast);
    return y * kCellPixels + (rising ? kLast - x : x);
}

/// The ink of the diagonal `offset` pixels beside the cell's own, where no digit adds to it.
int strikeLevel(const CellInk& ink, int offset, bool rising) {
    constexpr int kFirstRow = 5;
    std::array<std::uint8_t, kCellPixels - 2 * kFirstRow> along{};
    for (int step = 0; step < std::ssize(along); ++step) {
        along[step] = ink[diagonalIndex(kFirstRow + step - offset / 2, offset, rising)];
    }
    std::nth_element(along.begin(), along.begin() + along.size() / 4, along.end());
    return along[along.size() / 4];
}

/// Takes the line's ink away, and bridges strokes that show on both sides of it.
void clearStrike(CellInk& ink, bool rising) {
    constexpr int kBridge = 2;
    CellInk cleared = ink;
    std::array<int, 2 * kStrikeReach + 1> levels{};
    for (int offset = -kStrikeReach; offset <= kStrikeReach; ++offset) {
        const int level = levels[offset + kStrikeReach] = strikeLevel(ink, offset, rising);
        for (int y = std::max(0, -offset); y < std::min(kCellPixels, kCellPixels - offset); ++y) {
            const int index = diagonalIndex(y, offset, rising);
            cleared[index] = cv::saturate_cast<uchar>((ink[index] - level) * 255 / (256 - level));
        }
    }
    ink = cleared;
    const int darkest = *std::max_element(levels.begin(), levels.end());
    for (int offset = -kStrikeReach; offset <= kStrikeReach; ++offset) {
        for (int y = kBridge; levels[offset + kStrikeReach] * 2 > darkest && y < kCellPixels - kBridge; ++y) {
            const std::uint8_t bridge =
                std::min(cleared[diagonalIndex(y - kBridge, offset + 2 * kBridge, rising)],
                         cleared[diagonalIndex(y + kBridge, offset - 2 * kBridge, rising)]);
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
    cv::Mat1b ink;
    cv::morphologyEx(smooth, ink, cv::MORPH_CLOSE, cv::Mat1b::ones(kPaperWindow, kPaperWindow));
    for (int y = 0; y < front.rows; ++y) {
        darkenRow(smooth.ptr(y), ink.ptr(y), front.cols);
    }
    return ink;
}

SUDOKUCAM_FOR_EACH_PROCESSOR CellInk clearLines(const cv::Mat1b& sheetInk, cv::Point corner,
                                                Strikes strikes) {
    CellInk ink{};
    for (int y = 0; y < kCellPixels; ++y) {
        std::copy_n(&sheetInk(corner.y + y, corner.x), kCellPixels, &ink[y * kCellPixels]);
    }
    const int paper = paperLevel(ink);

    std::array<std::int16_t, kCellPixels> rowLevels{};
    std::array<std::int16_t, kCellPixels> columnLevels{};
    for (int depth = 0; depth < kLineReach; ++depth) {
        for (const int place : {depth, kLast - depth}) {
            const bool isFrame = depth < kFrame;
            rowLevels[place] = isFrame ? 255 : std::max(0, lineLevel<1>(&ink[place * kCellPixels]) - paper);
            columnLevels[place] = isFrame ? 255 : std::max(0, lineLevel<kCellPixels>(&ink[place]) - paper);
        }
    }
    for (int place = kLineReach; place < kCellPixels - kLineReach; ++place) {
        if (const int crease = creaseReach(sheetInk, corner + cv::Point(0, place), {1, 0}); crease > paper) {
            rowLevels[place] = std::max(0, std::min(crease, lineLevel<1>(&ink[place * kCellPixels])) - paper);
        }
        if (const int crease = creaseReach(sheetInk, corner + cv::Point(place, 0), {0, 1}); crease > paper) {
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
    std::uint8_t darkest = 0;
    for (int y = kLineReach; y < kCellPixels - kLineReach; ++y) {
        for (int x = kLineReach; x < kCellPixels - kLineReach; ++x) {
            darkest = std::max(darkest, ink[y * kCellPixels + x]);
        }
    }
    return darkest;
}

int diagonalInk(const CellInk& ink, bool rising) {
    return std::max({strikeLevel(ink, -1, rising), strikeLevel(ink, 0, rising), strikeLevel(ink, 1, rising)});
}

} // namespace sudokucam::digits
