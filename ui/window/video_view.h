#pragma once

#include "session/snapshot.h"

#include <QWidget>

#include <optional>

namespace sudokucam::window {

/// Shows a scanned frame with its layers, as large as fits.
class VideoView : public QWidget {
    Q_OBJECT

public:
    explicit VideoView(QWidget* parent);

    void display(const std::optional<session::Snapshot>& snapshot, bool paused);

    /// Where the frame lies, in this widget's coordinates. Null without one.
    [[nodiscard]] QRect frameRect() const;

signals:
    /// A click on a puzzle other than the main one.
    void puzzleClicked(sudokucam::scan::PuzzleId id);
    /// A click on the puzzle that is also on the board.
    void cellClicked(sudokucam::puzzle::Cell cell);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// In the frame as it arrived. There is one.
    [[nodiscard]] cv::Point2f pixelAt(QPointF position) const;
    [[nodiscard]] std::optional<scan::PuzzleId> otherPuzzleAt(QPointF position) const;
    [[nodiscard]] std::optional<puzzle::Cell> boardCellAt(QPointF position) const;
    void paintPausedBadge(QPainter& painter) const;

    std::optional<session::Snapshot> snapshot_;
    bool paused_ = false;
};

} // namespace sudokucam::window
