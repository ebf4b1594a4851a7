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
void colourGroups(PageStyle& style, const puzzle::PerCell<int>& groups, RandomSource& random) {
    constexpr int kColours = 6;
    const std::vector<puzzle::Edge> edges = puzzle::edgesOfSquare(groups.side());
    const float firstHue = random.between(0, 1);
    const float saturation = random.between(0.2F, 0.5F);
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

void outlineCages(PageStyle& style, double inset, RandomSource& random) {
    QPainterPathStroker pen;
    const float thinnest = random.between(0.008F, 0.022F);
    pen.setWidth(thinnest + random.skewedUpTo(0.035F));
    pen.setCapStyle(Qt::FlatCap);
    const double period = 0.04 + random.skewedUpTo(0.2F);
    const double inked = random.between(0.35F, 0.72F);
    if (random.chance(0.85F)) {
        pen.setDashPattern({period * inked / pen.width(), period * (1 - inked) / pen.width()});
    }
    QColor ink = random.chance(0.8F) ? style.lineInk : random.colour(40, 130, 70);
    ink.setAlphaF(1 - random.skewedUpTo(0.6F));
    for (const puzzle::Cage& cage : style.layout.cages()) {
        style.scribbles.push_back({pen.createStroke(cageOutline(cage, inset)), ink});
    }
}

VariantStyle applyKillerStyle(PageStyle& style, RandomSource& random) {
    const double smallest = 0.11 + random.between(0, 0.08F);
    VariantStyle variantStyle{smallest + random.skewedUpTo(0.13F), random.chance(0.88F)};
    style.thinLine = random.between(0.006F, 0.025F);
    style.thickLine = style.border = random.between(0.02F, 0.07F);
    style.thinLineInk = random.chance(0.5F) ? random.colour(110, 210, 8) : QColor();
    style.digitHeight = std::min(style.digitHeight, 0.62);
    if (!variantStyle.outlinesCages || random.chance(0.12F)) {
        puzzle::PerCell<int> cages(style.layout.side());
        for (int number = 1; const puzzle::Cage& cage : style.layout.cages()) {
            for (const Cell cell : cage.cells) {
                cages[cell] = number;
            }
            ++number;
        }
        colourGroups(style, cages, random);
    }
    const double inset = style.thickLine / 2 + random.between(0.012F, 0.11F);
    if (variantStyle.outlinesCages) {
        outlineCages(style, inset, random);
    }
    // A sum stands within the outline, or on it with the outline cleared away.
    const bool isOnOutline = random.chance(0.55F);
    const double start =
        isOnOutline ? style.thickLine / 2 + random.between(0, 0.05F) : inset + random.between(0.015F, 0.05F);
    const QPointF corner{start + random.within(0.015F), start + random.within(0.015F)};
    const double clearance = isOnOutline && random.chance(0.85F) ? random.between(0.005F, 0.035F) : 0;
    const double width =
        std::min(variantStyle.smallestPrint * random.between(0.8F, 1.1F), (0.52 - start) / 1.6);
    for (const puzzle::Cage& cage : style.layout.cages()) {
        const Cell cell = cage.cells.front();
        QPainterPath sum = QTransform::fromScale(width, variantStyle.smallestPrint)
                               .map(style.typeface.outline(QString::number(cage.sum)));
        sum.translate(QPointF(cell.column() - sum.controlPointRect().left(),
                              cell.row() + variantStyle.smallestPrint / 2) +
                      corner);
        if (clearance > 0) {
            QPainterPath backing;
            backing.addRect(sum.controlPointRect().adjusted(0, 0, clearance, clearance));
            style.scribbles.push_back(
                {backing, style.highlights[cell].isValid() ? style.highlights[cell] : style.paper});
        }
        style.scribbles.push_back({sum, style.digitInk});
    }
    return variantStyle;
}

} // namespace

VariantStyle applyVariantStyle(PageStyle& style, const puzzle::Layout& layout, RandomSource& random) {
    style.setLayout(layout);
    style.tint = Tint::none;
    style.doubleBorder = false;
    style.thinLine = std::min(style.thinLine, style.thickLine / 2.2);
    if (layout.digitCount() > puzzle::kClassicSide) {
        style.lettering = static_cast<Lettering>(random.below(layout.lowestNumber() == 0 ? 2 : 3));
        style.digitHeight = std::min(style.digitHeight, style.lettering == Lettering::numbers ? 0.58 : 0.68);
    }
    if (layout.houseOf({}, puzzle::House::Kind::piece) != nullptr && layout.cages().empty() &&
        random.chance(0.45F)) {
        colourGroups(style, puzzle::regionsOf(layout), random);
        style.thickLine = random.chance(0.4F) ? style.thinLine : style.thickLine;
    }
    const QColor shade = random.chance(0.6F) ? style.paper.darker(112 + random.below(35)) : style.tintInk;
    for (const Cell cell : layout.cells()) {
        style.highlights[cell] =
            layout.houseOf(cell, puzzle::House::Kind::window) != nullptr ? shade : style.highlights[cell];
    }
    return layout.cages().empty() ? VariantStyle{style.digitHeight} : applyKillerStyle(style, random);
}

} // namespace sudokucam::synth
