#include "window/status_bar.h"

#include "session/session.h"
#include "widgets/actions.h"
#include "widgets/look.h"
#include "widgets/tone_badge.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace sudokucam::window {

namespace {

QToolButton* makeBoardButton(const session::Session& session, QAction& showBoard, QWidget* parent) {
    QToolButton* button = widgets::makeBarButton(
        StatusBar::tr("Board and Hints"), StatusBar::tr("Keep, correct and play the puzzle (F9)"), parent);
    button->setObjectName("boardButton");
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::clicked, &showBoard, &QAction::trigger);
    const auto refresh = [&session, &showBoard, button] {
        button->setVisible(!showBoard.isChecked() && !session.workbench().game().isBlank());
    };
    QObject::connect(&showBoard, &QAction::toggled, button, refresh);
    widgets::follow(session, *button, refresh);
    return button;
}

} // namespace

StatusBar::StatusBar(session::Session& session, QAction& showBoard, QWidget* parent)
    : QStatusBar(parent), session_(session), badge_(new QLabel(this)), words_(widgets::makePlainLabel(this)),
      mistakesOnly_(new QToolButton(this)), facts_(widgets::makePlainLabel(this)) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 2, 8, 2);

    words_->setObjectName("statusWords");
    words_->setSizePolicy(QSizePolicy::Ignored,
                          QSizePolicy::Preferred); // long words must not widen the window
    words_->installEventFilter(this);
    facts_->setObjectName("statusFacts");
    facts_->setAccessibleDescription(tr("Picture size and frame rate"));
    mistakesOnly_->setObjectName("mistakesOnlyButton");
    mistakesOnly_->setText(tr("Mistakes Only"));
    mistakesOnly_->setToolTip(tr("Ring your wrong digits, and hide the answer"));
    mistakesOnly_->setCheckable(true);
    mistakesOnly_->setFocusPolicy(Qt::NoFocus); // the keyboard has Board > Reveal
    connect(mistakesOnly_, &QToolButton::clicked, this, [&session](bool isOn) {
        session.workbench().setReveal(isOn ? game::Reveal::mistakes : game::Reveal::everything);
    });
    addWidget(badge_);
    addWidget(words_, 1);
    addPermanentWidget(mistakesOnly_);
    addPermanentWidget(makeBoardButton(session, showBoard, this));
    addPermanentWidget(facts_);
    connect(&session, &session::Session::changed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::refresh() {
    const wording::Message& status = session_.status();
    if (shown_ != status) {
        shown_ = status;
        badge_->setPixmap(widgets::toneBadge(status.tone, fontMetrics().height(), devicePixelRatioF()));
        fitWords();
    }
    // By the board's puzzle, so that it stays in reach when the page is put down.
    const game::Workbench& workbench = session_.workbench();
    const bool isOn = workbench.reveal() == game::Reveal::mistakes;
    mistakesOnly_->setChecked(isOn);
    mistakesOnly_->setVisible(game::showsMistakes(workbench.reveal()) &&
                              (isOn || !workbench.game().written.isBlank()));
    facts_->setText(pictureFacts());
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

QString StatusBar::pictureFacts() const {
    const auto snapshot = session_.snapshot();
    if (!snapshot) {
        return {};
    }
    const cv::Mat3b& pixels = snapshot->scanned->frame.pixels;
    QStringList facts{tr("%1 × %2").arg(pixels.cols).arg(pixels.rows)};
    if (const capture::SourceState& shown = session_.feed().state(); shown.pageCount > 1) {
        facts << tr("page %1 of %2").arg(shown.page + 1).arg(shown.pageCount);
    }
    if (session_.isPaused()) {
        facts << tr("paused");
    } else if (const auto rate = session_.framesPerSecond()) {
        facts << tr("%1 fps").arg(qRound(*rate));
    }
    return facts.join(QStringLiteral("  ·  "));
}

} // namespace sudokucam::window
