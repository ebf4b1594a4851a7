#pragma once

#include <QColor>
#include <opencv2/core/matx.hpp>

namespace sudokucam::overlay {

enum class InkStyle {
    printed,     ///< Imitates the page's own print and lighting.
    highContrast ///< Bold and sharp, each digit with a halo.
};

/// What a digit of the answer is drawn in.
struct Ink {
    QColor fill;
    QColor halo; ///< Round the digit; transparent for none.
};

/// Blue on a light page and amber on a dark one, so never the black or white of print. The page decides the
/// hue and the cell only the shade, so that a shadow's edge does not split the answer into two colours. A
/// cell in which that hue has too little contrast gets the other one.
Ink inkFor(const QColor& cellPaper, const QColor& pagePaper, InkStyle style);

/// As the Web Content Accessibility Guidelines define it: 1 to 21, and at least 3 for large text.
double contrastRatio(const QColor& a, const QColor& b);

inline QColor fromBgr(const cv::Vec3b& pixel) {
    return {pixel[2], pixel[1], pixel[0]};
}

} // namespace sudokucam::overlay
