#pragma once

#include "game/board_state.h"

#include <QColor>
#include <QRectF>

class QPainter;
class QPalette;

namespace sudokucam::board {

/// Clues are bold, answers regular and entries slanted, so that colour is never the only difference.
struct BoardColours {
    QColor paper;
    QColor clue;
    QColor answer;
    QColor entry;
    QColor alarm;
    QColor clueBackground;
    QColor quiet; ///< Thin lines and pencil marks.

    static BoardColours light();
    static BoardColours forPalette(const QPalette& palette);
};

/// Display choices that are not part of the board's state.
struct BoardViewOptions {
    bool showsCandidates = false;
    puzzle::Digit highlighted{}; ///< Highlighted wherever it appears, as a digit or a pencil mark.
};

/// Paints the board so that it fills `square`.
void paintBoard(QPainter& painter, const QRectF& square, const game::BoardState& boardState,
                const BoardColours& colours, const BoardViewOptions& options = {});

/// The numbers of the rows and columns, which take half a cell above and to the left of the square.
void paintLabels(QPainter& painter, const QRectF& square, const puzzle::Layout& layout, const QColor& ink);

QRectF cellRect(const QRectF& square, const puzzle::Layout& layout, puzzle::Cell cell);

} // namespace sudokucam::board
