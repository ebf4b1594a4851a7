#include "window/question_panel.h"

#include "session/session.h"
#include "widgets/keypad.h"
#include "widgets/keys.h"
#include "widgets/widget_helpers.h"
#include "wording/place_wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <utility>

namespace sudokucam::window {
namespace {

constexpr std::chrono::seconds kTypingPause{3};
constexpr int kEnlargedLines = 7;      // the picture's side, in lines of text
constexpr float kSurroundings = 0.25F; // cells

QString wordsFor(const session::Question& question, const puzzle::Layout& layout) {
    const QString place = wording::placeName(question.cell);
    QString words =
        QuestionPanel::tr("Which clue is in %1?\nPress its digit, or Delete if the cell has no clue.")
            .arg(place);
    if (question.reading && question.reading->isBlank()) {
        words =
            QuestionPanel::tr("Is there no clue in %1?\nPress Enter if so, or else its digit.").arg(place);
    } else if (question.reading) {
        words =
            QuestionPanel::tr(
                "Is %2 the clue in %1?\nPress Enter if so, or else its digit, or Delete if it is no clue.")
                .arg(place, wording::textOf(*question.reading, layout));
    }
    return question.count > 1
               ? QuestionPanel::tr("%1 of %2: %3").arg(question.number).arg(question.count).arg(words)
               : words;
}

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
    : QToolBar(parent), session_(session), picture_(new QLabel(this)), words_(widgets::makePlainLabel(this)),
      keypad_(new widgets::Keypad(tr("No Clue"), this)),
      agree_(widgets::makePushButton(tr("Yes"), "agreeButton", this)) {
    setObjectName("question");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setFocusPolicy(Qt::StrongFocus);
    words_->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->addLayout(makeReplies(), 1);
    column->addWidget(keypad_);
    auto* content = new QWidget(this);
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(4, 2, 4, 2);
    row->addWidget(picture_);
    row->addLayout(column, 1);
    addWidget(content);
    hide();
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(kTypingPause);
    connect(&typingPause_, &QTimer::timeout, this, &QuestionPanel::refresh);
    connect(&session, &session::Session::changed, this, &QuestionPanel::refresh);
}

QLayout* QuestionPanel::makeReplies() {
    auto* row = new QHBoxLayout;
    row->addWidget(words_, 1);
    connect(keypad_, &widgets::Keypad::pressed, this, &QuestionPanel::reply);
    connect(agree_, &QPushButton::clicked, this, [this] { reply(shown_.value().reading.value()); });
    QPushButton* later = widgets::makePushButton(tr("Not Now"), "laterButton", this);
    connect(later, &QPushButton::clicked, &session_, &session::Session::dismissQuestion);
    for (QPushButton* button : {agree_, later}) {
        button->setFocusPolicy(Qt::NoFocus); // the panel takes the keys
        row->addWidget(button);
    }
    return row;
}

void QuestionPanel::refresh() {
    const game::GameModel& gameModel = session_.gameModel();
    if (std::exchange(keystrokes_, gameModel.keystrokes()) != gameModel.keystrokes() && !shown_) {
        typingPause_.start();
    }
    const bool mayAsk = session_.isReviewingCells() || !typingPause_.isActive();
    const std::optional<session::Question> question = mayAsk ? session_.question() : std::nullopt;
    if (std::exchange(shown_, question) == question && isHidden() == !question) {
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
    keypad_->showDigitsOf(gameModel.boardState().layout);
    words_->setText(wordsFor(*question, gameModel.boardState().layout));
    agree_->setVisible(question->reading.has_value());
    setAccessibleName(words_->text());
    if (isHidden()) {
        show();
        earlierFocus_ = window()->focusWidget();
        setFocus();
    }
}

bool QuestionPanel::event(QEvent* event) {
    // Override the window's shortcuts, where Escape leaves full screen and letters toggle layers.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr &&
        (key->key() == Qt::Key_Escape || widgets::digitOfKey(*key, session_.gameModel().game().layout()))) {
        event->accept();
        return true;
    }
    return QToolBar::event(event);
}

void QuestionPanel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->isAutoRepeat()) {
        return; // a key held down must not answer the next question too
    }
    if (digitKeys_.handleKey(*event, session_.gameModel().boardState().layout)) {
        return;
    }
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && agree_->isVisible()) {
        agree_->click();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        reply({});
    } else if (key == Qt::Key_Escape) {
        session_.dismissQuestion();
    } else {
        QToolBar::keyPressEvent(event);
    }
}

void QuestionPanel::reply(puzzle::Digit digit) {
    if (shown_) {
        session_.gameModel().confirmClue(shown_->cell, digit);
    }
}

} // namespace sudokucam::window
