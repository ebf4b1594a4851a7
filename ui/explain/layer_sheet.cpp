#include "explain/layer_sheet.h"

#include "explain/captions.h"
#include "explain/tour.h"
#include "overlay/canvas.h"
#include "overlay/legend.h"

namespace sudokucam::explain {

namespace {

constexpr int kSheetColumns = 3;
// In pixels.
constexpr int kTileWidth = 760;
constexpr int kTileGap = 28;
constexpr int kTitleHeight = 40;
constexpr int kLegendLine = 24;
constexpr int kCaptionHeight = 140;

/// Returns the height used.
int writeLegend(QPainter& painter, const QRect& room, overlay::Layer layer) {
    constexpr int kSwatch = 14;
    QPoint at = room.topLeft();
    for (const overlay::LegendEntry& entry : overlay::legendOf({layer})) {
        const int width = 3 * kSwatch + painter.fontMetrics().horizontalAdvance(entry.meaning);
        at = at.x() + width > room.right() ? QPoint(room.left(), at.y() + kLegendLine) : at;
        painter.setBrush(entry.colour);
        painter.drawRect(at.x(), at.y() + (kLegendLine - kSwatch) / 2, kSwatch, kSwatch);
        painter.drawText(QRect(at + QPoint(3 * kSwatch / 2, 0), QSize(width, kLegendLine)), Qt::AlignVCenter,
                         entry.meaning);
        at.rx() += width;
    }
    return at.y() + kLegendLine - room.top();
}

/// The layer's title, and below that the picture, its legend and its caption.
void paintTile(QPainter& painter, const QRect& tile, overlay::Layer layer, const cv::Mat3b& frame,
               const scan::Result& result, overlay::Presentation presentation) {
    painter.setPen(Qt::black);
    painter.setFont(overlay::overlayFont(24, QFont::DemiBold));
    painter.drawText(QRect(tile.topLeft(), QSize(tile.width(), kTitleHeight)), Qt::AlignVCenter,
                     overlay::layerTitle(layer));
    const QRect room = tile.adjusted(0, kTitleHeight, 0, -kCaptionHeight);
    QRect target({},
                 QSize(frame.cols, frame.rows).scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    target.moveCenter(room.center());
    presentation.layers = {layer};
    overlay::paintScan(painter, target, frame, result, presentation, {.enlarged = layer});
    QRect below(room.bottomLeft() + QPoint(0, 6), QSize(tile.width(), kCaptionHeight));
    painter.setFont(overlay::overlayFont(16, QFont::Normal));
    below.setTop(below.top() + writeLegend(painter, below, layer));
    painter.drawText(below, Qt::TextWordWrap, captionOf(layer, result));
}

} // namespace

QImage renderSlide(overlay::Layer layer, const cv::Mat3b& frame, const scan::Result& result,
                   const overlay::Presentation& presentation) {
    constexpr QSize kSlide(1280, 720);
    constexpr double kScale = 1.5;
    QImage slide(kSlide * kScale, QImage::Format_RGB32);
    slide.fill(Qt::white);
    QPainter painter(&slide);
    painter.scale(kScale, kScale);
    paintTile(painter, QRect({}, kSlide).adjusted(2 * kTileGap, kTileGap / 2, -2 * kTileGap, kTileGap), layer,
              frame, result, presentation);
    return slide;
}

QImage renderLayerSheet(const cv::Mat3b& frame, const scan::Result& result,
                        const overlay::Presentation& presentation) {
    const QSize picture =
        QSize(frame.cols, frame.rows).scaled(kTileWidth, kTileWidth, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize pitch(kTileWidth + kTileGap, kTitleHeight + picture.height() + kCaptionHeight);
    const int rows = (overlay::kLayerCount + kSheetColumns - 1) / kSheetColumns;
    QImage sheet(kSheetColumns * pitch.width() + kTileGap, rows * pitch.height() + kTileGap,
                 QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    for (int index = 0; const overlay::Layer layer : inTourOrder(result)) {
        const QPoint corner(kTileGap + index % kSheetColumns * pitch.width(),
                            kTileGap + index / kSheetColumns * pitch.height());
        ++index;
        paintTile(painter, QRect(corner, pitch - QSize(kTileGap, 0)), layer, frame, result, presentation);
    }
    return sheet;
}

} // namespace sudokucam::explain
