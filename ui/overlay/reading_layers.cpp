#include "overlay/reading_layers.h"

#include "digits/zones.h"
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

QString symbolOf(const scan::GlyphTrace& glyph, const puzzle::Layout& layout) {
    if (glyph.isHandwriting) {
        return QCoreApplication::translate("OcrDigits", "H", "one letter, for handwriting");
    }
    return glyph.digit.isBlank() ? QStringLiteral("–") : QString(layout.symbolOf(glyph.digit));
}

struct KindStyle {
    const char* name;
    QColor colour;
};

/// In the order of page::Kind.
constexpr std::array<KindStyle, page::kKindCount> kKindStyles{
    {{QT_TRANSLATE_NOOP("Kind", "empty"), palette::kGrey},
     {QT_TRANSLATE_NOOP("Kind", "clue"), palette::kGreen},
     {QT_TRANSLATE_NOOP("Kind", "entry"), palette::kCyan},
     {QT_TRANSLATE_NOOP("Kind", "notes"), palette::kMagenta},
     {QT_TRANSLATE_NOOP("Kind", "struck"), palette::kAmber},
     {QT_TRANSLATE_NOOP("Kind", "hidden"), palette::kRed}}};

QString withOdds(const QString& what, float nats) {
    return QStringLiteral("%1 %2%3").arg(what, nats < 0 ? "" : "+").arg(qRound(nats));
}

/// Empty for a cell without a digit.
QString describeDigit(const page::CellOdds& odds, const puzzle::Layout& layout) {
    const bool hasDigit = odds.likeliest() == page::Kind::clue || odds.likeliest() == page::Kind::entry;
    return hasDigit ? withOdds(QString(layout.symbolOf(puzzle::Digit(digits::likeliestDigit(odds.costs)))),
                               digits::lead(odds.costs))
                    : QString();
}

} // namespace

void paintDigitBlobs(const Canvas& canvas, const mesh::Mesh& mesh, const scan::ReadingTrace& trace) {
    // Each run of pixels is a shape of its own, so that the blobs follow the mesh and stay crisp at any size.
    QPainterPath runs;
    runs.setFillRule(Qt::WindingFill);
    for (int row = 0; row < trace.blobs.rows; ++row) {
        const float pixel = static_cast<float>(mesh.cells()) / trace.blobs.rows;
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
        const digits::Zones densities = digits::zoneDensities(glyph.glyph.patch);
        const cv::Size2f zone = glyph.box.size() / float{kZoneSide};
        for (int row = 0; row < kZoneSide; ++row) {
            for (int column = 0; column < kZoneSide; ++column) {
                const cv::Point2f corner =
                    glyph.box.tl() + cv::Point2f(column * zone.width, row * zone.height);
                canvas.fill(canvas.map(mesh, cv::Rect2f(corner, zone)),
                            heatColour(densities[row * kZoneSide + column]));
            }
        }
    }
}

void paintOcrDigits(const Canvas& canvas, const mesh::Mesh& mesh, const puzzle::Layout& layout,
                    const scan::ReadingTrace& trace) {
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
        painter.drawText(text, Qt::AlignLeft | Qt::AlignVCenter, symbolOf(glyph, layout));
        painter.setPen(palette::kText);
        painter.setFont(percentFont);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(std::clamp(qRound(100 * glyph.confidence), 0, 99)) + '%');
    }
}

void paintCellKinds(const Canvas& canvas, const mesh::Mesh& mesh, const puzzle::Layout& layout,
                    const scan::ReadingTrace& trace) {
    constexpr float kPlainlyEmpty = 8; // log-odds
    const double cell = canvas.mapLength(mesh.cellSize());
    const double height = std::max(0.2 * cell, 8.0);
    QPainter& painter = canvas.painter();
    painter.setFont(overlayFont(height, QFont::DemiBold));
    const auto tag = [&](QPointF centre, const QString& text, const QColor& colour) {
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 2, 1.1 * height);
        box.moveCenter(centre);
        painter.fillRect(box, palette::kPanel);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    for (const puzzle::Cell place : trace.odds.cells()) {
        const std::optional<page::CellOdds>& odds = trace.odds[place];
        if (!odds || odds->oddsOf({page::Kind::empty}) > kPlainlyEmpty) {
            continue;
        }
        const KindStyle& style = kKindStyles[static_cast<std::size_t>(odds->likeliest())];
        const QPointF centre = canvas.map(mesh, centreOf(place));
        tag(centre + QPointF(0, 0.38 * cell),
            withOdds(QCoreApplication::translate("Kind", style.name), odds->oddsOf({odds->likeliest()})),
            style.colour);
        if (const QString digit = describeDigit(*odds, layout); !digit.isEmpty()) {
            tag(centre - QPointF(0.2 * cell, 0.38 * cell), digit, style.colour);
        }
    }
}

} // namespace sudokucam::overlay
