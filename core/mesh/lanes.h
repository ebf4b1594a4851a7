#pragma once

#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/core/version.hpp>

#include <concepts>

// Operators for OpenCV's universal intrinsics. OpenCV 4.11 replaced its own with functions that 4.6 lacks, so
// only operators work in every version.
#if CV_VERSION_MAJOR * 100 + CV_VERSION_MINOR >= 411

namespace sudokucam {

template <typename T>
concept Lanes = std::same_as<T, cv::v_float32x4> || std::same_as<T, cv::v_int32x4> ||
    std::same_as<T, cv::v_int16x8> || std::same_as<T, cv::v_uint16x8>;

template <Lanes T>
T operator+(const T& a, const T& b) {
    return cv::v_add(a, b);
}

template <Lanes T>
T operator-(const T& a, const T& b) {
    return cv::v_sub(a, b);
}

template <Lanes T>
T operator*(const T& a, const T& b) {
    return cv::v_mul(a, b);
}

template <Lanes T>
T operator/(const T& a, const T& b) {
    return cv::v_div(a, b);
}

template <Lanes T>
T operator&(const T& a, const T& b) {
    return cv::v_and(a, b);
}

template <Lanes T>
T operator<=(const T& a, const T& b) {
    return cv::v_le(a, b);
}

template <Lanes T>
T& operator+=(T& a, const T& b) {
    return a = a + b;
}

} // namespace sudokucam

#endif
