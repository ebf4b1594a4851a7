#include "window/playback_bar.h"

#include "session/session.h"
#include "widgets/actions.h"
#include "widgets/widget_helpers.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QShortcut>
#include <QSlider>
#include <QToolButton>

namespace sudokucam::window {

namespace {

/// Makes a click on the slider's groove jump to that position, as in any video player.
class JumpingStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

int toMilliseconds(double seconds) {
    return qRound(1000 * std::clamp(seconds, 0., 1e6));
}

QString clockText(double seconds) {
    const int hundredths = toMilliseconds(seconds) / 10;
    return QString::asprintf("%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

} // namespace

PlaybackBar::PlaybackBar(session::Session& session, QWidget* parent)
    : QFrame(parent), session_(session),
      pause_(widgets::makeBarButton(tr("Pause"), tr("Space does the same"), this)),
      position_(new QSlider(Qt::Horizontal, this)), time_(widgets::makePlainLabel(this)) {
    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    pause_->setCheckable(true);
    connect(pause_, &QToolButton::clicked, &session, &session::Session::setPaused);
    row->addWidget(pause_);
    const auto addStep = [&](const QString& text, const QString& tip, Qt::ArrowType arrow,
                             capture::Jump::To to) {
        QToolButton* button = widgets::makeBarButton(text, tip, this);
        button->setArrowType(arrow);
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, this, [this, to] { session_.stepFrame(to); });
        // The shortcut is active only while this bar is visible.
        connect(new QShortcut(Qt::CTRL | (arrow == Qt::LeftArrow ? Qt::Key_Left : Qt::Key_Right), this),
                &QShortcut::activated, button, &QToolButton::click);
        row->addWidget(button);
    };
    addStep(tr("Previous Frame"), tr("Previous Frame (Ctrl+Left)"), Qt::LeftArrow, capture::Jump::To::before);
    addStep(tr("Next Frame"), tr("Next Frame (Ctrl+Right)"), Qt::RightArrow, capture::Jump::To::after);

    auto* style = new JumpingStyle;
    style->setParent(this);
    position_->setStyle(style);
    position_->setObjectName("position");
    position_->setAccessibleName(tr("Position in the video"));
    position_->setFocusPolicy(Qt::TabFocus);
    connect(position_, &QSlider::actionTriggered, this,
            [this] { session_.feed().jump({position_->sliderPosition() / 1000.}); });
    row->addWidget(position_, 1);
    row->addWidget(time_);
    widgets::refreshOnChange(session, *this, [this] { refresh(); });
}

void PlaybackBar::refresh() {
    const std::optional<capture::Playhead> playhead = session_.playhead();
    setVisible(playhead.has_value());
    if (!playhead) {
        return;
    }
    pause_->setChecked(session_.isPaused());
    pause_->setText(session_.isPaused() ? tr("Play") : tr("Pause"));
    position_->setMaximum(toMilliseconds(playhead->duration));
    position_->setSingleStep(std::max(200, position_->maximum() / 100));
    position_->setPageStep(5 * position_->singleStep());
    if (!position_->isSliderDown()) {
        position_->setValue(toMilliseconds(playhead->seconds));
    }
    time_->setText(tr("%1 / %2").arg(clockText(playhead->seconds), clockText(playhead->duration)));
}

} // namespace sudokucam::window
