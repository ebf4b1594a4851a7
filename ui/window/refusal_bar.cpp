#include "window/refusal_bar.h"

#include "widgets/actions.h"
#include "widgets/widget_helpers.h"
#include "window/corner_picker.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sudokucam::window {

RefusalBar::RefusalBar(session::Session& session, CornerPicker& picker, QWidget* parent)
    : QFrame(parent), session_(session), picker_(picker), words_(widgets::makePlainLabel(this)),
      review_(widgets::makePushButton({}, "reviewButton", this)),
      corners_(widgets::makePushButton(tr("Mark the C&orners"), "cornersButton", this)),
      read_(widgets::makePushButton(tr("Read It"), "readButton", this)),
      cancel_(widgets::makePushButton(tr("Cancel"), "cancelCornersButton", this)) {
    setAutoFillBackground(true);
    words_->setObjectName("refusalWords");
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addWidget(words_);
    for (QPushButton* button : {review_, corners_, read_, cancel_}) {
        row->addWidget(button);
    }
    row->addStretch(1);
    connect(review_, &QPushButton::clicked, &session, &session::Session::reviewCells);
    connect(corners_, &QPushButton::clicked, &picker, &CornerPicker::begin);
    connect(read_, &QPushButton::clicked, &picker, &CornerPicker::finish);
    connect(cancel_, &QPushButton::clicked, &picker, &CornerPicker::cancel);
    connect(&picker, &CornerPicker::toggled, this, &RefusalBar::refresh);
    widgets::refreshOnChange(session, *this, [this] { refresh(); });
}

void RefusalBar::refresh() {
    const bool isPicking = !picker_.isHidden();
    const bool canReview = session_.canReviewCells();
    const bool canMark = session_.canMarkCorners() && !session_.question();
    setVisible((canReview || canMark) && !session_.debugView().tourStop);
    const game::BoardState& boardState = session_.gameModel().boardState();
    const bool isOnBoard = canReview && session_.snapshot().value().presentation.annotations;
    if (isOnBoard && (boardState.hasOpenWalls || !boardState.layout.cages().empty())) {
        review_->setText(boardState.hasOpenWalls ? tr("Chec&k the Walls") : tr("Chec&k the Cages"));
    } else {
        review_->setText(tr("Chec&k the Cells"));
    }
    review_->setVisible(canReview && !isPicking);
    corners_->setVisible(canMark && !isPicking);
    read_->setVisible(isPicking);
    cancel_->setVisible(isPicking);
    const QString offer =
        canReview ? tr("You can help to read it:") : tr("If the grid is there, you can show where:");
    words_->setText(isPicking ? tr("Drag the dots to the grid's corners, or use Tab and the arrows.")
                              : offer);
    words_->setMinimumWidth(1); // the buttons matter more in a narrow window
    // A playing video shows AdviceBanner instead.
    words_->setVisible(session_.canMarkCorners());
}

} // namespace sudokucam::window
