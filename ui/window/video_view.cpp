#include "window/video_view.h"

#include "session/puzzle_choice.h"
#include "widgets/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace sudokucam::window {

VideoView::VideoView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Picture with the solution"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

void VideoView::display(const std::optional<session::Snapshot>& snapshot, bool paused) {
    snapshot_ = snapshot;
    paused_ = paused;
    update();
}

QRect VideoView::frameRect() const {
    if (!snapshot_) {
        return {};
    }
    const cv::Mat3b& pixels = snapshot_->scanned->frame.pixels;
    const QSize fitted =
        QSize(pixels.cols, pixels.rows).scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {QPoint((width() - fitted.width()) / 2, (height() - fitted.height()) / 2), fitted};
}

cv::Point2f VideoView::pixelAt(QPointF position) const {
    const QRectF target = frameRect();
    const cv::Mat3b& pixels = snapshot_.value().scanned->frame.pixels;
    const double across =
        snapshot_->presentation.flipped ? target.right() - position.x() : position.x() - target.left();
    return cv::Point2d(across / target.width() * pixels.cols,
                       (position.y() - target.top()) / target.height() * pixels.rows);
}

std::optional<scan::PuzzleId> VideoView::otherPuzzleAt(QPointF position) const {
    if (!snapshot_ || !frameRect().contains(position.toPoint())) {
        return std::nullopt;
    }
    return session::otherPuzzleAt(snapshot_->scanned->result, pixelAt(position));
}

std::optional<puzzle::Cell> VideoView::boardCellAt(QPointF position) const {
    if (!snapshot_ || !snapshot_->presentation.guidance) {
        return std::nullopt;
    }
    const scan::Puzzle& main = snapshot_->scanned->result.puzzles.front();
    const auto place = main.mesh.cellAt(pixelAt(position));
    return place && main.layout.has(puzzle::Cell(place->y, place->x))
               ? std::optional(puzzle::Cell(place->y, place->x))
               : std::nullopt;
}

void VideoView::mouseMoveEvent(QMouseEvent* event) {
    const bool isClickable = otherPuzzleAt(event->position()) || boardCellAt(event->position());
    setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void VideoView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const auto id = otherPuzzleAt(event->position())) {
        emit puzzleClicked(*id);
    } else if (const auto cell = boardCellAt(event->position())) {
        emit cellClicked(*cell);
    }
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect target = frameRect();
    for (const QRect& margin : QRegion(rect()) - target) {
        painter.fillRect(margin, widgets::kVideoAreaColour);
    }
    if (!snapshot_) {
        return;
    }
    const pipeline::ScannedFrame& scanned = *snapshot_->scanned;
    overlay::paintScan(painter, target, scanned.frame.pixels, scanned.result, snapshot_->presentation,
                       rect());
    if (paused_) {
        paintPausedBadge(painter);
    }
}

void VideoView::paintPausedBadge(QPainter& painter) const {
    const QString text = tr("Paused");
    const qreal unit = fontMetrics().height();
    QRectF pill(0, 0.8 * unit, fontMetrics().horizontalAdvance(text) + 2.7 * unit, 1.9 * unit);
    pill.moveLeft((width() - pill.width()) / 2);

    QColor ground = widgets::kVideoAreaColour;
    ground.setAlphaF(0.85F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    for (const qreal offset : {0.85, 1.22}) {
        painter.fillRect(
            QRectF(pill.left() + offset * unit, pill.top() + 0.6 * unit, 0.22 * unit, 0.7 * unit).toRect(),
            widgets::kVideoAreaTextColour);
    }
    painter.setPen(widgets::kVideoAreaTextColour);
    painter.drawText(pill.adjusted(1.85 * unit, 0, 0, 0), Qt::AlignVCenter, text);
}

} // namespace sudokucam::window
