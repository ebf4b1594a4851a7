#pragma once

#include "session/feed.h"

#include <QWidget>

class QCheckBox;
class QSlider;

namespace sudokucam::menus {

/// A camera's focus or exposure: automatic, or a slider. It is enabled while the camera has that control.
class ControlRow : public QWidget {
    Q_OBJECT

public:
    ControlRow(const QString& name, session::Feed& feed, capture::Control control, QWidget* parent);

private:
    void refresh();

    session::Feed& feed_;
    capture::Control control_;
    QCheckBox* automatic_;
    QSlider* slider_;
};

} // namespace sudokucam::menus
