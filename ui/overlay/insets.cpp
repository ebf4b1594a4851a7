#include "overlay/insets.h"

#include "overlay/heat.h"
#include "overlay/layers.h"
#include "overlay/legend.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace sudokucam::overlay {
namespace {

/// A captioned panel. During its lifetime, the painter's coordinates are canvas units from the top left of
/// the panel's content.
class Inset {
    Q_DECLARE_TR_FUNCTIONS(Inset)

public:
    static constexpr double kWidth = 228;
    static constexpr double kLineHeight = 19;

    Inset(QPainter& painter, InsetLayout& layout, Qt::Corner preferred, double height,
          std::optional<Layer> layer, const QString& note)
        : painter_(painter) {
        constexpr double kPadding = 11;
        constexpr double kCaptionHeight = 25;
        const QRectF panel(-kPadding, -kPadding - kCaptionHeight, kWidth + 2 * kPadding,
                           height + kCaptionHeight + 2 * kPadding);
        painter_.save();
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        const QRectF place = layout.reserve(panel.size(), preferred, layer);
        painter_.translate(place.topLeft());
        painter_.scale(place.width() / panel.width(), place.width() / panel.width());
        painter_.translate(-panel.topLeft());

        painter_.setPen(Qt::NoPen);
        painter_.setBrush(palette::kPanel);
        painter_.drawRoundedRect(panel, 8, 8);
        const QRectF caption(0, -kCaptionHeight, kWidth, kLineHeight);
        painter_.setFont(overlayFont(14, QFont::DemiBold));
        write(caption, Qt::AlignLeft, layer ? layerTitle(*layer) : tr("Legend"), palette::kText);
        painter_.setFont(overlayFont(12, QFont::Normal));
        write(caption, Qt::AlignRight, note, palette::kText);
    }
    ~Inset() { painter_.restore(); }
    Inset(const Inset&) = delete;
    Inset& operator=(const Inset&) = delete;

    /// A text that is wider than its box, as a translation may be, is set smaller.
    void write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour) const {
        const double width = QFontMetricsF(painter_.font()).horizontalAdvance(text);
        const double scale = width > box.width() ? box.width() / width : 1;
        painter_.save();
        painter_.setPen(colour);
        painter_.translate(box.topLeft());
        painter_.scale(scale, scale);
        painter_.drawText(QRectF({}, box.size() / scale),
                          static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
        painter_.restore();
    }

    /// Scaling the image first averages its pixels, where the painter would skip some.
    void draw(const QRectF& box, const QImage& image) const {
        const QSize pixels = painter_.deviceTransform().mapRect(box).size().toSize();
        painter_.drawImage(box, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

private:
    QPainter& painter_;
};

QImage heatImage(const cv::Mat1b& levels) {
    QList<QRgb> colours;
    for (int level = 0; level < 256; ++level) {
        colours << heatColour(std::sqrt(level / 255.0)).rgb(); // sqrt, or only the peaks would show
    }
    QImage image = borrowImage(levels, QImage::Format_Indexed8);
    image.setColorTable(colours);
    return image.convertToFormat(QImage::Format_RGB32);
}

QString stageName(scan::Stage stage) {
    switch (stage) {
    case scan::Stage::reduce:
        return Inset::tr("Reduce");
    case scan::Stage::track:
        return Inset::tr("Track");
    case scan::Stage::find:
        return Inset::tr("Find");
    case scan::Stage::read:
        return Inset::tr("Read");
    case scan::Stage::decide:
        return Inset::tr("Decide");
    }
    return {};
}

} // namespace

void paintHoughSpace(QPainter& painter, InsetLayout& layout, const find::FinderTrace& trace) {
    if (trace.houghSpace.empty()) {
        return;
    }
    constexpr double kAxisWidth = 32;
    const QRectF plot(kAxisWidth, 0, Inset::kWidth - kAxisWidth, 170);
    const Inset inset(painter, layout, Qt::BottomLeftCorner, plot.height() + Inset::kLineHeight,
                      Layer::houghSpace, Inset::tr("peaks: %1").arg(trace.houghPeaks.size()));
    inset.draw(plot, heatImage(trace.houghSpace));

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette::kCyan, 1));
    for (const cv::Point2f peak : trace.houghPeaks) {
        const QPointF offset((peak.x + 0.5) * plot.width() / trace.houghSpace.cols,
                             (peak.y + 0.5) * plot.height() / trace.houghSpace.rows);
        painter.drawEllipse(plot.topLeft() + offset, 4, 4);
    }

    for (const int degrees : {0, 90, 180}) {
        constexpr double kLabelHeight = 10;
        const QRectF label(0, (plot.height() - kLabelHeight) * degrees / 180, kAxisWidth - 5, kLabelHeight);
        inset.write(label, Qt::AlignRight, QString::number(degrees) + QStringLiteral("°"), palette::kGrey);
    }
    inset.write({plot.left(), plot.bottom() + 3, plot.width(), Inset::kLineHeight}, Qt::AlignHCenter,
                Inset::tr("distance from the centre"), palette::kGrey);
}

void paintRectifiedGrid(QPainter& painter, InsetLayout& layout, const scan::ReadingTrace& trace) {
    if (trace.rectified.empty()) {
        return;
    }
    const Inset inset(painter, layout, Qt::BottomRightCorner, Inset::kWidth, Layer::rectifiedGrid,
                      Inset::tr("%1 × %2").arg(trace.rectified.cols).arg(trace.rectified.rows));
    inset.draw({0, 0, Inset::kWidth, Inset::kWidth}, borrowImage(trace.rectified, QImage::Format_Grayscale8));
}

void paintStageTimings(QPainter& painter, InsetLayout& layout, const scan::Timings& timings) {
    const auto milliseconds = [](double ms) { return Inset::tr("%1 ms").arg(ms, 0, 'f', 2); };
    const Inset inset(painter, layout, Qt::TopLeftCorner, scan::kStageCount * Inset::kLineHeight,
                      Layer::stageTimings, milliseconds(timings.totalMs));
    for (int stage = 0; stage < scan::kStageCount; ++stage) {
        const double ms = timings.stageMs[stage];
        const QRectF line(0, stage * Inset::kLineHeight, Inset::kWidth, Inset::kLineHeight);
        QRectF bar = line.adjusted(56, 6, -66, -6);
        inset.write({0, line.top(), bar.left() - 3, line.height()}, Qt::AlignLeft,
                    stageName(static_cast<scan::Stage>(stage)), palette::kGrey);
        inset.write(line, Qt::AlignRight, milliseconds(ms), palette::kText);
        painter.fillRect(bar, withOpacity(palette::kGrey, 0.2));
        bar.setWidth(timings.totalMs > 0 ? bar.width() * std::min(1.0, ms / timings.totalMs) : 0);
        painter.fillRect(bar, palette::kCyan);
    }
}

void paintLegend(QPainter& painter, InsetLayout& layout, const LayerSet& layers) {
    constexpr double kSwatch = 12;
    const std::vector<LegendEntry> entries = legendOf(layers);
    if (entries.empty()) {
        return;
    }
    const Inset inset(painter, layout, Qt::TopRightCorner, std::ssize(entries) * Inset::kLineHeight, {}, {});
    QRectF line(0, 0, Inset::kWidth, Inset::kLineHeight);
    for (const LegendEntry& entry : entries) {
        painter.setPen(QPen(palette::kGrey, 0.6));
        painter.setBrush(entry.colour);
        painter.drawRoundedRect(QRectF(0, line.center().y() - kSwatch / 2, kSwatch, kSwatch), 3, 3);
        inset.write(line.adjusted(kSwatch + 7, 0, 0, 0), Qt::AlignLeft, entry.meaning, palette::kText);
        line.translate(0, Inset::kLineHeight);
    }
}

} // namespace sudokucam::overlay
