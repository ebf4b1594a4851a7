#include "window/video_area.h"

#include "session/session.h"
#include "window/advice_banner.h"
#include "window/notice_panel.h"
#include "window/question_panel.h"
#include "window/toast.h"
#include "window/unsaved_work.h"
#include "window/video_view.h"

#include <QGridLayout>

namespace sudokucam::window {

VideoArea::VideoArea(session::Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new VideoView(this)), banner_(new AdviceBanner(this)),
      notice_(new NoticePanel(this)), toast_(new Toast(this)) {
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(view_, 1, 0);
    layers->addWidget(banner_, 1, 0);
    layers->addWidget(notice_, 1, 0);
    layers->addWidget(makeUnsavedWarning(session.workbench(), this), 0, 0);
    layers->addWidget(new QuestionPanel(session, this), 2, 0);
    layers->setRowStretch(1, 1);
    setMinimumSize(280, 240); // fixed, so that a long file name in a notice cannot widen the window

    connect(view_, &VideoView::puzzleClicked, &session, &session::Session::setMainPuzzle);
    connect(view_, &VideoView::cellClicked, this, &VideoArea::cellClicked);
    connect(notice_, &NoticePanel::openRequested, this, &VideoArea::openRequested);
    connect(notice_, &NoticePanel::demoRequested, &session.feed(), &session::Feed::openDemo);
    connect(&session, &session::Session::announced, this, &VideoArea::announce);
    connect(&session.feed(), &session::Feed::chosen, toast_, &Toast::dropComplaint);
    connect(&session, &session::Session::changed, this, &VideoArea::refresh);
    refresh();
}

void VideoArea::announce(const wording::Message& message) {
    toast_->announce(message);
}

void VideoArea::refresh() {
    const std::optional<session::Snapshot> snapshot = session_.snapshot();
    view_->display(snapshot, session_.isPaused());
    banner_->display(session_.isAdvisingOnAim() ? std::optional(session_.status()) : std::nullopt);
    notice_->setVisible(!snapshot);
    if (!snapshot) {
        notice_->display(session_.status(), session_.feed().state().phase == capture::Phase::failed);
    }
}

} // namespace sudokucam::window
