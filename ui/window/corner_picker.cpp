#include "window/corner_picker.h"

#include "overlay/canvas.h"
#include "widgets/keys.h"
#include "window/video_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace sudokucam::window {
namespace {

// In device-independent pixels.
constexpr double kDotRadius = 12;
constexpr int kShortStep = 4;
constexpr int kLongStep = 32;

} // namespace

CornerPicker::CornerPicker(session::Session& session, VideoView& view, QWidget* parent)
    : QWidget(parent), session_(session), view_(view) {
    setAccessibleName(tr("The four corners of the grid"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    hide();
    connect(&session, &session::Session::changed, this, [this] {
        if (!isHidden() && (!session_.canMarkCorners() ||
                            session_.snapshot().value().scanned->frame.pixels.size() != picture_)) {
            cancel();
        }
    });
}

void CornerPicker::begin() {
    const session::Snapshot shown = session_.snapshot().value();
    const pipeline::ScannedFrame& scanned = *shown.scanned;
    picture_ = scanned.frame.pixels.size();
    const cv::Point2f middle = cv::Point2f(cv::Point(picture_)) / 2;
    const float reach = 0.6F * std::min(middle.x, middle.y);
    const mesh::Quad square{middle + cv::Point2f(-reach, -reach), middle + cv::Point2f(reach, -reach),
                            middle + cv::Point2f(reach, reach), middle + cv::Point2f(-reach, reach)};
    corners_ = session_.corners().value_or(
        scanned.result.puzzles.empty() ? square : scanned.result.puzzles.front().mesh.corners());
    chosen_ = 0;
    view_.zoom(menus::Zoom::whole);
    show();
    setFocus();
    emit toggled();
}

void CornerPicker::finish() {
    cancel();
    // Sort the corners by angle, as they may have been dragged past each other.
    mesh::Quad around = corners_;
    const cv::Point2f middle = (around[0] + around[1] + around[2] + around[3]) / 4;
    std::ranges::sort(
        around, {}, [&](cv::Point2f corner) { return std::atan2(corner.y - middle.y, corner.x - middle.x); });
    session_.setCorners(around);
    view_.zoom(menus::Zoom::toGrid);
}

void CornerPicker::cancel() {
    hide();
    view_.setFocus();
    emit toggled();
}

void CornerPicker::moveChosenTo(QPointF position) {
    const cv::Point2f pixel = view_.pixelAt(position);
    corners_[chosen_] = {std::clamp<float>(pixel.x, 0, picture_.width),
                         std::clamp<float>(pixel.y, 0, picture_.height)};
    update();
}

bool CornerPicker::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::ShortcutOverride && key == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
        chosen_ = (chosen_ + (key == Qt::Key_Tab ? 1 : 3)) % 4;
        update();
        return true;
    }
    return QWidget::event(event);
}

void CornerPicker::keyPressEvent(QKeyEvent* event) {
    if (const QPoint way = widgets::directionOfKey(*event); !way.isNull()) {
        moveChosenTo(view_.outlineOf(corners_)[chosen_] +
                     way * (event->modifiers().testFlag(Qt::ShiftModifier) ? kLongStep : kShortStep));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        finish();
    } else if (event->key() == Qt::Key_Escape) {
        cancel();
    } else {
        event->ignore();
    }
}

void CornerPicker::mousePressEvent(QMouseEvent* event) {
    const QPolygonF dots = view_.outlineOf(corners_);
    const auto nearest = std::ranges::min_element(
        dots, {}, [&](QPointF dot) { return QLineF(dot, event->position()).length(); });
    chosen_ = static_cast<int>(nearest - dots.begin());
    moveChosenTo(event->position());
}

void CornerPicker::mouseMoveEvent(QMouseEvent* event) {
    moveChosenTo(event->position());
}

void CornerPicker::wheelEvent(QWheelEvent* event) {
    QApplication::sendEvent(&view_, event);
}

void CornerPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPolygonF dots = view_.outlineOf(corners_);
    QPainterPath outside = overlay::closedPath(dots);
    outside.addRect(rect());
    painter.fillPath(outside, QColor(0, 0, 0, 90));
    painter.strokePath(overlay::closedPath(dots), QPen(overlay::palette::kAmber, 2));
    for (int index = 0; const QPointF dot : dots) {
        const bool isChosen = index++ == chosen_;
        painter.setPen(QPen(isChosen ? Qt::white : overlay::palette::kAmber, 3));
        painter.setBrush(overlay::withOpacity(overlay::palette::kAmber, 0.45));
        painter.drawEllipse(dot, kDotRadius, kDotRadius);
    }
}

} // namespace sudokucam::window
