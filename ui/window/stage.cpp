#include "window/stage.h"

#include "model/session.h"
#include "window/advice_banner.h"
#include "window/notice_panel.h"
#include "window/toast.h"
#include "window/video_view.h"

#include <QGridLayout>

namespace sudokucam::window {

Stage::Stage(model::Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new VideoView(this)), banner_(new AdviceBanner(this)),
      notice_(new NoticePanel(this)), toast_(new Toast(this)) {
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(view_, 0, 0);
    layers->addWidget(banner_, 0, 0);
    layers->addWidget(notice_, 0, 0);
    setMinimumSize(280, 240); // fixed, so that a long file name in a notice cannot widen the window

    connect(view_, &VideoView::puzzleClicked, &session, &model::Session::setMainPuzzle);
    connect(view_, &VideoView::cellClicked, this, &Stage::cellClicked);
    connect(notice_, &NoticePanel::openRequested, this, &Stage::openRequested);
    connect(notice_, &NoticePanel::demoRequested, &session.feed(), &model::Feed::openDemo);
    connect(&session, &model::Session::announced, this, &Stage::announce);
    connect(&session, &model::Session::changed, this, &Stage::refresh);
    refresh();
}

void Stage::announce(const model::Message& message) {
    toast_->announce(message);
}

void Stage::refresh() {
    const std::optional<model::Snapshot> snapshot = session_.snapshot();
    view_->display(snapshot, session_.isPaused());
    banner_->display(session_.isAdvisingOnAim() ? std::optional(session_.status()) : std::nullopt);
    notice_->setVisible(!snapshot);
    if (!snapshot) {
        notice_->display(session_.status(), session_.feed().state().phase == source::Phase::failed);
    }
}

} // namespace sudokucam::window
