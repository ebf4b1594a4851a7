#pragma once

#include "puzzle/layout.h"
#include "synth/typeface.h"

#include <QBrush>
#include <QColor>
#include <opencv2/core/mat.hpp>

namespace sudokucam::synth {

enum class Tint { none, boxes, clueCells, centreCells, diagonals };

/// A filled shape on the page: handwriting, a stain or extra print.
struct Scribble {
    QPainterPath outline;
    QBrush ink;
};

/// How digits above 9 are written.
enum class Lettering { capitals, lowerCase, numbers };

/// How a puzzle is printed. Lengths are in cells, and so are the scribbles.
struct PageStyle {
    /// Also resizes and clears `cellInks` and `highlights`, so call it before setting them.
    void setLayout(const puzzle::Layout& printed);
    /// The digit's text in this style's lettering.
    [[nodiscard]] QString textOf(puzzle::Digit digit) const;

    puzzle::Layout layout; ///< Its regions get thick lines.
    Lettering lettering = Lettering::capitals;
    Typeface typeface{"Liberation Sans"};
    double digitHeight = 0.56;
    double digitStretch = 1; ///< Horizontal scale of the digits.
    double digitShear = 0;
    double inkSpread = 0; ///< Added to each stroke's width.
    QPointF digitOffset;

    double thinLine = 0.022;
    double thickLine = 0.07;
    double border = 0.08;  ///< 0 for none.
    double tileGap = 0;    ///< Above 0, each cell is a tile of its highlight's colour.
    double tileRadius = 0; ///< The radius of a tile's corners.
    bool doubleBorder = false;
    bool drawnDiagonals = false;
    Tint tint = Tint::none;

    QColor paper{236, 232, 222};
    QColor digitInk{28, 28, 32};
    QColor lineInk{34, 34, 38};
    QColor thinLineInk; ///< Where valid, in place of lineInk.
    QColor tintInk{200, 208, 220};
    puzzle::PerCell<QColor> cellInks;   ///< Where valid, in place of digitInk.
    puzzle::PerCell<QColor> highlights; ///< Where valid, behind the digit.
    std::vector<Scribble> underlays;    ///< Above the highlights, and below the lines and digits.
    std::vector<Scribble> scribbles;
    double printBlur = 0;   ///< Gaussian sigma for all but the scribbles, as on a poor photocopy.
    double showThrough = 0; ///< Opacity of the print on the other side.
    double crease = 0;      ///< Opacity of the shadow in a crease through the digits of one row.
    double mottle = 0;      ///< Share of the ink that the paper fails to take, at worst.
    bool article = true;    ///< A headline above the grid and a column of text beside it.
};

/// A printed sheet. Page coordinates begin at the grid's top-left corner; see kPageSide.
struct Page {
    cv::Mat3b pixels;
    cv::Rect2f extent; ///< The area that `pixels` covers, in page coordinates.
};

/// A digit's outline with the style's offset, stretch and shear, in the given typeface and height.
QPainterPath typeset(const PageStyle& style, const Typeface& typeface, puzzle::Digit digit, QPointF centre,
                     double height);

/// The outline of `line` when it is drawn with a round pen of that width.
QPainterPath stroked(const QPainterPath& line, double width);

QPointF middleOf(puzzle::Cell cell);

Page printPage(const puzzle::Board& clues, const PageStyle& style, int pixelsPerUnit = 64);

} // namespace sudokucam::synth
