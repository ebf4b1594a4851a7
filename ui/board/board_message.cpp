#include "board/board_message.h"

#include "widgets/tone_badge.h"
#include "widgets/widget_helpers.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace sudokucam::board {
namespace {

constexpr int kAdviceLines = 5;

} // namespace

BoardMessage::BoardMessage(QWidget* parent)
    : QWidget(parent), badge_(new QLabel(this)), headline_(widgets::makePlainLabel(this)),
      advice_(widgets::makePlainLabel(this)) {
    QFont bold = widgets::enlarged(font(), 1.15);
    bold.setBold(true);
    headline_->setFont(bold);
    headline_->setObjectName("boardHeadline");
    advice_->setObjectName("boardAdvice");
    advice_->setFont(widgets::enlarged(font(), 1.08));
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignTop);
    // Its size does not follow the text, so that the board holds still under the pointer.
    auto* adviceArea = new QScrollArea(this);
    adviceArea->setMinimumHeight(kAdviceLines * fontMetrics().lineSpacing());
    adviceArea->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    adviceArea->setFrameShape(QFrame::NoFrame);
    adviceArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    adviceArea->setFocusPolicy(Qt::TabFocus);
    adviceArea->setAccessibleName(tr("Advice"));
    adviceArea->setWidgetResizable(true);
    adviceArea->setWidget(advice_);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->addWidget(badge_, 0, 0);
    grid->addWidget(headline_, 0, 1);
    grid->addWidget(adviceArea, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
}

void BoardMessage::display(const wording::Message& message) {
    if (std::exchange(shown_, message) == message) {
        return;
    }
    badge_->setPixmap(widgets::toneBadge(message.tone, fontMetrics().height(), devicePixelRatioF()));
    headline_->setText(message.headline);
    advice_->setText(message.advice);
}

} // namespace sudokucam::board
