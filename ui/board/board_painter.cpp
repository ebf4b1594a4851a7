#include "board/board_painter.h"

#include "hints/focus.h"
#include "overlay/canvas.h"
#include "overlay/layout_drawing.h"
#include "session/hint_on_show.h"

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

    void paintGround(const game::CellFace& cell, bool isInExtraHouse) const {
        if (isInExtraHouse) {
            painter_.fillRect(kCellBox, withOpacity(colours_.answer, 0.13));
        }
        if (cell.isUndecided) {
            painter_.setPen(QPen(withOpacity(colours_.quiet, 0.5), 2));
            for (const double offset : {0, 25, 50, 75}) {
                painter_.drawLine(QLineF(0, kCellUnits - offset, kCellUnits - offset, 0));
                painter_.drawLine(QLineF(offset, kCellUnits, kCellUnits, offset));
            }
        }
        if (cell.isClashing) {
            painter_.fillRect(kCellBox, withOpacity(colours_.alarm, 0.2));
            painter_.setPen(QPen(colours_.alarm, 5));
            painter_.drawEllipse(kCellBox.adjusted(10, 10, -10, -10));
        }
    }

    void paintMarks(const game::CellFace& cell) const {
        if (cell.isDoubtful) {
            painter_.fillPath(overlay::closedPath(QPolygonF({{100, 100}, {68, 100}, {100, 68}})),
                              overlay::palette::kAmber);
        }
        if (cell.isCorrected) {
            painter_.fillPath(overlay::closedPath(QPolygonF({{0, 100}, {32, 100}, {0, 68}})),
                              overlay::palette::kViolet);
        }
        if (cell.isWrong) {
            painter_.setPen(QPen(colours_.alarm, 6, Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(QLineF(20, 80, 80, 20));
        }
    }

    void paintDigits(const game::CellFace& cell) const {
        if (!cell.clue.isBlank()) {
            write(cell.clue, kCellBox, 66, QFont::Bold, colours_.clue);
        } else if (!cell.entry.isBlank()) {
            write(cell.entry, kCellBox, 62, QFont::DemiBold, colours_.entry, true);
            paintPapersDigit(cell.onPaper);
            write(cell.answer == cell.entry ? Digit() : cell.answer, {66, 2, 30, 36}, 34, QFont::Bold,
                  colours_.answer);
        } else if (cell.isUnread) {
            write(QStringLiteral("?"), kCellBox, 62, QFont::DemiBold, colours_.entry, true);
            write(cell.answer, {66, 2, 30, 36}, 34, QFont::Bold, colours_.answer);
        } else if (!cell.answer.isBlank() && cell.notes.isEmpty()) {
            write(cell.answer, kCellBox, 66, QFont::Normal, colours_.answer);
        } else {
            for (const Digit digit : cell.notes.digits()) {
                write(digit, markBox(digit), 28 * overlay::markScale(layout_), QFont::DemiBold,
                      colours_.entry, true);
            }
            paintCandidates({}, cell.answer);
        }
    }

    /// The answer stands out among them.
    void paintCandidates(puzzle::DigitSet candidates, Digit answer) const {
        for (const Digit digit : candidates | puzzle::DigitSet(answer)) {
            const QRectF box = markBox(digit);
            if (digit == answer) {
                painter_.fillRect(box, colours_.answer);
            }
            write(digit, box, 28 * overlay::markScale(layout_), QFont::DemiBold,
                  digit == answer ? colours_.paper : colours_.quiet);
        }
    }

private:
    /// On a slip in the corner.
    void paintPapersDigit(Digit digit) const {
        if (!digit.isBlank()) {
            constexpr QRectF kSlip(6, 6, 27, 35);
            painter_.fillRect(kSlip, colours_.paper);
            painter_.setPen(QPen(colours_.quiet, 2));
            painter_.drawRect(kSlip);
            write(QString(layout_.symbolOf(digit)), kSlip, 30, QFont::Bold, colours_.quiet, false);
        }
    }

    [[nodiscard]] QRectF markBox(Digit digit) const {
        QRectF box({}, QSizeF(29, 29) * overlay::markScale(layout_));
        box.moveCenter(kCellBox.center() + overlay::markOffset(digit, layout_) * kCellUnits);
        return box;
    }

    void write(Digit digit, const QRectF& box, double size, QFont::Weight weight, const QColor& colour,
               bool isSlanted = false) const {
        if (!digit.isBlank()) {
            if (digit == highlighted_) {
                painter_.fillRect(box, withOpacity(overlay::palette::kGreen, box == kCellBox ? 0.25 : 0.45));
            }
            write(QString(layout_.symbolOf(digit)), box, size, weight, colour, isSlanted);
        }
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

void paintRuling(QPainter& painter, const QRectF& square, const puzzle::Layout& layout,
                 const BoardColours& colours) {
    const double cell = square.width() / layout.side();
    const overlay::GridLines lines = overlay::linesOf(layout);
    for (const bool isThick : {false, true}) {
        const int width = std::max(isThick ? 2 : 1, qRound(cell * (isThick ? 0.05 : 0.015)));
        const int before = width / 2;
        // On whole pixels, so that all are equally crisp.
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

// Blue against orange-brown stays apart under every kind of colour blindness.
BoardColours BoardColours::light() {
    return {Qt::white, {24, 28, 36}, {10, 92, 200}, {166, 78, 0}, {208, 32, 48}, {98, 106, 120}};
}

BoardColours BoardColours::suiting(const QPalette& palette) {
    if (palette.color(QPalette::Window).lightnessF() > 0.5F) {
        return light();
    }
    return {{26, 30, 38}, {236, 239, 244}, {110, 182, 255}, {245, 176, 80}, {255, 104, 116}, {156, 164, 178}};
}

QRectF cellRect(const QRectF& square, const puzzle::Layout& layout, puzzle::Cell cell) {
    const double side = square.width() / layout.side();
    return {square.left() + cell.column() * side, square.top() + cell.row() * side, side, side};
}

void paintBoard(QPainter& painter, const QRectF& square, const game::BoardFace& face,
                const BoardColours& colours, const BoardAids& aids) {
    for (const puzzle::Cell cell : face.layout.cells()) {
        painter.fillRect(cellRect(square, face.layout, cell), colours.paper);
    }
    const std::optional<overlay::Hint> hint = session::hintOnShow(face);
    if (hint) {
        overlay::paintHintGround(painter, *hint, mapOnto(square, face.layout));
    }
    const bool showsPattern = hint && hint->step && !hints::isSingle(*hint->step);
    const CellPainter cells(painter, face.layout, colours, hint ? Digit() : aids.highlighted);
    for (const puzzle::Cell cell : face.layout.cells()) {
        const game::CellFace& shown = face.cells[cell];
        const QRectF box = cellRect(square, face.layout, cell);
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.translate(box.topLeft());
        painter.scale(box.width() / kCellUnits, box.height() / kCellUnits);
        cells.paintGround(shown, face.layout.houses()[face.layout.housesOf(cell).back()].kind >=
                                     puzzle::House::Kind::diagonal);
        if (!shown.candidates.isEmpty() && !shown.isUnread && (aids.showsCandidates || showsPattern)) {
            cells.paintCandidates(shown.candidates, showsPattern ? Digit() : shown.answer);
        } else {
            cells.paintDigits(shown);
        }
        cells.paintMarks(shown);
        painter.restore();
    }
    overlay::paintCages(painter, face.layout.cages(), mapOnto(square, face.layout), colours.clue,
                        colours.paper);
    paintRuling(painter, square, face.layout, colours);
    if (hint) {
        overlay::paintHintMarks(painter, *hint, mapOnto(square, face.layout));
    }
}

void paintLabels(QPainter& painter, const QRectF& square, const puzzle::Layout& layout, const QColor& ink) {
    overlay::paintGridLabels(painter, layout.side(), mapOnto(square, layout), ink, Qt::transparent);
}

} // namespace sudokucam::board
