#include "synth/page.h"

#include "puzzle/layout_plan.h"

#include <QImage>
#include <QPainter>
#include <opencv2/imgproc.hpp>

namespace sudokucam::synth {
namespace {

using puzzle::Cell;
using puzzle::kClassicSide;

constexpr QRectF kBareSheet(-1, -1, 11, 11);
constexpr QRectF kArticleSheet(-1, -2.5, 15, 12.5);
constexpr int kCreaseRow = 4;
constexpr double kDoubleBorderGap = 0.16; // cells
constexpr double kTextUnitsPerCell = 100; // Qt lays text out in whole pixels.

bool isTinted(Cell cell, const puzzle::Board& clues, Tint tint) {
    switch (tint) {
    case Tint::boxes:
        return (cell.row() / 3 + cell.column() / 3) % 2 == 1;
    case Tint::clueCells:
        return !clues[cell].isBlank();
    case Tint::centreCells:
        return cell.column() / 3 == 1 && cell.row() == 4;
    case Tint::diagonals:
        return cell.isOnDiagonal(clues.side());
    case Tint::none:
        break;
    }
    return false;
}

/// Draws the lines of any layout one cell edge at a time, thin lines first.
void printWalls(QPainter& painter, const PageStyle& style) {
    const puzzle::Layout& layout = style.layout;
    const puzzle::PerCell<int> regions = puzzle::regionsOf(layout);
    const auto regionAt = [&](QPoint place) {
        return QRect(0, 0, layout.side(), layout.side()).contains(place) ? regions[Cell(place.y(), place.x())]
                                                                         : puzzle::kNoRegion;
    };
    std::array<QList<QLineF>, 3> lines; // thin, thick, border
    for (const Cell cell : layout.cells()) {
        for (const QPoint way : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            const int other = regionAt(QPoint(cell.column(), cell.row()) + way);
            const QPointF middle = middleOf(cell) + QPointF(way) / 2;
            if (other == puzzle::kNoRegion || way.x() + way.y() > 0) {
                lines[other == puzzle::kNoRegion ? 2 : static_cast<int>(other != regions[cell])]
                    << QLineF(middle - QPointF(way.transposed()) / 2, middle + QPointF(way.transposed()) / 2);
            }
        }
    }
    for (int kind = 0; const double width : {style.thinLine, style.thickLine, style.border}) {
        painter.setPen(QPen(kind == 0 && style.thinLineInk.isValid() ? style.thinLineInk : style.lineInk,
                            width, Qt::SolidLine, Qt::SquareCap));
        painter.drawLines(width > 0 ? lines[kind] : QList<QLineF>());
        ++kind;
    }
}

void printLines(QPainter& painter, const PageStyle& style) {
    if (style.layout.side() != kClassicSide ||
        style.layout.houseOf({}, puzzle::House::Kind::piece) != nullptr) {
        printWalls(painter, style);
        return;
    }
    for (int line = 0; line <= kClassicSide; ++line) {
        const bool isBorder = line == 0 || line == kClassicSide;
        const double inner = line % 3 == 0 ? style.thickLine : style.thinLine;
        const double width = isBorder ? style.border : inner;
        if (width == 0) {
            continue;
        }
        const QColor ink = line % 3 != 0 && style.thinLineInk.isValid() ? style.thinLineInk : style.lineInk;
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::SquareCap));
        painter.drawLine(QLineF(line, 0, line, kClassicSide));
        painter.drawLine(QLineF(0, line, kClassicSide, line));
    }
    painter.setPen(QPen(style.lineInk, style.thinLine * 1.3));
    if (style.doubleBorder) {
        const double gap = kDoubleBorderGap;
        painter.drawRect(QRectF(0, 0, kClassicSide, kClassicSide).adjusted(-gap, -gap, gap, gap));
    }
}

void printDiagonals(QPainter& painter, const PageStyle& style) {
    const int side = style.layout.side();
    painter.setPen(QPen(style.lineInk, style.thinLine * 1.3));
    painter.drawLine(QLineF(0, 0, side, side));
    painter.drawLine(QLineF(0, side, side, 0));
}

void printDigits(QPainter& painter, const puzzle::Board& clues, const PageStyle& style) {
    for (const Cell cell : clues.cells()) {
        if (clues[cell].isBlank()) {
            continue;
        }
        const QPainterPath outline =
            typeset(style, style.typeface, clues[cell], middleOf(cell), style.digitHeight);
        const QColor ink = style.cellInks[cell].isValid() ? style.cellInks[cell] : style.digitInk;
        painter.fillPath(outline, ink);
        if (style.inkSpread > 0) {
            painter.strokePath(outline, QPen(ink, style.inkSpread));
        }
    }
}

void printText(QPainter& painter, const QRectF& area, double size, QFont font, const QString& text,
               Qt::Alignment alignment = Qt::AlignLeft) {
    painter.save();
    painter.scale(1 / kTextUnitsPerCell, 1 / kTextUnitsPerCell);
    font.setPixelSize(qRound(size * kTextUnitsPerCell));
    painter.setFont(font);
    painter.drawText(QRectF(area.topLeft() * kTextUnitsPerCell, area.size() * kTextUnitsPerCell),
                     static_cast<int>(alignment) | Qt::TextWordWrap, text);
    painter.restore();
}

void printArticle(QPainter& painter, const PageStyle& style) {
    const QFont body("Liberation Serif");
    QFont headline = body;
    headline.setBold(true);
    painter.setPen(QPen(style.digitInk, 0.03));
    printText(painter, {0, -2.1, 9, 1.5}, 1.25, headline, "Sudoku");
    printText(painter, {6, -1.4, 7.3, 0.7}, 0.45, body, "Puzzles & Pastimes", Qt::AlignRight);
    painter.drawLine(QLineF(0, -0.6, 13.3, -0.6));
    printText(painter, {9.6, -0.1, 3.7, 0.7}, 0.48, headline, "How to play");
    printText(painter, {9.6, 0.65, 3.7, 8.5}, 0.36, body,
              "Fill the empty squares so that each row, each column and each box of nine holds every digit "
              "from 1 to 9 exactly once.\n\nNo arithmetic is needed, and no guessing. Begin where the "
              "clues are thickest, and use a pencil.\n\nStuck? Hold this page up to your webcam.");
}

/// The other side's print: mirrored, faint and out of step with the cells.
void printShowThrough(QPainter& painter, const puzzle::Board& clues, const PageStyle& style) {
    painter.save();
    painter.setOpacity(style.showThrough);
    painter.translate(clues.side() + 0.2, 0.15);
    painter.scale(-1.03, 0.97);
    printDigits(painter, clues, style);
    printLines(painter, style);
    painter.restore();
}

void mottleInk(cv::Mat3b& pixels, const PageStyle& style, int pixelsPerUnit) {
    constexpr int kBlotchesPerCell = 4;
    cv::Mat1f loss(pixels.size() * kBlotchesPerCell / pixelsPerUnit);
    cv::RNG(1).fill(loss, cv::RNG::UNIFORM, 0, style.mottle);
    cv::resize(loss, loss, pixels.size());
    const cv::Mat3b paper(pixels.size(),
                          cv::Vec3b(style.paper.blue(), style.paper.green(), style.paper.red()));
    cv::blendLinear(paper, pixels, loss, 1 - loss, pixels);
}

} // namespace

QPainterPath typeset(const PageStyle& style, const Typeface& typeface, puzzle::Digit digit, QPointF centre,
                     double height) {
    QTransform place;
    place.translate(centre.x() + style.digitOffset.x(), centre.y() + style.digitOffset.y());
    place.scale(height * style.digitStretch, height);
    place.shear(-style.digitShear, 0);
    if (style.layout.digitCount() <= kClassicSide) {
        return place.map(typeface.outline(digit));
    }
    const QPainterPath outline = typeface.outline(style.textOf(digit));
    constexpr double kWidest = 0.8; // cells
    return place
        .scale(std::min(1., kWidest / (height * style.digitStretch * outline.controlPointRect().width())), 1)
        .map(outline);
}

void PageStyle::setLayout(const puzzle::Layout& printed) {
    layout = printed;
    cellInks = highlights = puzzle::PerCell<QColor>(layout.side());
}

QString PageStyle::textOf(puzzle::Digit digit) const {
    const QString symbol(QChar(layout.symbolOf(digit)));
    return lettering == Lettering::numbers ? QString::number(digit.value())
                                           : (lettering == Lettering::lowerCase ? symbol.toLower() : symbol);
}

QPainterPath stroked(const QPainterPath& line, double width) {
    // Qt flattens curves to a tolerance that suits pixels.
    constexpr double kUnits = 64;
    QPainterPathStroker pen;
    pen.setWidth(width * kUnits);
    pen.setCapStyle(Qt::RoundCap);
    pen.setJoinStyle(Qt::RoundJoin);
    return QTransform::fromScale(1 / kUnits, 1 / kUnits)
        .map(pen.createStroke(QTransform::fromScale(kUnits, kUnits).map(line)));
}

QPointF middleOf(Cell cell) {
    return {cell.column() + 0.5, cell.row() + 0.5};
}

Page printPage(const puzzle::Board& clues, const PageStyle& style, int pixelsPerUnit) {
    const QRectF sheet = style.article ? kArticleSheet : kBareSheet;
    QImage image((sheet.size() * pixelsPerUnit).toSize(), QImage::Format_RGB32);
    image.fill(style.paper);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(image.width() / sheet.width(), image.height() / sheet.height());
        painter.translate(-sheet.topLeft());
        painter.save();
        const double cellSize = static_cast<double>(kClassicSide) / style.layout.side();
        painter.scale(cellSize, cellSize);
        for (const Cell cell : style.layout.cells()) {
            if (isTinted(cell, clues, style.tint)) {
                painter.fillRect(QRectF(cell.column(), cell.row(), 1, 1), style.tintInk);
            }
            if (style.highlights[cell].isValid()) {
                const double inset = style.tileGap / 2;
                QPainterPath tile;
                tile.addRoundedRect(
                    QRectF(cell.column(), cell.row(), 1, 1).adjusted(inset, inset, -inset, -inset),
                    style.tileRadius, style.tileRadius);
                painter.fillPath(tile, style.highlights[cell]);
            }
        }
        if (style.showThrough > 0) {
            printShowThrough(painter, clues, style);
        }
        for (const Scribble& underlay : style.underlays) {
            painter.fillPath(underlay.outline, underlay.ink);
        }
        printLines(painter, style);
        if (style.drawnDiagonals) {
            printDiagonals(painter, style);
        }
        printDigits(painter, clues, style);
        if (style.printBlur > 0) {
            const cv::Mat pixels(image.height(), image.width(), CV_8UC4, image.bits(), image.bytesPerLine());
            cv::GaussianBlur(pixels, pixels, {}, style.printBlur * cellSize * pixelsPerUnit);
        }
        for (const Scribble& scribble : style.scribbles) {
            painter.fillPath(scribble.outline, scribble.ink);
        }
        painter.restore();
        if (style.crease > 0) {
            painter.fillRect(QRectF(sheet.left(), kCreaseRow + 0.45, sheet.width(), 0.12),
                             QColor(0, 0, 0, qRound(255 * style.crease)));
        }
        if (style.article) {
            printArticle(painter, style);
        }
    }
    Page page;
    page.extent = cv::Rect2d(sheet.x(), sheet.y(), sheet.width(), sheet.height());
    cv::cvtColor(cv::Mat(image.height(), image.width(), CV_8UC4, image.bits(), image.bytesPerLine()),
                 page.pixels, cv::COLOR_BGRA2BGR);
    if (style.mottle > 0) {
        mottleInk(page.pixels, style, pixelsPerUnit);
    }
    return page;
}

} // namespace sudokucam::synth
