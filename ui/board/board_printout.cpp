#include "board/board_printout.h"

#include "board/board_painter.h"
#include "overlay/canvas.h"
#include "wording/place_wording.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPdfWriter>

namespace sudokucam::board {
namespace {

constexpr double kShareOfPage = 0.8;

struct PrintoutText {
    Q_DECLARE_TR_FUNCTIONS(PrintoutText)
};

void printPage(QPainter& painter, const game::BoardState& boardState, const QString& title) {
    const QSize page = painter.viewport().size();
    const double side = kShareOfPage * std::min(page.width(), page.height());
    const QRectF square((page.width() - side) / 2, side / 6, side, side);
    painter.setFont(overlay::overlayFont(side / 24, QFont::DemiBold));
    painter.setPen(Qt::black);
    painter.drawText(QRectF(square.left(), 0, side, square.top() - side / 40), Qt::AlignBottom, title);
    paintBoard(painter, square, boardState, BoardColours::light());
}

} // namespace

bool printBoard(QPagedPaintDevice& device, const game::BoardState& boardState) {
    game::BoardState bare(boardState.layout);
    game::BoardState filled(boardState.layout);
    bool hasAnswers = false;
    bool hasEntries = false;
    for (const puzzle::Cell cell : boardState.layout.cells()) {
        const game::CellState& shown = boardState.cells[cell];
        bare.cells[cell].clue = filled.cells[cell].clue = shown.clue;
        filled.cells[cell].entry = shown.entry;
        filled.cells[cell].notes = shown.notes;
        filled.cells[cell].answer = shown.answer;
        filled.cells[cell].isUndecided = shown.isUndecided;
        hasAnswers |= !shown.answer.isBlank();
        hasEntries |= !shown.entry.isBlank() || !shown.notes.isEmpty();
    }
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const QString name = wording::kindName(boardState.layout);
    printPage(painter, bare, name);
    if ((hasAnswers || hasEntries) && device.newPage()) {
        const bool isOneOfSeveral = hasAnswers && boardState.outcome == solve::Outcome::multiple;
        printPage(painter, filled,
                  (isOneOfSeveral ? PrintoutText::tr("%1: one of several solutions")
                                  : PrintoutText::tr("%1, filled in"))
                      .arg(name));
    }
    return painter.end();
}

QByteArray boardAsPdf(const game::BoardState& boardState) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setCreator("SudokuCam");
        writer.setTitle(PrintoutText::tr("Sudoku"));
        writer.setPageSize(QPageSize(
            QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
        printBoard(writer, boardState);
    }
    return buffer.data();
}

} // namespace sudokucam::board
