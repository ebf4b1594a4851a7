#include "scenes/rule_signs.h"

#include "puzzle/edges.h"
#include "scenes/app_theme.h"

// The numbers in this file are the ranges that publishers' styles are sampled from.
namespace sudokucam::synth {
namespace {

using puzzle::Cell;

class SignPainter {
public:
    SignPainter(PageStyle& style, RandomSource& random)
        : style_(style), random_(random), touched_(style.layout.side()),
          ink_(random.chance(0.6F) ? style.digitInk : random.colour(70, 170, random.chance(0.5F) ? 70 : 3)),
          shade_(random.chance(0.6F) ? mixed(style.paper, ink_, random.between(0.15F, 0.45F))
                                     : random.colour(165, 215, 45)) {}

    puzzle::PerCell<bool> paint(Signs signs) {
        if (signs == Signs::shadedCells || signs == Signs::figures) {
            markCells(signs);
        } else if (signs == Signs::numbersOutside) {
            numberMargins();
        } else if (signs == Signs::slantingLines || signs == Signs::arrows || signs == Signs::thermometers) {
            for (int count = 4 + random_.below(6); count > 0; --count) {
                drawPath(signs);
            }
        } else {
            markEdges(signs);
        }
        return touched_;
    }

private:
    void markCells(Signs signs) {
        const float share = random_.between(0.12F, 0.45F);
        const bool isHollow = random_.chance(0.4F);
        const double side = 0.65 + 0.25 * size_;
        for (const Cell cell : touched_.cells()) {
            touched_[cell] = random_.chance(share);
            if (touched_[cell] && signs == Signs::shadedCells) {
                style_.highlights[cell] = shade_;
            } else if (touched_[cell]) {
                QPainterPath figure = tileIn(cell, side, random_.chance(0.6F) ? side / 2 : 0);
                if (random_.chance(0.2F)) {
                    figure.clear();
                    figure.addPolygon(QPolygonF({{0, -0.42}, {0.42, 0.4}, {-0.42, 0.4}, {0, -0.42}})
                                          .translated(middleOf(cell)));
                }
                style_.underlays.push_back(isHollow ? Scribble{stroked(figure, width_), ink_}
                                                    : Scribble{figure, shade_});
            }
        }
    }

    void numberMargins() {
        const int last = touched_.side() - 1;
        const double reach = random_.between(0.8F, 1);
        for (const QPoint way : {QPoint(0, -1), QPoint(-1, 0), QPoint(0, 1), QPoint(1, 0)}) {
            const bool isNumbered = way.x() + way.y() < 0 || size_ > 0.5F;
            for (const Cell cell : touched_.cells()) {
                if (isNumbered &&
                    !QRect(0, 0, last + 1, last + 1).contains(QPoint(cell.column(), cell.row()) + way) &&
                    random_.chance(0.85F)) {
                    style_.scribbles.push_back(
                        {typeset(style_, style_.typeface, random_.digit(),
                                 middleOf(cell) + QPointF(way) * reach, 0.35 + 0.2 * size_),
                         ink_});
                    touched_[cell] = true;
                }
            }
        }
    }

    /// The sign for one edge between cells, centred on the origin, with the x axis crossing the edge.
    QPainterPath signOf(Signs signs) {
        QPainterPath line;
        const double reach = 0.08 + 0.1 * size_;
        if (signs == Signs::dots) {
            line.addEllipse({}, reach, reach);
        } else if (signs == Signs::bars) {
            line.addRoundedRect(QRectF(-reach / 2, -0.28, reach, 0.56), reach / 2, reach / 2);
        } else if (signs == Signs::inequalities || random_.chance(0.5F)) {
            const double tip = random_.chance(0.5F) ? reach : -reach;
            line.addPolygon(QPolygonF({{-tip, -reach}, {tip, 0}, {-tip, reach}}));
        } else {
            line.addPolygon(QPolygonF(QList<QPointF>{{-reach, -reach}, {reach, reach}}));
            line.addPolygon(QPolygonF(QList<QPointF>{{-reach, reach}, {reach, -reach}}));
        }
        return line;
    }

    void markEdges(Signs signs) {
        const float share = random_.between(0.1F, signs == Signs::inequalities ? 0.8F : 0.35F);
        const float solid = signs == Signs::dots || signs == Signs::bars ? random_.between(-0.5F, 1.2F) : 0;
        for (const puzzle::Edge& edge : puzzle::edgesOfSquare(touched_.side())) {
            if (random_.chance(share)) {
                const QPointF middle = (middleOf(edge.from) + middleOf(edge.to)) / 2;
                const QPainterPath sign = QTransform::fromTranslate(middle.x(), middle.y())
                                              .rotate(edge.isUpright() ? 0 : 90)
                                              .map(signOf(signs));
                style_.scribbles.push_back({sign, random_.chance(solid) ? ink_ : style_.paper});
                style_.scribbles.push_back({stroked(sign, width_), ink_});
                touched_[edge.from] = touched_[edge.to] = true;
            }
        }
    }

    void drawPath(Signs signs) {
        const int side = touched_.side();
        const Cell start = touched_.cells()[random_.below(touched_.size())];
        QPoint place(start.column(), start.row());
        QPoint way{random_.chance(0.5F) ? 1 : -1, signs == Signs::slantingLines ? 1 : random_.below(3) - 1};
        way = random_.chance(0.5F) ? way.transposed() : way;
        QPolygonF points;
        for (int left = 3 + random_.below(signs == Signs::slantingLines ? 6 : 3);
             left > 0 && QRect(0, 0, side, side).contains(place); --left) {
            touched_[Cell(place.y(), place.x())] = true;
            points << QPointF(place) + QPointF(0.5, 0.5);
            way = signs != Signs::slantingLines && random_.chance(0.3F) ? QPoint(-way.y(), way.x()) : way;
            place += way;
        }
        QPainterPath line;
        line.addPolygon(points);
        if (signs == Signs::arrows && points.size() > 1) {
            const QPointF back = (points[points.size() - 2] - points.back()) * 0.18;
            const QPointF aside(-back.y(), back.x());
            line.addPolygon(
                QPolygonF({points.back() + back + aside, points.back(), points.back() + back - aside}));
        }
        const bool isTube = signs == Signs::thermometers;
        style_.underlays.push_back(
            {stroked(line, isTube ? 0.12 + 0.22 * size_ : width_), isTube ? shade_ : ink_});
        if (signs == Signs::arrows || (isTube && size_ > 0.3F)) {
            const QPainterPath bulb = tileIn(start, 0.8, 0.4);
            style_.underlays.push_back({bulb, isTube ? shade_ : style_.paper});
            style_.underlays.push_back({stroked(bulb, width_), isTube ? shade_ : ink_});
        }
    }

    PageStyle& style_;
    RandomSource& random_;
    puzzle::PerCell<bool> touched_;
    QColor ink_;
    QColor shade_;
    float size_ = random_.between(0, 1);          ///< 0 for the smallest signs, 1 for the largest.
    float width_ = random_.between(0.02F, 0.06F); ///< The signs' line width, in cells.
};

} // namespace

puzzle::PerCell<bool> drawSigns(PageStyle& style, Signs signs, RandomSource& random) {
    return SignPainter(style, random).paint(signs);
}

} // namespace sudokucam::synth
