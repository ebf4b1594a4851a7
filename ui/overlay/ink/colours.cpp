#include "overlay/ink/colours.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::overlay {
namespace {

constexpr QColor kBrightBlue{10, 78, 225};
constexpr QColor kDeepBlue{0, 16, 150};
constexpr QColor kLightAmber{255, 216, 96};

// Luminances of paper, 0..1.
constexpr double kDarkPage = 0.09;
constexpr double kDimPaper = 0.22;
constexpr double kBrightPaper = 0.7;

constexpr double kLeastContrast = 1.7; // Low, but enough for a saturated colour on grey.

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

/// 0 at `from`, 1 at `to`.
double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

QColor blueFor(const QColor& paper) {
    const double brightness = ramp(luminance(paper), kDimPaper, kBrightPaper);
    const auto mix = [&](int deep, int bright) { return qRound(std::lerp(deep, bright, brightness)); };
    return {mix(kDeepBlue.red(), kBrightBlue.red()), mix(kDeepBlue.green(), kBrightBlue.green()),
            mix(kDeepBlue.blue(), kBrightBlue.blue())};
}

} // namespace

Ink inkFor(const QColor& cellPaper, const QColor& pagePaper, InkStyle style) {
    const bool isDarkPage = luminance(pagePaper) < kDarkPage;
    if (style == InkStyle::highContrast) {
        return isDarkPage ? Ink{kLightAmber, Qt::black} : Ink{kDeepBlue, Qt::white};
    }
    const QColor usual = isDarkPage ? kLightAmber : blueFor(cellPaper);
    const QColor other = isDarkPage ? blueFor(cellPaper) : kLightAmber;
    return {contrastRatio(usual, cellPaper) < kLeastContrast ? other : usual, Qt::transparent};
}

double contrastRatio(const QColor& a, const QColor& b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace sudokucam::overlay
