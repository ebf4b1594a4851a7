#include "window/notice_panel.h"

#include "window/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sudokucam::window {
namespace {

constexpr int kNoticeIconSide = 96;

constexpr const char* kNoticeStyle = R"(
    QLabel { color: #aab4c4; }
    QLabel#noticeHeadline { color: #f2f4f8; }
    QPushButton { color: #f2f4f8; background: #2b3342; border: 2px solid transparent; border-radius: 8px;
                  padding: 8px 20px; outline: none; }
    QPushButton:hover { background: #384257; }
    QPushButton#openButton { background: #2563d9; }
    QPushButton#openButton:hover { background: #3574ec; }
    QPushButton:focus { border-color: #c9dcff; }
)";

QLabel* makeCentredLabel(QWidget* parent, qreal fontScale, QFont::Weight weight) {
    QLabel* label = makePlainLabel(parent);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * fontScale);
    font.setWeight(weight);
    label->setFont(font);
    return label;
}

} // namespace

NoticePanel::NoticePanel(QWidget* parent)
    : QWidget(parent), headline_(makeCentredLabel(this, 1.9, QFont::DemiBold)),
      advice_(makeCentredLabel(this, 1.15, QFont::Normal)), alternatives_(makeAlternatives()) {
    setStyleSheet(kNoticeStyle);
    headline_->setObjectName("noticeHeadline");
    advice_->setObjectName("noticeAdvice");
    auto* icon = new QLabel(this);
    icon->setPixmap(applicationIcon().pixmap(kNoticeIconSide));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 8, 32, 8);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(icon, 0, Qt::AlignHCenter);
    column->addSpacing(8);
    column->addWidget(headline_);
    column->addWidget(advice_);
    column->addSpacing(12);
    column->addWidget(alternatives_);
    column->addStretch();
}

QWidget* NoticePanel::makeAlternatives() {
    auto* alternatives = new QWidget(this);
    QSizePolicy policy = alternatives->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // so that the headline does not jump
    alternatives->setSizePolicy(policy);

    auto* open = new QPushButton(tr("Open a Picture or Video…"), alternatives);
    open->setObjectName("openButton");
    connect(open, &QPushButton::clicked, this, &NoticePanel::openRequested);
    auto* demo = new QPushButton(tr("Play the Demo"), alternatives);
    demo->setObjectName("demoButton");
    connect(demo, &QPushButton::clicked, this, &NoticePanel::demoRequested);
    for (QPushButton* button : {open, demo}) {
        button->setAutoDefault(true); // Enter presses it too
    }
    QLabel* hint = makeCentredLabel(alternatives, 1, QFont::Normal);
    hint->setText(tr("You can also drop a file here, paste a picture, or type a puzzle on the board."));

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    buttons->addWidget(demo);
    buttons->addStretch();
    auto* column = new QVBoxLayout(alternatives);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addLayout(buttons);
    column->addWidget(hint);
    return alternatives;
}

void NoticePanel::display(const model::Message& message, bool offerAlternatives) {
    headline_->setText(message.headline);
    advice_->setText(message.advice);
    alternatives_->setVisible(offerAlternatives);
}

} // namespace sudokucam::window
