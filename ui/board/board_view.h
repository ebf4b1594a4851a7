#pragma once

#include "game/board_face.h"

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
    /// A blank digit highlights whichever the selected cell shows.
    void setHighlighted(puzzle::Digit digit);
    void select(puzzle::Cell cell);
    /// In reading order, round the ends.
    void moveSelection(int cells);

    [[nodiscard]] puzzle::Cell selected() const { return selected_; }
    [[nodiscard]] const game::BoardFace& face() const { return face_; }
    /// Those joined to it with Shift, and itself, in reading order.
    [[nodiscard]] std::vector<puzzle::Cell> marked() const;
    [[nodiscard]] puzzle::Digit highlighted() const;
    /// In this widget's coordinates.
    [[nodiscard]] QRect square() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    // Each is about the selected cell.
    void clicked();
    void entered();
    /// See widgets::digitOfKey.
    void typed(sudokucam::puzzle::Digit digit);
    void erased(bool isBackspace);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// With Shift, the cell that was selected stays marked.
    void markIfShifted(const QInputEvent& event);

    game::BoardFace face_;
    puzzle::Cell selected_;
    std::set<puzzle::Cell> marked_;
    puzzle::Digit highlighted_;
    bool showsCandidates_ = false;
};

} // namespace sudokucam::board
