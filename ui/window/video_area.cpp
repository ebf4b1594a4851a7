#include "window/video_area.h"

#include "session/session.h"
#include "window/advice_banner.h"
#include "window/cell_inspector.h"
#include "window/corner_picker.h"
#include "window/notice_panel.h"
#include "window/page_bar.h"
#include "window/playback_bar.h"
#include "window/refusal_bar.h"
#include "window/toast.h"
#include "window/tour_bar.h"
#include "window/unsaved_work.h"
#include "window/video_view.h"

#include <QGridLayout>

namespace sudokucam::window {

VideoArea::VideoArea(session::Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new VideoView(this)), banner_(new AdviceBanner(this)),
      notice_(new NoticePanel(this)), toast_(new Toast(parent)) {
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(view_, 1, 0);
    layers->addWidget(banner_, 1, 0);
    layers->addWidget(notice_, 1, 0);
    layers->addWidget(makeUnsavedWarning(session.gameModel(), this), 0, 0);
    auto* picker = new CornerPicker(session, *view_, this);
    layers->addWidget(picker, 1, 0);
    refusal_ = new RefusalBar(session, *picker, this);
    layers->addWidget(refusal_, 2, 0);
    auto* inspector = new CellInspector(session, this);
    for (QWidget* bar :
         std::initializer_list<QWidget*>{new PlaybackBar(session, this), new PageBar(session, this),
                                         new TourBar(session, this), inspector}) {
        layers->addWidget(bar, layers->rowCount(), 0);
    }
    layers->setSpacing(0);
    setFocusProxy(view_);
    layers->setRowStretch(1, 1);
    setMinimumSize(140, 150); // fixed, so that a long file name in a notice cannot widen the window

    connect(view_, &VideoView::puzzleClicked, &session, &session::Session::setMainPuzzle);
    connect(view_, &VideoView::cellClicked, this, &VideoArea::onCellClicked);
    connect(view_, &VideoView::insetClicked, this, [this](overlay::Layer layer) {
        session::DebugView debugView = session_.debugView();
        debugView.enlarged = debugView.enlarged == layer ? std::nullopt : std::optional(layer);
        session_.setDebugView(debugView);
    });
    connect(inspector, &CellInspector::boardRequested, this, &VideoArea::correctionRequested);
    connect(notice_, &NoticePanel::openRequested, this, &VideoArea::openRequested);
    connect(notice_, &NoticePanel::demoRequested, &session.feed(), &session::Feed::openDemo);
    connect(&session, &session::Session::announced, this, &VideoArea::announce);
    connect(&session.feed(), &session::Feed::chosen, toast_, &Toast::hideWarning);
    connect(&session, &session::Session::changed, this, &VideoArea::refresh);
    refresh();
}

void VideoArea::announce(const wording::Message& message) {
    constexpr int kMilliseconds = 6000;
    if (session_.gameModel().boardState().showsHint()) {
        emit announcedQuietly(message.text(), kMilliseconds);
    } else {
        toast_->announce(message);
    }
}

void VideoArea::zoom(menus::Zoom zoom) {
    view_->zoom(zoom);
}

void VideoArea::onCellClicked(puzzle::Cell cell) {
    const bool isOnBoard = session_.snapshot().value().presentation.annotations.has_value();
    session::DebugView debugView = session_.debugView();
    if (debugView.inspected || debugView.tourStop || session_.layers().hasDebugLayers()) {
        debugView.inspected = cell;
        session_.setDebugView(debugView);
    }
    if (isOnBoard) {
        emit cellClicked(cell);
    }
}

void VideoArea::refresh() {
    const std::optional<session::Snapshot> snapshot = session_.snapshot();
    const session::DebugView& debugView = session_.debugView();
    const std::optional<session::Question> question = session_.question();
    const bool showsHint = session_.gameModel().boardState().showsHint();
    if (showsHint) {
        toast_->hide();
    }
    if (const bool isHeld = session_.canMarkCorners(); std::exchange(isRefusalBelow_, isHeld) != isHeld) {
        auto* layers = qobject_cast<QGridLayout*>(layout());
        layers->removeWidget(refusal_);
        layers->addWidget(refusal_, isHeld ? 2 : 1, 0,
                          isHeld ? Qt::Alignment() : Qt::AlignHCenter | Qt::AlignBottom);
    }
    view_->display({snapshot, debugView,
                    debugView.tourStop || (session_.showsLegend() && session_.layers().hasDebugLayers()),
                    session_.isPaused() && !showsHint && !debugView.tourStop && !session_.playhead(),
                    question ? std::optional(question->cell) : std::nullopt});
    banner_->display(session_.showsAimingAdvice() ? std::optional(session_.status()) : std::nullopt);
    notice_->setVisible(!snapshot);
    if (!snapshot) {
        notice_->display(session_.status(), session_.feed().state().phase == capture::Phase::failed);
    }
}

} // namespace sudokucam::window
