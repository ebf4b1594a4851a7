#include "overlay/reading_layers.h"

#include "overlay/heat.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace sudokucam::overlay {
namespace {

using digits::kZoneSide;
constexpr float kHighConfidence = 0.9F;
constexpr float kFairConfidence = 0.6F;

QColor confidenceColour(const scan::GlyphTrace& glyph) {
    if (glyph.digit.isBlank()) {
        return glyph.isHandwriting ? palette::kCyan : palette::kGrey;
    }
    if (glyph.confidence >= kHighConfidence) {
        return palette::kGreen;
    }
    return glyph.confidence >= kFairConfidence ? palette::kAmber : palette::kRed;
}

QString symbolOf(const scan::GlyphTrace& glyph) {
    if (glyph.isHandwriting) {
        return QCoreApplication::translate("OcrDigits", "H", "one letter, for handwriting");
    }
    return glyph.digit.isBlank() ? QStringLiteral("–") : QString::number(glyph.digit.value());
}

} // namespace

void paintDigitBlobs(const Canvas& canvas, const mesh::Mesh& mesh, const scan::ReadingTrace& trace) {
    // Each run of pixels is a shape of its own, so that the blobs follow the mesh and stay crisp at any size.
    QPainterPath runs;
    runs.setFillRule(Qt::WindingFill);
    for (int row = 0; row < trace.blobs.rows; ++row) {
        const float pixel = float{mesh::kCells} / trace.blobs.rows;
        const uchar* const first = trace.blobs[row];
        const uchar* const last = first + trace.blobs.cols;
        for (const uchar* from = std::find(first, last, 255); from != last;) {
            const uchar* const to = std::find(from, last, 0);
            runs.addPolygon(canvas.map(
                mesh, cv::Rect2f((from - first) * pixel, row * pixel, (to - from) * pixel, pixel)));
            from = std::find(to, last, 255);
        }
    }
    canvas.painter().fillPath(runs, palette::kMagenta);
    for (const scan::GlyphTrace& glyph : trace.glyphs) {
        canvas.stroke(closedPath(canvas.map(mesh, glyph.box)), palette::kCyan, 1.2);
    }
}

void paintZoneDensities(const Canvas& canvas, const mesh::Mesh& mesh, const scan::ReadingTrace& trace) {
    for (const scan::GlyphTrace& glyph : trace.glyphs) {
        canvas.fill(canvas.map(mesh, glyph.box), heatColour(0));
        const cv::Size2f zone = glyph.box.size() / float{kZoneSide};
        for (int row = 0; row < kZoneSide; ++row) {
            for (int column = 0; column < kZoneSide; ++column) {
                const cv::Point2f corner =
                    glyph.box.tl() + cv::Point2f(column * zone.width, row * zone.height);
                canvas.fill(
                    canvas.map(mesh, cv::Rect2f(corner, zone)),
                    heatColour(glyph.zones[row * kZoneSide + column] / double{scan::GlyphTrace::kFullZone}));
            }
        }
    }
}

void paintOcrDigits(const Canvas& canvas, const mesh::Mesh& mesh, const scan::ReadingTrace& trace) {
    const double cell = canvas.mapLength(mesh.cellSize());
    const double height = std::clamp(0.36 * cell, 11.0, 24 * canvas.unit() + 11);
    const QFont digitFont = overlayFont(0.92 * height, QFont::Bold);
    const QFont percentFont = overlayFont(0.66 * height, QFont::Normal);
    QPainter& painter = canvas.painter();
    for (const scan::GlyphTrace& glyph : trace.glyphs) {
        QRectF tag(0, 0, 2.55 * height, height);
        tag.moveCenter(canvas.map(mesh, centreOf(glyph.cell)) - QPointF(0, 0.46 * cell));
        QPainterPath shape;
        shape.addRoundedRect(tag, height / 4, height / 4);
        painter.fillPath(shape, palette::kPanel);

        const QRectF text = tag.adjusted(0.18 * height, -height, -0.12 * height, height);
        painter.setPen(confidenceColour(glyph));
        painter.setFont(digitFont);
        painter.drawText(text, Qt::AlignLeft | Qt::AlignVCenter, symbolOf(glyph));
        painter.setPen(palette::kText);
        painter.setFont(percentFont);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(std::clamp(qRound(100 * glyph.confidence), 0, 99)) + '%');
    }
}

} // namespace sudokucam::overlay
