#include "board/board_view.h"

#include "board/board_access.h"
#include "board/board_painter.h"
#include "overlay/canvas.h"
#include "overlay/layout_drawing.h"
#include "widgets/keys.h"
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
    exposeCellsToScreenReaders();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(180, 180);
    setMouseTracking(true);
}

QSize BoardView::sizeHint() const {
    return {384, 384};
}

void BoardView::display(const game::BoardState& boardState) {
    const bool isResized = boardState.layout.side() != boardState_.layout.side();
    if (boardState.layout != boardState_.layout) {
        marked_.clear();
    }
    boardState_ = boardState;
    select(isResized ? Cell() : selected_);
}

void BoardView::setShowsCandidates(bool shows) {
    if (std::exchange(showsCandidates_, shows) != shows) {
        update();
    }
}

puzzle::Digit BoardView::highlighted() const {
    const game::CellState& cell = boardState_.cells[selected_];
    if (!hasFocus()) {
        return {};
    }
    return cell.clue.isBlank() ? cell.entry : cell.clue;
}

void BoardView::select(Cell cell) {
    const bool isOnBoard =
        std::max(cell.row(), cell.column()) < boardState_.layout.side() && boardState_.layout.has(cell);
    selected_ = isOnBoard ? cell : selected_;
    if (const QString now = wording::describeCell(boardState_, selected_); now != accessibleDescription()) {
        setAccessibleDescription(now);
        announceSelection(*this);
    }
    update();
}

void BoardView::moveSelection(int cells) {
    const int side = boardState_.layout.side();
    Cell cell = selected_;
    do {
        cell = Cell::numbered((cell.number(side) + cells + side * side) % (side * side), side);
    } while (!boardState_.layout.has(cell));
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
    // A large puzzle's letters are also the shortcuts of layers. Here, typing takes priority.
    if (event->type() == QEvent::ShortcutOverride &&
        widgets::digitOfKey(*static_cast<QKeyEvent*>(event), boardState_.layout)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

QRect BoardView::square() const {
    const int cell = static_cast<int>((std::min(width(), height()) - kBoardMargin) /
                                      (boardState_.layout.side() + kLabelRoom));
    const int side = cell * boardState_.layout.side();
    const int shift = qRound(kLabelRoom * cell) - kBoardMargin;
    return {(width() - side + shift) / 2, (height() - side + shift) / 2, side, side};
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (digitKeys_.handleKey(*event, boardState_.layout)) {
        return;
    }
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        QWidget::keyPressEvent(event);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit erased(key == Qt::Key_Backspace);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit entered();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        markIfShifted(*event);
        moveSelection(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        markIfShifted(*event);
        moveSelection(key == Qt::Key_Up ? -boardState_.layout.side() : boardState_.layout.side());
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        select(key == Qt::Key_Home ? boardState_.layout.cells().front() : boardState_.layout.cells().back());
    } else {
        event->ignore();
    }
}

QPointF BoardView::placeOf(const QMouseEvent& event) const {
    return (event.position() - square().topLeft()) * boardState_.layout.side() / square().width();
}

bool BoardView::isSumAt(QPointF place) const {
    return editsLayout_ && std::ranges::any_of(boardState_.layout.cages(), [&](const puzzle::Cage& cage) {
               return overlay::sumBoxOf(cage).contains(place);
           });
}

std::optional<puzzle::Edge> BoardView::editableEdgeAt(QPointF place) const {
    constexpr double kReach = 0.14; // cells
    const puzzle::Layout& layout = boardState_.layout;
    if (!editsLayout_ || isSumAt(place) || layout.rules() == puzzle::Rules::samurai ||
        (layout.cages().empty() && !layout.has(puzzle::House::Kind::piece) && !boardState_.looseWalls)) {
        return std::nullopt;
    }
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(layout.side())) {
        const QPointF offset = place - overlay::lineOf(edge).center();
        const QPointF along = edge.isUpright() ? offset.transposed() : offset;
        if (std::abs(along.x()) < 0.5 - kReach && std::abs(along.y()) < kReach) {
            return edge;
        }
    }
    return std::nullopt;
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<puzzle::Edge> edge = editableEdgeAt(placeOf(*event));
        std::exchange(hovered_, edge) != edge) {
        update();
    }
    setCursor(hovered_ || isSumAt(placeOf(*event)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    digitKeys_.flush();
    const QPointF place = placeOf(*event);
    if (event->button() != Qt::LeftButton || !square().contains(event->pos())) {
        return;
    }
    const bool isMarking = event->modifiers().testFlag(Qt::ShiftModifier);
    const Cell cell(std::min(static_cast<int>(place.y()), boardState_.layout.side() - 1),
                    std::min(static_cast<int>(place.x()), boardState_.layout.side() - 1));
    if (const std::optional<puzzle::Edge> edge = editableEdgeAt(place); edge && !isMarking) {
        emit edgeClicked(*edge);
    } else if (boardState_.layout.has(cell)) {
        markIfShifted(*event);
        select(cell);
        if (!isMarking && isSumAt(place)) {
            emit sumClicked();
        }
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardColours colours = BoardColours::forPalette(palette());
    paintBoard(painter, square(), boardState_, colours, {showsCandidates_, highlighted()});
    paintLabels(painter, square(), boardState_.layout, colours.quiet);
    for (const Cell cell : marked_.empty() ? std::vector<Cell>() : marked()) {
        painter.fillRect(cellRect(square(), boardState_.layout, cell),
                         overlay::withOpacity(colours.answer, 0.25));
    }
    if (hovered_) {
        const double cell = 1. * square().width() / boardState_.layout.side();
        const QLineF line = overlay::lineOf(*hovered_);
        painter.setPen(
            QPen(overlay::withOpacity(colours.answer, 0.45), 0.2 * cell, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(square().topLeft() + line.p1() * cell, square().topLeft() + line.p2() * cell);
    }
    if (focusPolicy() != Qt::NoFocus) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours.answer, 3) : QPen(colours.quiet, 1.5));
        painter.drawRoundedRect(cellRect(square(), boardState_.layout, selected_).adjusted(0.5, 0.5, 0, 0), 2,
                                2);
    }
}

} // namespace sudokucam::board
