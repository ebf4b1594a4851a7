#include "window/notice_panel.h"

#include "widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sudokucam::window {
namespace {

constexpr int kNoticeIconSide = 96;
constexpr QSize kRoomyNotice(30, 24); // lines of text; with less, only the essentials show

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

QLabel* makeCentredLabel(QWidget* parent) {
    QLabel* label = widgets::makePlainLabel(parent);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

void scaleFont(QLabel& label, qreal scale, QFont::Weight weight) {
    QFont font = widgets::enlarged(label.parentWidget()->font(), scale);
    font.setWeight(weight);
    label.setFont(font);
}

} // namespace

NoticePanel::NoticePanel(QWidget* parent)
    : QWidget(parent), icon_(new QLabel(this)), headline_(makeCentredLabel(this)),
      advice_(makeCentredLabel(this)), hint_(makeCentredLabel(this)), buttons_(new QHBoxLayout),
      alternatives_(makeAlternatives()) {
    setStyleSheet(kNoticeStyle);
    headline_->setObjectName("noticeHeadline");
    advice_->setObjectName("noticeAdvice");
    icon_->setPixmap(widgets::applicationIcon().pixmap(kNoticeIconSide));

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(icon_, 0, Qt::AlignHCenter);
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
    hint_->setText(tr("You can also drop a file here, paste a picture, or press Board to type a puzzle."));

    buttons_->addStretch();
    buttons_->addWidget(open);
    buttons_->addWidget(demo);
    buttons_->addStretch();
    auto* column = new QVBoxLayout(alternatives);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addLayout(buttons_);
    column->addWidget(hint_);
    return alternatives;
}

void NoticePanel::resizeEvent(QResizeEvent* /*event*/) {
    const QSize roomy = kRoomyNotice * fontMetrics().height();
    const bool isRoomy = width() >= roomy.width() && height() >= roomy.height();
    icon_->setVisible(isRoomy);
    hint_->setVisible(isRoomy);
    scaleFont(*headline_, isRoomy ? 1.9 : 1.2, QFont::DemiBold);
    scaleFont(*advice_, isRoomy ? 1.15 : 1, QFont::Normal);
    buttons_->setDirection(width() >= roomy.width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    layout()->setContentsMargins(isRoomy ? QMargins(32, 8, 32, 8) : QMargins(12, 4, 12, 4));
}

void NoticePanel::display(const wording::Message& message, bool offerAlternatives) {
    headline_->setText(message.headline);
    advice_->setText(message.advice);
    alternatives_->setVisible(offerAlternatives);
}

} // namespace sudokucam::window
