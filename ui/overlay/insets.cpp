#include "overlay/insets.h"

#include "overlay/heat.h"
#include "overlay/layers.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace sudokucam::overlay {
namespace {

/// A captioned panel. While it lives, the painter counts the canvas's units from the top left of its content.
class Inset {
    Q_DECLARE_TR_FUNCTIONS(Inset)

public:
    static constexpr double kWidth = 228;
    static constexpr double kLineHeight = 19;

    Inset(const Canvas& canvas, Qt::Edge edge, double height, Layer layer, const QString& note)
        : painter_(canvas.painter()) {
        constexpr double kMargin = 10;
        constexpr double kPadding = 11;
        constexpr double kCaptionHeight = 25;
        const QRectF panel(-kPadding, -kPadding - kCaptionHeight, kWidth + 2 * kPadding,
                           height + kCaptionHeight + 2 * kPadding);
        const bool isAtTop = edge == Qt::TopEdge;
        painter_.save();
        painter_.translate(isAtTop ? canvas.target().topLeft() : canvas.target().bottomLeft());
        painter_.scale(canvas.unit(), canvas.unit());
        painter_.translate(kMargin - panel.left(),
                           isAtTop ? kMargin - panel.top() : -kMargin - panel.bottom());

        painter_.setPen(Qt::NoPen);
        painter_.setBrush(palette::kPanel);
        painter_.drawRoundedRect(panel, 8, 8);
        const QRectF caption(0, -kCaptionHeight, kWidth, kLineHeight);
        painter_.setFont(overlayFont(14, QFont::DemiBold));
        write(caption, Qt::AlignLeft, layerTitle(layer), palette::kText);
        painter_.setFont(overlayFont(12, QFont::Normal));
        write(caption, Qt::AlignRight, note, palette::kText);
    }
    ~Inset() { painter_.restore(); }
    Inset(const Inset&) = delete;
    Inset& operator=(const Inset&) = delete;

    void write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour) const {
        painter_.setPen(colour);
        painter_.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    }

private:
    QPainter& painter_;
};

QImage heatImage(const cv::Mat1b& levels) {
    QList<QRgb> colours;
    for (int level = 0; level < 256; ++level) {
        colours << heatColour(std::sqrt(level / 255.0)).rgb(); // Or only the peaks would show.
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

void paintHoughSpace(const Canvas& canvas, const grid::FinderTrace& trace) {
    if (trace.houghSpace.empty()) {
        return;
    }
    constexpr double kAxisWidth = 32;
    const QRectF plot(kAxisWidth, 0, Inset::kWidth - kAxisWidth, 170);
    const Inset inset(canvas, Qt::BottomEdge, plot.height() + Inset::kLineHeight, Layer::houghSpace,
                      Inset::tr("peaks: %1").arg(trace.houghPeaks.size()));
    QPainter& painter = canvas.painter();
    // Scaling the image first averages the votes, where the painter would skip some.
    const QSize pixels = painter.deviceTransform().mapRect(plot).size().toSize();
    painter.drawImage(
        plot, heatImage(trace.houghSpace).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));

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

void paintStageTimings(const Canvas& canvas, const scan::Timings& timings) {
    const auto milliseconds = [](double ms) { return Inset::tr("%1 ms").arg(ms, 0, 'f', 2); };
    const Inset inset(canvas, Qt::TopEdge, scan::kStageCount * Inset::kLineHeight, Layer::stageTimings,
                      milliseconds(timings.totalMs));
    for (int stage = 0; stage < scan::kStageCount; ++stage) {
        const double ms = timings.stageMs[stage];
        const QRectF line(0, stage * Inset::kLineHeight, Inset::kWidth, Inset::kLineHeight);
        inset.write(line, Qt::AlignLeft, stageName(static_cast<scan::Stage>(stage)), palette::kGrey);
        inset.write(line, Qt::AlignRight, milliseconds(ms), palette::kText);

        QRectF bar = line.adjusted(52, 6, -66, -6);
        canvas.painter().fillRect(bar, withOpacity(palette::kGrey, 0.2));
        bar.setWidth(timings.totalMs > 0 ? bar.width() * std::min(1.0, ms / timings.totalMs) : 0);
        canvas.painter().fillRect(bar, palette::kCyan);
    }
}

} // namespace sudokucam::overlay
