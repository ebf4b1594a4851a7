#include "grid/pyramid.h"

#include <opencv2/core/hal/intrin.hpp>

#include <algorithm>

namespace sudokucam::grid {
namespace {

constexpr int kSmallestLevel = 64; // pixels on the shorter side
constexpr int kLanes = cv::v_uint8x16::nlanes;

void takeGreen(const cv::Mat3b& colour, cv::Mat1b& green) {
    green.create(colour.size());
    const int width = colour.cols;
    for (int y = 0; y < colour.rows; ++y) {
        const uchar* in = colour.ptr(y);
        uchar* out = green.ptr(y);
        int x = 0;
        for (; x + kLanes <= width; x += kLanes) {
            cv::v_uint8x16 blues;
            cv::v_uint8x16 greens;
            cv::v_uint8x16 reds;
            cv::v_load_deinterleave(in + 3 * x, blues, greens, reds);
            cv::v_store(out + x, greens);
        }
        for (; x < width; ++x) {
            out[x] = in[3 * x + 1];
        }
    }
}

cv::v_uint16x8 sumPairs(const uchar* pixels) {
    const cv::v_uint16x8 pairs = cv::v_reinterpret_as_u16(cv::v_load(pixels));
    return cv::v_shr<8>(pairs) + (pairs & cv::v_setall_u16(0xFF));
}

void halve(const cv::Mat1b& large, cv::Mat1b& small) {
    small.create(large.rows / 2, large.cols / 2);
    const int width = small.cols;
    for (int y = 0; y < small.rows; ++y) {
        const uchar* upper = large.ptr(2 * y);
        const uchar* lower = large.ptr(2 * y + 1);
        uchar* out = small.ptr(y);
        int x = 0;
        for (; x + kLanes / 2 <= width; x += kLanes / 2) {
            cv::v_rshr_pack_store<2>(out + x, sumPairs(upper + 2 * x) + sumPairs(lower + 2 * x));
        }
        for (; x < width; ++x) {
            out[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4;
        }
    }
}

} // namespace

void Pyramid::load(const cv::Mat3b& picture) {
    colour_ = picture;
    int count = 1;
    while ((std::min(picture.rows, picture.cols) >> count) >= kSmallestLevel) {
        ++count;
    }
    levels_.resize(count);
    takeGreen(picture, levels_[0]);
    for (int index = 1; index < count; ++index) {
        halve(levels_[index - 1], levels_[index]);
    }
}

} // namespace sudokucam::grid
