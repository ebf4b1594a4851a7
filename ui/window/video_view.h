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

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPausedBadge(QPainter& painter) const;

    std::optional<model::Snapshot> snapshot_;
    bool paused_ = false;
};

} // namespace sudokucam::window
