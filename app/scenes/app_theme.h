#pragma once

#include "synth/draws.h"
#include "synth/page.h"

// The colours and the board of an app, drawn by lot.
namespace sudokucam::synth {

QColor mixed(const QColor& from, const QColor& to, float share);

/// A rough measure of how well one stands out from the other, in grey levels.
int contrastOf(const QColor& a, const QColor& b);

struct AppTheme {
    explicit AppTheme(Draws& draws);

    /// Stands out from the ground. Most apps like blue.
    QColor accent(Draws& draws) const;

    bool isDark = false;
    QColor ground;
    QColor ink;
};

/// Sets the style's lines, or the gaps between its tiles.
void ruleBoard(PageStyle& style, const AppTheme& theme, Draws& draws);

/// Bevels, frames, patterns or a wash of colour on the cells, which have their highlights by now.
void ornamentCells(PageStyle& style, const AppTheme& theme, Draws& draws);

/// A square in the middle of the cell; with a radius of half its side, a disc.
QPainterPath tileIn(puzzle::Cell cell, double side, double radius = 0);

} // namespace sudokucam::synth
