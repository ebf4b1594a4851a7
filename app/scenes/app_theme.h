#pragma once

#include "synth/draws.h"
#include "synth/page.h"

// Random colours and board styles for apps.
namespace sudokucam::synth {

QColor mixed(const QColor& from, const QColor& to, float share);

/// A rough measure of the contrast between two colours, in grey levels.
int contrastOf(const QColor& a, const QColor& b);

struct AppTheme {
    explicit AppTheme(Draws& draws);

    /// A random colour that stands out from the background; usually blue, as in most apps.
    QColor accent(Draws& draws) const;

    bool isDark = false;
    QColor ground;
    QColor ink;
};

/// Sets the style's lines, or the gaps between its tiles.
void styleGridLines(PageStyle& style, const AppTheme& theme, Draws& draws);

/// May add bevels, frames, patterns or a wash of colour. Call it after the cells' highlights are set.
void ornamentCells(PageStyle& style, const AppTheme& theme, Draws& draws);

/// A square in the middle of the cell; with a radius of half its side, a disc.
QPainterPath tileIn(puzzle::Cell cell, double side, double radius = 0);

} // namespace sudokucam::synth
