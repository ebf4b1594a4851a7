#include "board/board_painter.h"

#include "hints/focus.h"
#include "overlay/canvas.h"
#include "overlay/layout_drawing.h"
#include "session/board_state_drawing.h"

#include <QPalette>

namespace sudokucam::board {
namespace {

using overlay::withOpacity;
using puzzle::Digit;

constexpr double kCellUnits = 100; // Qt sizes fonts in whole units.
constexpr QRectF kCellBox(0, 0, kCellUnits, kCellUnits);

overlay::GridMap mapOnto(const QRectF& square, const puzzle::Layout& layout) {
    return [square, cell = square.width() / layout.side()](QPointF point) {
        return square.topLeft() + point * cell;
    };
}

/// Paints one cell in kCellBox.
class CellPainter {
public:
    CellPainter(QPainter& painter, const puzzle::Layout& layout, const BoardColours& colours,
                Digit highlighted)
        : painter_(painter), layout_(layout), colours_(colours), highlighted_(highlighted) {}

    void paintBackground(const game::CellState& cell, bool isInExtraHouse) const {
        if (isInExtraHouse) {
            painter_.fillRect(kCellBox, withOpacity(overlay::palette::kViolet, 0.14));
        }
        if (cell.isUndecided) {
            painter_.setPen(QPen(withOpacity(colours_.quiet, 0.5), 2));
            for (const double offset : {0, 25, 50, 75}) {
                painter_.drawLine(QLineF(0, kCellUnits - offset, kCellUnits - offset, 0));
                painter_.drawLine(QLineF(offset, kCellUnits, kCellUnits, offset));
            }
        }
        if (cell.isCageDoubtful) {
            painter_.fillRect(kCellBox, withOpacity(overlay::palette::kAmber, 0.3));
        }
        if (cell.isClashing || cell.isWrong) {
            painter_.fillRect(kCellBox, withOpacity(colours_.alarm, cell.isWrong ? 0.1 : 0.22));
        } else if (!highlighted_.isBlank() &&
                   (cell.clue == highlighted_ || cell.entry == highlighted_ || cell.answer == highlighted_)) {
            painter_.fillRect(kCellBox, withOpacity(colours_.answer, 0.2));
        }
    }

    void paintMarks(const game::CellState& cell) const {
        if (cell.isDoubtful) {
            painter_.fillPath(overlay::closedPath(QPolygonF({{100, 100}, {68, 100}, {100, 68}})),
                              overlay::palette::kAmber);
        }
        if (cell.isCorrected) {
            painter_.fillPath(overlay::closedPath(QPolygonF({{0, 100}, {32, 100}, {0, 68}})),
                              overlay::palette::kViolet);
        }
        if (cell.isWrong || cell.isClashing) {
            painter_.setPen(
                QPen(colours_.alarm, cell.isWrong ? 6 : 4, cell.isWrong ? Qt::SolidLine : Qt::DotLine));
            painter_.drawEllipse(kCellBox.adjusted(11, 11, -11, -11));
        }
    }

    void paintDigits(const game::CellState& cell) const {
        if (!cell.clue.isBlank()) {
            write(cell.clue, digitBox(), 66, QFont::Bold, colours_.clue);
        } else if (!cell.entry.isBlank()) {
            write(cell.entry, digitBox(), 62, QFont::Normal, cell.isWrong ? colours_.alarm : colours_.entry,
                  true);
        } else if (cell.isUnread) {
            write(QStringLiteral("?"), digitBox(), 62, QFont::Normal, colours_.entry, true);
        } else if (!cell.answer.isBlank()) {
            write(cell.answer, digitBox(), 66, QFont::DemiBold, colours_.answer);
        } else {
            for (const Digit digit : cell.notes.digits()) {
                writeMark(digit, colours_.entry, true);
            }
        }
    }

    /// Small boxed digits on top of an entry: the paper's digit and the answer, where they differ from it.
    void paintTags(const game::CellState& cell) const {
        paintTag(cell.onPaper, {4, 4, 28, 35}, colours_.quiet, colours_.paper);
        if ((cell.isUnread || !cell.entry.isBlank()) && cell.answer != cell.entry) {
            paintTag(cell.answer, {68, 61, 28, 35}, colours_.paper, colours_.answer);
        }
    }

    /// `answer`, unless blank, is drawn too, on a filled background.
    void paintCandidates(puzzle::DigitSet candidates, Digit answer) const {
        for (const Digit digit : candidates | puzzle::DigitSet(answer)) {
            if (digit == answer) {
                painter_.fillRect(markBox(digit), colours_.answer);
            }
            writeMark(digit, digit == answer ? colours_.paper : colours_.quiet, false);
        }
    }

private:
    void paintTag(Digit digit, const QRectF& tag, const QColor& ink, const QColor& background) const {
        if (!digit.isBlank()) {
            painter_.fillRect(tag, background);
            painter_.setPen(QPen(ink, 2));
            painter_.drawRect(tag);
            write(digit, tag, 30, QFont::Bold, ink);
        }
    }

    /// In a killer the box is shifted, to keep clear of the sums.
    [[nodiscard]] QRectF digitBox() const {
        return layout_.cages().empty() ? kCellBox : kCellBox.translated(4, 8);
    }

    void writeMark(Digit digit, const QColor& colour, bool isSlanted) const {
        if (digit == highlighted_) {
            painter_.fillRect(markBox(digit), withOpacity(colours_.answer, 0.3));
        }
        write(digit, markBox(digit), 28 * overlay::markScale(layout_), QFont::DemiBold, colour, isSlanted);
    }

    [[nodiscard]] QRectF markBox(Digit digit) const {
        QRectF box({}, QSizeF(29, 29) * overlay::markScale(layout_));
        box.moveCenter(kCellBox.center() + overlay::markOffset(digit, layout_) * kCellUnits);
        return box;
    }

    void write(Digit digit, const QRectF& box, double size, QFont::Weight weight, const QColor& colour,
               bool isSlanted = false) const {
        const QString text = QString::fromStdString(layout_.textOf(digit));
        write(text, box, text.size() > 1 ? 0.8 * size : size, weight, colour, isSlanted);
    }

    void write(const QString& text, const QRectF& box, double size, QFont::Weight weight,
               const QColor& colour, bool isSlanted) const {
        QFont font = overlay::overlayFont(size, weight);
        font.setItalic(isSlanted);
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    QPainter& painter_;
    const puzzle::Layout& layout_;
    const BoardColours& colours_;
    Digit highlighted_;
};

void paintGridLines(QPainter& painter, const QRectF& square, const game::BoardState& boardState,
                    const BoardColours& colours) {
    const double cell = square.width() / boardState.layout.side();
    overlay::GridLines lines = overlay::linesOf(boardState.layout);
    if (boardState.looseWalls) {
        lines.thin += std::exchange(lines.walls, {});
        for (const puzzle::Edge& edge : puzzle::edgesOfSquare(boardState.layout.side())) {
            lines.walls += boardState.looseWalls->has(edge) ? QList{overlay::lineOf(edge)} : QList<QLineF>();
        }
    }
    for (const bool isThick : {false, true}) {
        const int width = std::max(isThick ? 2 : 1, qRound(cell * (isThick ? 0.05 : 0.015)));
        const int before = width / 2;
        // Snap to whole pixels, so that all lines are equally crisp.
        for (const QLineF& line : isThick ? lines.walls + lines.border : lines.thin) {
            const QRectF run =
                QRectF((line.p1() * cell).toPoint(), (line.p2() * cell).toPoint()).normalized();
            painter.fillRect(
                run.translated(square.topLeft()).adjusted(-before, -before, width - before, width - before),
                isThick ? colours.clue : withOpacity(colours.quiet, 0.6));
        }
    }
}

} // namespace

// Red and similar colours are kept for errors. Entries are pencil grey.
BoardColours BoardColours::light() {
    return {Qt::white,     {24, 28, 36},    {10, 92, 200}, {66, 76, 96},
            {208, 32, 48}, {230, 233, 238}, {98, 106, 120}};
}

BoardColours BoardColours::forPalette(const QPalette& palette) {
    if (palette.color(QPalette::Window).lightnessF() > 0.5F) {
        return light();
    }
    return {{22, 25, 32},    {240, 243, 248}, {110, 182, 255}, {190, 200, 218},
            {255, 104, 116}, {44, 50, 62},    {156, 164, 178}};
}

QRectF cellRect(const QRectF& square, const puzzle::Layout& layout, puzzle::Cell cell) {
    const double side = square.width() / layout.side();
    return {square.left() + cell.column() * side, square.top() + cell.row() * side, side, side};
}

void paintBoard(QPainter& painter, const QRectF& square, const game::BoardState& boardState,
                const BoardColours& colours, const BoardViewOptions& options) {
    for (const puzzle::Cell cell : boardState.layout.cells()) {
        painter.fillRect(cellRect(square, boardState.layout, cell),
                         boardState.cells[cell].clue.isBlank() ? colours.paper : colours.clueBackground);
    }
    const std::optional<overlay::Hint> hint = session::visibleHint(boardState);
    if (hint) {
        overlay::paintHintBackground(painter, *hint, mapOnto(square, boardState.layout));
    }
    const bool showsPattern = hint && hint->step && !hints::isSingle(*hint->step);
    const CellPainter cells(painter, boardState.layout, colours, hint ? Digit() : options.highlighted);
    for (const puzzle::Cell cell : boardState.layout.cells()) {
        const game::CellState& shown = boardState.cells[cell];
        const QRectF box = cellRect(square, boardState.layout, cell);
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.translate(box.topLeft());
        painter.scale(box.width() / kCellUnits, box.height() / kCellUnits);
        cells.paintBackground(shown,
                              boardState.layout.houses()[boardState.layout.housesOf(cell).back()].kind >=
                                  puzzle::House::Kind::diagonal);
        if (!shown.candidates.isEmpty() && !shown.isUnread && (options.showsCandidates || showsPattern)) {
            cells.paintCandidates(shown.candidates, showsPattern ? Digit() : shown.answer);
        } else {
            cells.paintDigits(shown);
        }
        cells.paintMarks(shown);
        cells.paintTags(shown);
        painter.restore();
    }
    overlay::paintCages(painter, boardState.layout.cages(), mapOnto(square, boardState.layout), colours.clue,
                        colours.paper);
    paintGridLines(painter, square, boardState, colours);
    if (hint) {
        overlay::paintHintMarks(painter, *hint, mapOnto(square, boardState.layout));
    }
}

void paintLabels(QPainter& painter, const QRectF& square, const puzzle::Layout& layout, const QColor& ink) {
    overlay::paintGridLabels(painter, layout.side(), mapOnto(square, layout), ink, Qt::transparent);
}

} // namespace sudokucam::board
