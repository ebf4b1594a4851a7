#include "window/question_panel.h"

#include "session/session.h"
#include "widgets/keypad.h"
#include "widgets/look.h"
#include "wording/place_wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <utility>

namespace sudokucam::window {
namespace {

constexpr std::chrono::seconds kTypingPause{3};
constexpr int kEnlargedLines = 7;      // of text, a side
constexpr float kSurroundings = 0.25F; // cells

QPixmap enlargement(const session::Question& question, int side) {
    const cv::Mat3b& pixels = question.scanned->frame.pixels;
    const mesh::Quad corners = question.scanned->result.puzzles.front().mesh.cellCorners(
        question.cell.row(), question.cell.column());
    QPolygonF onFrame;
    for (const cv::Point2f corner : corners) {
        onFrame << QPointF(corner.x + 0.5, corner.y + 0.5);
    }
    QTransform toCell;
    QTransform::quadToSquare(onFrame, toCell);
    QPixmap enlarged(side, side);
    enlarged.fill(widgets::kVideoAreaColour);
    QPainter painter(&enlarged);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(side / (1 + 2 * kSurroundings), side / (1 + 2 * kSurroundings));
    painter.translate(kSurroundings, kSurroundings);
    painter.setTransform(toCell, true);
    const QImage frame(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step),
                       QImage::Format_BGR888);
    const QRectF cell = onFrame.boundingRect();
    const QRectF part = cell.marginsAdded(QMarginsF() + cell.width() / 2) & frame.rect();
    painter.drawImage(part, frame, part);
    return enlarged;
}

} // namespace

QuestionPanel::QuestionPanel(session::Session& session, QWidget* parent)
    : QFrame(parent), session_(session), picture_(new QLabel(this)), words_(widgets::makePlainLabel(this)),
      keypad_(new widgets::Keypad(tr("No Clue"), this)) {
    setObjectName("question");
    setAutoFillBackground(true);
    setFrameShape(QFrame::StyledPanel);
    setFocusPolicy(Qt::StrongFocus);
    words_->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->addWidget(words_, 1);
    column->addLayout(makeReplies());
    auto* row = new QHBoxLayout(this);
    row->addWidget(picture_);
    row->addLayout(column, 1);
    hide();
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(kTypingPause);
    connect(&typingPause_, &QTimer::timeout, this, &QuestionPanel::refresh);
    connect(&session, &session::Session::changed, this, &QuestionPanel::refresh);
}

QLayout* QuestionPanel::makeReplies() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(keypad_);
    connect(keypad_, &widgets::Keypad::pressed, this, &QuestionPanel::reply);
    row->addStretch();
    auto* later = new QToolButton(this);
    later->setText(tr("Not Now"));
    later->setFocusPolicy(Qt::NoFocus); // the panel takes the keys
    connect(later, &QToolButton::clicked, this, &QuestionPanel::dismiss);
    row->addWidget(later);
    return row;
}

void QuestionPanel::refresh() {
    const game::Workbench& workbench = session_.workbench();
    if (std::exchange(keystrokes_, workbench.keystrokes()) != workbench.keystrokes() && !shown_) {
        typingPause_.start();
    }
    const bool mayAsk = dismissed_ != workbench.game().id && !typingPause_.isActive();
    const std::optional<session::Question> question = mayAsk ? session_.question() : std::nullopt;
    if (std::exchange(shown_, question) == question) {
        return;
    }
    if (!question) {
        if (hasFocus() && earlierFocus_) {
            earlierFocus_->setFocus();
        }
        hide();
        return;
    }
    QPixmap enlarged =
        enlargement(*question, qRound(kEnlargedLines * fontMetrics().height() * devicePixelRatioF()));
    enlarged.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(enlarged);
    keypad_->offer(workbench.game().layout());
    words_->setText(tr("Which clue is in %1? The answer depends on it.\n"
                       "Press its digit, or Delete if the cell has no clue.")
                        .arg(wording::placeName(question->cell)));
    setAccessibleName(words_->text());
    if (isHidden()) {
        show();
        earlierFocus_ = window()->focusWidget();
        setFocus();
    }
}

bool QuestionPanel::event(QEvent* event) {
    // Elsewhere, Escape leaves full screen, and letters are the keys of layers.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr &&
        (key->key() == Qt::Key_Escape || widgets::digitOfKey(*key, session_.workbench().game().layout()))) {
        event->accept();
        return true;
    }
    return QFrame::event(event);
}

void QuestionPanel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->isAutoRepeat()) {
        return; // a key held down must not answer the next question too
    }
    if (const auto digit = widgets::digitOfKey(*event, session_.workbench().game().layout())) {
        reply(*digit);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        reply({});
    } else if (key == Qt::Key_Escape) {
        dismiss();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void QuestionPanel::reply(puzzle::Digit digit) {
    if (shown_) {
        session_.workbench().setClue(shown_->cell, digit);
    }
}

void QuestionPanel::dismiss() {
    dismissed_ = session_.workbench().game().id;
    refresh();
}

} // namespace sudokucam::window
