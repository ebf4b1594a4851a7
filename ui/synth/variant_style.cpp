#include "synth/variant_style.h"

#include "puzzle/edges.h"
#include "puzzle/layout_plan.h"

#include <QPainterPathStroker>

#include <cmath>
#include <map>

// The numbers in this file are the ranges that publishers' styles are sampled from.
namespace sudokucam::synth {
namespace {

using puzzle::Cell;

/// No two groups that touch get the same colour.
void colourGroups(PageStyle& style, const puzzle::PerCell<int>& groups, Draws& draws) {
    constexpr int kColours = 6;
    const std::vector<puzzle::Edge> edges = puzzle::edgesOfSquare(groups.side());
    const float firstHue = draws.between(0, 1);
    const float saturation = draws.between(0.2F, 0.5F);
    std::map<int, int> colours;
    for (const Cell cell : groups.cells()) {
        const auto isTaken = [&](int colour) {
            return std::ranges::any_of(edges, [&](const puzzle::Edge& edge) {
                const int other = groups[edge.from] == groups[cell] ? groups[edge.to] : groups[edge.from];
                return (groups[edge.from] == groups[cell]) != (groups[edge.to] == groups[cell]) &&
                       colours.contains(other) && colours[other] == colour;
            });
        };
        for (int colour = 0; !colours.contains(groups[cell]); ++colour) {
            if (!isTaken(colour)) {
                colours[groups[cell]] = colour;
            }
        }
        const float hue = std::fmod(firstHue + static_cast<float>(colours[groups[cell]]) / kColours, 1.F);
        style.highlights[cell] = QColor::fromHsvF(hue, saturation, style.paper.valueF());
    }
}

QPainterPath cageOutline(const puzzle::Cage& cage, double inset) {
    // Qt joins shapes to a tolerance that suits pixels.
    constexpr double kUnits = 100;
    const auto holds = [&](int row, int column) {
        return std::ranges::count(cage.cells, Cell(row, column)) > 0;
    };
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Cell cell : cage.cells) {
        for (const QPoint reach : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
            if (holds(cell.row() + reach.y(), cell.column()) &&
                holds(cell.row(), cell.column() + reach.x()) &&
                holds(cell.row() + reach.y(), cell.column() + reach.x())) {
                shape.addRect(QRectF(QPointF(cell.column() + inset, cell.row() + inset) * kUnits,
                                     QSizeF(1 + reach.x() - 2 * inset, 1 + reach.y() - 2 * inset) * kUnits));
            }
        }
    }
    return QTransform::fromScale(1 / kUnits, 1 / kUnits).map(shape.simplified());
}

void outlineCages(PageStyle& style, double inset, Draws& draws) {
    QPainterPathStroker pen;
    const float thinnest = draws.between(0.008F, 0.022F);
    pen.setWidth(thinnest + draws.upTo(0.035F));
    pen.setCapStyle(Qt::FlatCap);
    const double period = 0.04 + draws.upTo(0.2F);
    const double inked = draws.between(0.35F, 0.72F);
    if (draws.chance(0.85F)) {
        pen.setDashPattern({period * inked / pen.width(), period * (1 - inked) / pen.width()});
    }
    QColor ink = draws.chance(0.8F) ? style.lineInk : draws.colour(40, 130, 70);
    ink.setAlphaF(1 - draws.upTo(0.6F));
    for (const puzzle::Cage& cage : style.layout.cages()) {
        style.scribbles.push_back({pen.createStroke(cageOutline(cage, inset)), ink});
    }
}

Dress applyKillerStyle(PageStyle& style, Draws& draws) {
    const double smallest = 0.11 + draws.between(0, 0.08F);
    Dress dress{smallest + draws.upTo(0.13F), draws.chance(0.88F)};
    style.thinLine = draws.between(0.006F, 0.025F);
    style.thickLine = style.border = draws.between(0.02F, 0.07F);
    style.thinLineInk = draws.chance(0.5F) ? draws.colour(110, 210, 8) : QColor();
    style.digitHeight = std::min(style.digitHeight, 0.62);
    if (!dress.outlinesCages || draws.chance(0.12F)) {
        puzzle::PerCell<int> cages(style.layout.side());
        for (int number = 1; const puzzle::Cage& cage : style.layout.cages()) {
            for (const Cell cell : cage.cells) {
                cages[cell] = number;
            }
            ++number;
        }
        colourGroups(style, cages, draws);
    }
    const double inset = style.thickLine / 2 + draws.between(0.012F, 0.11F);
    if (dress.outlinesCages) {
        outlineCages(style, inset, draws);
    }
    // A sum stands within the outline, or on it with the outline cleared away.
    const bool isOnOutline = draws.chance(0.55F);
    const double start =
        isOnOutline ? style.thickLine / 2 + draws.between(0, 0.05F) : inset + draws.between(0.015F, 0.05F);
    const QPointF corner{start + draws.within(0.015F), start + draws.within(0.015F)};
    const double clearance = isOnOutline && draws.chance(0.85F) ? draws.between(0.005F, 0.035F) : 0;
    const double width = std::min(dress.smallestPrint * draws.between(0.8F, 1.1F), (0.52 - start) / 1.6);
    for (const puzzle::Cage& cage : style.layout.cages()) {
        const Cell cell = cage.cells.front();
        QPainterPath sum = QTransform::fromScale(width, dress.smallestPrint)
                               .map(style.typeface.outline(QString::number(cage.sum)));
        sum.translate(
            QPointF(cell.column() - sum.controlPointRect().left(), cell.row() + dress.smallestPrint / 2) +
            corner);
        if (clearance > 0) {
            QPainterPath backing;
            backing.addRect(sum.controlPointRect().adjusted(0, 0, clearance, clearance));
            style.scribbles.push_back(
                {backing, style.highlights[cell].isValid() ? style.highlights[cell] : style.paper});
        }
        style.scribbles.push_back({sum, style.digitInk});
    }
    return dress;
}

} // namespace

Dress dress(PageStyle& style, const puzzle::Layout& layout, Draws& draws) {
    style.setLayout(layout);
    style.tint = Tint::none;
    style.doubleBorder = false;
    style.thinLine = std::min(style.thinLine, style.thickLine / 2.2);
    if (layout.digitCount() > puzzle::kClassicSide) {
        style.lettering = static_cast<Lettering>(draws.below(layout.lowestNumber() == 0 ? 2 : 3));
        style.digitHeight = std::min(style.digitHeight, style.lettering == Lettering::numbers ? 0.58 : 0.68);
    }
    if (layout.houseOf({}, puzzle::House::Kind::piece) != nullptr && layout.cages().empty() &&
        draws.chance(0.45F)) {
        colourGroups(style, puzzle::regionsOf(layout), draws);
        style.thickLine = draws.chance(0.4F) ? style.thinLine : style.thickLine;
    }
    const QColor shade = draws.chance(0.6F) ? style.paper.darker(112 + draws.below(35)) : style.tintInk;
    for (const Cell cell : layout.cells()) {
        style.highlights[cell] =
            layout.houseOf(cell, puzzle::House::Kind::window) != nullptr ? shade : style.highlights[cell];
    }
    return layout.cages().empty() ? Dress{style.digitHeight} : applyKillerStyle(style, draws);
}

} // namespace sudokucam::synth
