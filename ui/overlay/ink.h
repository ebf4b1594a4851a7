#pragma once

#include <QColor>

namespace sudokucam::overlay {

/// What a digit of the answer is drawn in.
struct Ink {
    QColor fill;
    QColor halo; ///< Round the digit; transparent where the fill stands out by itself.
};

/// Blue on a light page and amber on a dark one, so never the black or white of print. The page decides the
/// colour and the cell only its shade, so that a shadow's edge does not split the answer in two.
Ink inkFor(const QColor& cellPaper, const QColor& pagePaper);

/// As the Web Content Accessibility Guidelines define it: 1 to 21, and at least 3 for large text.
double contrastRatio(const QColor& a, const QColor& b);

} // namespace sudokucam::overlay
