#include "window/status_bar.h"

#include "session/session.h"
#include "widgets/actions.h"
#include "widgets/tone_badge.h"
#include "widgets/widget_helpers.h"

#include <QAction>
#include <QEvent>
#include <QLabel>

namespace sudokucam::window {

StatusBar::StatusBar(const session::Session& session, QWidget* parent)
    : QStatusBar(parent), session_(session), badge_(new QLabel(this)), words_(widgets::makePlainLabel(this)),
      frameRate_(widgets::makePlainLabel(this)) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 2, 8, 2);

    words_->setObjectName("statusWords");
    words_->setSizePolicy(QSizePolicy::Ignored,
                          QSizePolicy::Preferred); // long words must not widen the window
    words_->installEventFilter(this);
    frameRate_->setObjectName("statusFacts");
    frameRate_->setAccessibleDescription(tr("Frame rate"));

    addWidget(badge_);
    addWidget(words_, 1);
    addPermanentWidget(frameRate_);
    connect(&session, &session::Session::changed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::refresh() {
    const wording::Message& status = session_.status();
    if (shown_ != status) {
        shown_ = status;
        badge_->setPixmap(widgets::toneBadge(status.tone, fontMetrics().height(), devicePixelRatioF()));
        badge_->setVisible(!status.headline.isEmpty());
        fitWords();
    }
    const std::optional<double> rate = session_.framesPerSecond();
    frameRate_->setText(session_.isPaused() ? tr("paused")
                                            : (rate ? tr("%1 fps").arg(qRound(*rate)) : QString()));
}

bool StatusBar::eventFilter(QObject* watched, QEvent* event) {
    if (watched == words_ && event->type() == QEvent::Resize) {
        fitWords();
    }
    return QStatusBar::eventFilter(watched, event);
}

void StatusBar::fitWords() {
    const QString text = session_.status().text();
    words_->setAccessibleName(text);
    words_->setText(words_->fontMetrics().elidedText(text, Qt::ElideRight, words_->width()));
}

} // namespace sudokucam::window
