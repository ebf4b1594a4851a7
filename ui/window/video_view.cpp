#include "window/video_view.h"

#include "overlay/canvas.h"
#include "session/puzzle_choice.h"
#include "widgets/keys.h"
#include "widgets/widget_helpers.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace sudokucam::window {

namespace {

constexpr double kZoomStep = 1.4;
constexpr int kPanStep = 60; // device-independent pixels
constexpr std::chrono::milliseconds kFadeStep{50};

/// Whether the tour is at a stop that draws small labels in each cell.
bool isCloseUp(const session::DebugView& debugView) {
    return debugView.tourStop > overlay::Layer::rectifiedGrid &&
           debugView.tourStop != overlay::Layer::solution;
}

} // namespace

VideoView::VideoView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Picture with the solution"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    fading_.setSingleShot(true);
    fading_.setInterval(kFadeStep);
    connect(&fading_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void VideoView::display(const Scene& scene) {
    const bool isSameSource = scene.snapshot && scene_.snapshot &&
                              scene.snapshot->scanned->frame.source == scene_.snapshot->scanned->frame.source;
    const auto framingFor = [](const Scene& shown) {
        if (shown.debugView.tourStop && shown.debugView.tourStop != overlay::Layer::solution) {
            return isCloseUp(shown.debugView) ? Framing::mainPuzzle : Framing::free;
        }
        return shown.snapshot && shown.snapshot->scanned->frame.isStill ? Framing::allPuzzles : Framing::free;
    };
    const Framing before = framingFor(std::exchange(scene_, scene));
    if (!isSameSource || before != framingFor(scene)) {
        framing_ = framingFor(scene);
        viewport_.showWhole();
    }
    if (scene.snapshot) {
        flashes_.observe(*scene.snapshot->scanned, std::chrono::steady_clock::now());
    }
    refit();
}

void VideoView::zoom(menus::Zoom zoom) {
    framing_ = zoom == menus::Zoom::toGrid ? Framing::mainPuzzle : Framing::free;
    if (zoom == menus::Zoom::in || zoom == menus::Zoom::out) {
        viewport_.zoomBy(zoom == menus::Zoom::in ? kZoomStep : 1 / kZoomStep, QRectF(rect()).center());
        setFocus(); // for the arrow keys
    } else {
        viewport_.showWhole();
    }
    refit();
}

void VideoView::refit() {
    if (scene_.snapshot) {
        const cv::Mat3b& pixels = scene_.snapshot->scanned->frame.pixels;
        viewport_.resize({pixels.cols, pixels.rows}, size());
    }
    if (framing_ != Framing::free && mainPuzzle() != nullptr) {
        QRectF part = outlineOf(mainPuzzle()->mesh.corners()).boundingRect();
        for (const scan::Puzzle& found : scene_.snapshot.value().scanned->result.puzzles) {
            part |= framing_ == Framing::allPuzzles && found.status != verdict::Status::complete
                        ? outlineOf(found.mesh.corners()).boundingRect()
                        : part;
        }
        viewport_.frame(part, framing_ == Framing::allPuzzles);
    }
    update();
}

void VideoView::pan(QPointF shift) {
    framing_ = Framing::free;
    viewport_.panBy(shift);
    update();
}

QRect VideoView::frameRect() const {
    return scene_.snapshot ? viewport_.target() : QRect();
}

cv::Point2f VideoView::pixelAt(QPointF position) const {
    const QRectF target = frameRect();
    const cv::Mat3b& pixels = scene_.snapshot.value().scanned->frame.pixels;
    const double across =
        scene_.snapshot->presentation.flipped ? target.right() - position.x() : position.x() - target.left();
    return cv::Point2d(across / target.width() * pixels.cols,
                       (position.y() - target.top()) / target.height() * pixels.rows);
}

QPolygonF VideoView::outlineOf(const mesh::Quad& corners) const {
    const QRectF target = frameRect();
    const double scale = target.width() / scene_.snapshot.value().scanned->frame.pixels.cols;
    QPolygonF outline;
    for (const cv::Point2f corner : corners) {
        const QPointF offset = QPointF(corner.x + 0.5, corner.y + 0.5) * scale;
        outline << QPointF(scene_.snapshot->presentation.flipped ? target.right() - offset.x()
                                                                 : target.left() + offset.x(),
                           target.top() + offset.y());
    }
    return outline;
}

const scan::Puzzle* VideoView::mainPuzzle() const {
    return scene_.snapshot && !scene_.snapshot->scanned->result.puzzles.empty()
               ? &scene_.snapshot->scanned->result.puzzles.front()
               : nullptr;
}

std::optional<overlay::Layer> VideoView::insetAt(QPointF position) const {
    const auto inset = std::ranges::find_if(
        insets_, [&](const overlay::PlacedInset& placed) { return placed.place.contains(position); });
    return inset == insets_.end() ? std::nullopt : inset->layer;
}

std::optional<scan::PuzzleId> VideoView::otherPuzzleAt(QPointF position) const {
    if (!scene_.snapshot || !frameRect().contains(position.toPoint())) {
        return std::nullopt;
    }
    return session::otherPuzzleAt(scene_.snapshot->scanned->result, pixelAt(position));
}

std::optional<puzzle::Cell> VideoView::cellAt(QPointF position) const {
    const scan::Puzzle* main = mainPuzzle();
    const auto place = main == nullptr ? std::nullopt : main->mesh.cellAt(pixelAt(position));
    return place && main->layout.has(puzzle::Cell(place->y, place->x))
               ? std::optional(puzzle::Cell(place->y, place->x))
               : std::nullopt;
}

void VideoView::keyPressEvent(QKeyEvent* event) {
    if (const QPoint way = widgets::directionOfKey(*event); !way.isNull() && viewport_.isZoomed()) {
        pan(-way * kPanStep);
    } else {
        event->ignore();
    }
}

void VideoView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    isDragging_ =
        dragPoint_ && viewport_.isZoomed() &&
        (isDragging_ || (position - *dragPoint_).manhattanLength() >= QApplication::startDragDistance());
    if (isDragging_) {
        pan(position - std::exchange(*dragPoint_, position));
        setCursor(Qt::ClosedHandCursor);
    } else {
        setCursor(insetAt(position) || otherPuzzleAt(position) || cellAt(position) ? Qt::PointingHandCursor
                                                                                   : Qt::ArrowCursor);
    }
}

void VideoView::mousePressEvent(QMouseEvent* event) {
    dragPoint_ = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
}

void VideoView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(dragPoint_, std::nullopt) || std::exchange(isDragging_, false)) {
        unsetCursor();
    } else if (const auto layer = insetAt(event->position())) {
        emit insetClicked(*layer);
    } else if (const auto id = otherPuzzleAt(event->position())) {
        emit puzzleClicked(*id);
    } else if (const auto cell = cellAt(event->position())) {
        emit cellClicked(*cell);
    }
}

void VideoView::wheelEvent(QWheelEvent* event) {
    framing_ = Framing::free;
    viewport_.zoomBy(
        std::pow(kZoomStep, event->angleDelta().y() / (2. * int{QWheelEvent::DefaultDeltasPerStep})),
        event->position());
    update();
}

void VideoView::resizeEvent(QResizeEvent* /*event*/) {
    if (framing_ != Framing::free) {
        viewport_.showWhole(); // so that refit zooms afresh
    }
    refit();
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect target = frameRect();
    for (const QRect& margin : QRegion(rect()) - target) {
        painter.fillRect(margin, widgets::kVideoAreaColour);
    }
    if (!scene_.snapshot) {
        return;
    }
    const pipeline::ScannedFrame& scanned = *scene_.snapshot->scanned;
    const overlay::ViewOptions options{rect(), !scene_.debugView.tourStop,
                                       flashes_.opacities(std::chrono::steady_clock::now()),
                                       scene_.showsLegend, scene_.debugView.enlarged};
    insets_ = overlay::paintScan(painter, target, scanned.frame.pixels, scanned.result,
                                 scene_.snapshot->presentation, options);
    paintInspected(painter);
    if (scene_.isPaused) {
        paintPausedBadge(painter);
    }
    if (!options.flashes.empty()) {
        fading_.start();
    }
}

void VideoView::paintInspected(QPainter& painter) const {
    const std::optional<puzzle::Cell> cell = scene_.asked ? scene_.asked : scene_.debugView.inspected;
    const scan::Puzzle* main = mainPuzzle();
    if (cell && main != nullptr && !scene_.debugView.enlarged &&
        std::max(cell->row(), cell->column()) < main->mesh.cells()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(
            overlay::closedPath(outlineOf(main->mesh.cellCorners(cell->row(), cell->column()))),
            QPen(overlay::palette::kViolet, 3));
    }
}

void VideoView::paintPausedBadge(QPainter& painter) const {
    const QString text = tr("Paused");
    const qreal unit = fontMetrics().height();
    QRectF pill(0, 0.8 * unit, fontMetrics().horizontalAdvance(text) + 2.7 * unit, 1.9 * unit);
    pill.moveLeft((width() - pill.width()) / 2);

    QColor background = widgets::kVideoAreaColour;
    background.setAlphaF(0.85F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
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
