#pragma once

#include "game/board_face.h"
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

    void display(const game::BoardFace& face);
    void setShowsCandidates(bool shows);
    /// Whether a click on a wall, an outline or a sum is for correcting it, where the puzzle has such.
    void setEditsLayout(bool edits) { editsLayout_ = edits; }
    void select(puzzle::Cell cell);
    /// In reading order, round the ends.
    void moveSelection(int cells);

    [[nodiscard]] puzzle::Cell selected() const { return selected_; }
    [[nodiscard]] const game::BoardFace& face() const { return face_; }
    /// Those joined to it with Shift, and itself, in reading order.
    [[nodiscard]] std::vector<puzzle::Cell> marked() const;
    /// The selected cell's, while the board has the focus.
    [[nodiscard]] puzzle::Digit highlighted() const;
    /// In this widget's coordinates.
    [[nodiscard]] QRect square() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    // Each is about the selected cell.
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
    /// In cells from the top left corner.
    [[nodiscard]] QPointF placeOf(const QMouseEvent& event) const;
    [[nodiscard]] bool isSumAt(QPointF place) const;
    [[nodiscard]] std::optional<puzzle::Edge> editableEdgeAt(QPointF place) const;
    /// With Shift, the cell that was selected stays marked.
    void markIfShifted(const QInputEvent& event);

    game::BoardFace face_;
    puzzle::Cell selected_;
    std::set<puzzle::Cell> marked_;
    std::optional<puzzle::Edge> hovered_;
    bool showsCandidates_ = false;
    bool editsLayout_ = false;
    widgets::DigitKeys digitKeys_{[this](puzzle::Digit digit) { emit typed(digit); }};
};

} // namespace sudokucam::board
