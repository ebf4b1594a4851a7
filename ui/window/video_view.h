#pragma once

#include "model/snapshot.h"

#include <QWidget>

#include <optional>

namespace sudokucam::window {

/// Shows a scanned frame with its layers, as large as fits.
class VideoView : public QWidget {
    Q_OBJECT

public:
    explicit VideoView(QWidget* parent);

    void display(const std::optional<model::Snapshot>& snapshot, bool paused);

    /// Where the frame lies, in this widget's coordinates. Null without one.
    [[nodiscard]] QRect frameRect() const;

signals:
    /// A click on a puzzle other than the main one.
    void puzzleClicked(sudokucam::scan::PuzzleId id);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::optional<scan::PuzzleId> otherPuzzleAt(QPointF position) const;
    void paintPausedBadge(QPainter& painter) const;

    std::optional<model::Snapshot> snapshot_;
    bool paused_ = false;
};

} // namespace sudokucam::window
