#pragma once

#include "menus/view_menu.h"
#include "puzzle/board.h"
#include "wording/message.h"

#include <QWidget>

namespace sudokucam::session {
class Session;
} // namespace sudokucam::session

namespace sudokucam::window {

class AdviceBanner;
class NoticePanel;
class RefusalBar;
class Toast;
class VideoView;

/// The middle of the window: the video or a notice in its place, with toasts on top and any bars that apply
/// below.
class VideoArea : public QWidget {
    Q_OBJECT

public:
    VideoArea(session::Session& session, QWidget* parent);

    void announce(const wording::Message& message);
    void zoom(menus::Zoom zoom);

signals:
    void openRequested();
    /// A message for the status bar, where it cannot cover a hint.
    void announcedQuietly(const QString& text, int milliseconds);
    /// A click on a cell of the puzzle that is also on the board.
    void cellClicked(sudokucam::puzzle::Cell cell);
    void correctionRequested(sudokucam::puzzle::Cell cell);

private:
    void onCellClicked(puzzle::Cell cell);
    void refresh();

    session::Session& session_;
    VideoView* view_;
    AdviceBanner* banner_;
    NoticePanel* notice_;
    Toast* toast_;
    RefusalBar* refusal_ = nullptr;
    bool isRefusalBelow_ = true; ///< Over a playing video the bar floats instead, so as not to resize it.
};

} // namespace sudokucam::window
