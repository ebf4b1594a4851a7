#include "board/board_view.h"

#include "board/board_painter.h"
#include "wording/board_wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace sudokucam::board {
namespace {

using puzzle::Cell;

constexpr int kBoardMargin = 3;    // pixels, for the outer line
constexpr double kLabelRoom = 0.4; // cells

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(180, 180);
}

QSize BoardView::sizeHint() const {
    return {384, 384};
}

void BoardView::display(const game::BoardFace& face) {
    face_ = face;
    select(selected_);
}

void BoardView::setShowsCandidates(bool shows) {
    if (std::exchange(showsCandidates_, shows) != shows) {
        update();
    }
}

void BoardView::setHighlighted(puzzle::Digit digit) {
    highlighted_ = digit;
    update();
}

puzzle::Digit BoardView::highlighted() const {
    const game::CellFace& cell = face_.cells[selected_];
    if (!highlighted_.isBlank() || !hasFocus()) {
        return highlighted_;
    }
    return cell.clue.isBlank() ? cell.entry : cell.clue;
}

void BoardView::select(Cell cell) {
    selected_ = cell;
    setAccessibleDescription(wording::describeCell(face_, cell));
    update();
}

void BoardView::moveSelection(int cells) {
    const int side = face_.layout.side();
    select(Cell::numbered((selected_.number(side) + cells + side * side) % (side * side), side));
}

QRect BoardView::square() const {
    const int cell =
        static_cast<int>((std::min(width(), height()) - kBoardMargin) / (face_.layout.side() + kLabelRoom));
    const int side = cell * face_.layout.side();
    const int shift = qRound(kLabelRoom * cell) - kBoardMargin;
    return {(width() - side + shift) / 2, (height() - side + shift) / 2, side, side};
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        QWidget::keyPressEvent(event);
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        emit typed(puzzle::Digit(key - Qt::Key_0));
    } else if (key == Qt::Key_Period) {
        emit typed({});
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit erased(key == Qt::Key_Backspace);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit entered();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveSelection(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveSelection(key == Qt::Key_Up ? -face_.layout.side() : face_.layout.side());
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        select(key == Qt::Key_Home ? face_.layout.cells().front() : face_.layout.cells().back());
    } else {
        event->ignore();
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && square().contains(event->pos())) {
        const QPoint offset = event->pos() - square().topLeft();
        select(Cell(offset.y() * face_.layout.side() / square().height(),
                    offset.x() * face_.layout.side() / square().width()));
        emit clicked();
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardColours colours = BoardColours::suiting(palette());
    paintBoard(painter, square(), face_, colours, {showsCandidates_, highlighted()});
    paintLabels(painter, square(), face_.layout, colours.quiet);
    if (focusPolicy() != Qt::NoFocus) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours.answer, 3) : QPen(colours.quiet, 1.5));
        painter.drawRoundedRect(cellRect(square(), face_.layout, selected_).adjusted(0.5, 0.5, 0, 0), 2, 2);
    }
}

} // namespace sudokucam::board
