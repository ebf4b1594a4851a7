#include "board/board_view.h"

#include "board/board_access.h"
#include "board/board_painter.h"
#include "overlay/canvas.h"
#include "widgets/keypad.h"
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
    offerCellsToScreenReaders();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(180, 180);
}

QSize BoardView::sizeHint() const {
    return {384, 384};
}

void BoardView::display(const game::BoardFace& face) {
    const bool isResized = face.layout.side() != face_.layout.side();
    if (face.layout != face_.layout) {
        marked_.clear();
    }
    face_ = face;
    select(isResized ? Cell() : selected_);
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
    const bool isOnBoard =
        std::max(cell.row(), cell.column()) < face_.layout.side() && face_.layout.has(cell);
    selected_ = isOnBoard ? cell : selected_;
    if (const QString now = wording::describeCell(face_, selected_); now != accessibleDescription()) {
        setAccessibleDescription(now);
        announceSelection(*this);
    }
    update();
}

void BoardView::moveSelection(int cells) {
    const int side = face_.layout.side();
    Cell cell = selected_;
    do {
        cell = Cell::numbered((cell.number(side) + cells + side * side) % (side * side), side);
    } while (!face_.layout.has(cell));
    select(cell);
}

std::vector<Cell> BoardView::marked() const {
    std::set<Cell> cells = marked_;
    cells.insert(selected_);
    return {cells.begin(), cells.end()};
}

void BoardView::markIfShifted(const QInputEvent& event) {
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        marked_.insert(selected_);
    } else {
        marked_.clear();
    }
}

bool BoardView::event(QEvent* event) {
    // The letters of a large puzzle are also the keys of layers.
    if (event->type() == QEvent::ShortcutOverride &&
        widgets::digitOfKey(*static_cast<QKeyEvent*>(event), face_.layout)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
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
    } else if (const std::optional<puzzle::Digit> digit = widgets::digitOfKey(*event, face_.layout)) {
        emit typed(*digit);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit erased(key == Qt::Key_Backspace);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit entered();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        markIfShifted(*event);
        moveSelection(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        markIfShifted(*event);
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
        const Cell cell = Cell(offset.y() * face_.layout.side() / square().height(),
                               offset.x() * face_.layout.side() / square().width());
        if (!face_.layout.has(cell)) {
            return;
        }
        markIfShifted(*event);
        select(cell);
        if (marked_.empty()) {
            emit clicked();
        }
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardColours colours = BoardColours::suiting(palette());
    paintBoard(painter, square(), face_, colours, {showsCandidates_, highlighted()});
    paintLabels(painter, square(), face_.layout, colours.quiet);
    for (const Cell cell : marked_.empty() ? std::vector<Cell>() : marked()) {
        painter.fillRect(cellRect(square(), face_.layout, cell), overlay::withOpacity(colours.answer, 0.25));
    }
    if (focusPolicy() != Qt::NoFocus) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours.answer, 3) : QPen(colours.quiet, 1.5));
        painter.drawRoundedRect(cellRect(square(), face_.layout, selected_).adjusted(0.5, 0.5, 0, 0), 2, 2);
    }
}

} // namespace sudokucam::board
