#pragma once

#include "synth/page.h"
#include "synth/random_source.h"

// Random colours and board styles for apps.
namespace sudokucam::synth {

QColor mixed(const QColor& from, const QColor& to, float share);

/// A rough measure of the contrast between two colours, in grey levels.
int contrastOf(const QColor& a, const QColor& b);

struct AppTheme {
    explicit AppTheme(RandomSource& random);

    /// A random colour that stands out from the background; usually blue, as in most apps.
    QColor accent(RandomSource& random) const;

    bool isDark = false;
    QColor background;
    QColor ink;
};

/// Sets the style's lines, or the gaps between its tiles.
void styleGridLines(PageStyle& style, const AppTheme& theme, RandomSource& random);

/// May add bevels, frames, patterns or a wash of colour. Call it after the cells' highlights are set.
void ornamentCells(PageStyle& style, const AppTheme& theme, RandomSource& random);

/// A square in the middle of the cell; with a radius of half its side, a disc.
QPainterPath tileIn(puzzle::Cell cell, double side, double radius = 0);

} // namespace sudokucam::synth
