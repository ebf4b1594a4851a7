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

/// Returns the height that it took.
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

/// Those that the tour leaves out come last.
std::vector<overlay::Layer> inTourOrder(const scan::Result& result) {
    std::vector<overlay::Layer> layers = tourStops(result);
    for (const overlay::Layer layer : overlay::allLayers()) {
        if (std::ranges::count(layers, layer) == 0) {
            layers.push_back(layer);
        }
    }
    return layers;
}

} // namespace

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
        painter.setPen(Qt::black);
        painter.setFont(overlay::overlayFont(24, QFont::DemiBold));
        painter.drawText(QRect(corner, QSize(kTileWidth, kTitleHeight)), Qt::AlignVCenter,
                         overlay::layerTitle(layer));

        const QRect target(corner + QPoint(0, kTitleHeight), picture);
        overlay::Presentation one = presentation;
        one.layers = {layer};
        overlay::paintScan(painter, target, frame, result, one, {.enlarged = layer});

        QRect below(target.bottomLeft() + QPoint(0, 6), QSize(kTileWidth, kCaptionHeight));
        painter.setFont(overlay::overlayFont(16, QFont::Normal));
        below.setTop(below.top() + writeLegend(painter, below, layer));
        painter.drawText(below, Qt::TextWordWrap, captionOf(layer, result));
    }
    return sheet;
}

} // namespace sudokucam::explain
