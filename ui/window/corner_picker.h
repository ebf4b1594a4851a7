#pragma once

#include "session/session.h"

#include <QWidget>

namespace sudokucam::window {

class VideoView;

/// Lies over the picture while the user drags four dots onto the corners of its grid. Tab chooses a dot, and
/// the arrow keys move it.
class CornerPicker : public QWidget {
    Q_OBJECT

public:
    CornerPicker(session::Session& session, VideoView& view, QWidget* parent);

    void begin();
    /// Hides the picker, and has the scanner read the grid within the dots.
    void finish();
    void cancel();

signals:
    /// The picker was shown or hidden.
    void toggled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void moveChosenTo(QPointF position);

    session::Session& session_;
    VideoView& view_;
    cv::Size picture_;
    mesh::Quad corners_; ///< In the picture's pixels.
    int chosen_ = 0;
};

} // namespace sudokucam::window
