#pragma once

#include "game/board_state.h"
#include "widgets/digit_keys.h"

#include <QInputEvent>
#include <QWidget>
#include <set>

namespace sudokucam::board {

/// Shows a board as large as fits, with a selected cell that the keyboard and the mouse move.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent);

    void display(const game::BoardState& boardState);
    void setShowsCandidates(bool shows);
    /// Sets whether clicking a wall, a cage outline or a sum edits it, in puzzles that have them.
    void setEditsLayout(bool edits) { editsLayout_ = edits; }
    void select(puzzle::Cell cell);
    /// Moves by this many cells in reading order, wrapping at the ends.
    void moveSelection(int cells);

    [[nodiscard]] puzzle::Cell selected() const { return selected_; }
    [[nodiscard]] const game::BoardState& boardState() const { return boardState_; }
    /// The selected cell and the cells marked with Shift, in reading order.
    [[nodiscard]] std::vector<puzzle::Cell> marked() const;
    /// The selected cell's digit while the board has the focus, and otherwise blank.
    [[nodiscard]] puzzle::Digit highlighted() const;
    /// The grid's rectangle, in this widget's coordinates.
    [[nodiscard]] QRect square() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    // Except for edgeClicked, these refer to the selected cell. `entered` is the Enter key.
    void entered();
    /// See widgets::digitOfKey.
    void typed(sudokucam::puzzle::Digit digit);
    void erased(bool isBackspace);
    void sumClicked();

    void edgeClicked(const sudokucam::puzzle::Edge& edge);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The pointer's position, in cells from the top left corner.
    [[nodiscard]] QPointF placeOf(const QMouseEvent& event) const;
    [[nodiscard]] bool isSumAt(QPointF place) const;
    [[nodiscard]] std::optional<puzzle::Edge> editableEdgeAt(QPointF place) const;
    /// With Shift, the cell that was selected stays marked.
    void markIfShifted(const QInputEvent& event);

    game::BoardState boardState_;
    puzzle::Cell selected_;
    std::set<puzzle::Cell> marked_;
    std::optional<puzzle::Edge> hovered_;
    bool showsCandidates_ = false;
    bool editsLayout_ = false;
    widgets::DigitKeys digitKeys_{[this](puzzle::Digit digit) { emit typed(digit); }};
};

} // namespace sudokucam::board
