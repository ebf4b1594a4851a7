#include "overlay/step_drawing.h"

#include "hints/focus.h"
#include "overlay/canvas.h"
#include "overlay/digit_shapes.h"

#include <cmath>

namespace sudokucam::overlay {
namespace {

using puzzle::Cell;
using puzzle::Digit;

// From Okabe and Ito's palette, whose colours stay distinct under every kind of colour blindness.
constexpr QColor kFirstColour(0, 114, 178);
constexpr QColor kSecondColour(240, 170, 0);
constexpr QColor kStruck(213, 60, 0);
constexpr QColor kStrongLink(0, 135, 100);
constexpr QColor kWeakLink(190, 80, 160);
constexpr QColor kHouseTint(240, 220, 40, 70);
constexpr QColor kCoverTint(86, 180, 233, 55);

// In cells.
constexpr double kMarkPitch = 0.29;
constexpr double kBadgeRadius = 0.135; // so that a badge and its rim fit within kMarkPitch
constexpr double kMarkHeight = 0.21;
constexpr double kLineWidth = 0.04;
constexpr double kArrowHead = 0.15;
constexpr double kLabelHeight = 0.21;
constexpr double kLabelDistance = 0.24;

QPointF middleOf(Cell cell) {
    return {cell.column() + 0.5, cell.row() + 0.5};
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

/// Draws in the grid's coordinates.
class GridPainter {
public:
    GridPainter(QPainter& painter, const GridMap& map)
        : painter_(painter), map_(map), cellSize_(lengthOf(map({3, 3}) - map({2, 2})) / std::sqrt(2.)) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    ~GridPainter() { painter_.restore(); }
    GridPainter(const GridPainter&) = delete;
    GridPainter& operator=(const GridPainter&) = delete;

    void fill(const QPainterPath& path, const QColor& colour) const {
        painter_.fillPath(mapped(path), colour);
    }

    void stroke(const QPainterPath& path, const QColor& colour, double width,
                Qt::PenStyle style = Qt::SolidLine) const {
        QPen pen(colour, width * cellSize_, style, Qt::FlatCap);
        if (style == Qt::DashLine) {
            pen.setDashPattern({2.5, 2});
        }
        painter_.strokePath(mapped(path), pen);
    }

    void write(const DigitShape& shape, QPointF centre, double height, const QColor& colour) const {
        QPainterPath path;
        for (const std::vector<cv::Point2f>& points : shape.body) {
            QPolygonF polygon;
            for (const cv::Point2f point : points) {
                polygon << centre + QPointF(point.x, point.y) * height;
            }
            path.addPolygon(polygon);
        }
        fill(path, colour);
    }

private:
    [[nodiscard]] QPainterPath mapped(QPainterPath path) const {
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPointF point = map_(path.elementAt(index));
            path.setElementPositionAt(index, point.x(), point.y());
        }
        return path;
    }

    QPainter& painter_;
    const GridMap& map_;
    double cellSize_;
};

QPainterPath squareAround(QPointF centre, double halfSide) {
    return closedPath(
        QPolygonF(QRectF(centre - QPointF(halfSide, halfSide), centre + QPointF(halfSide, halfSide))));
}

QPainterPath discAround(QPointF centre, double radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

enum class Role { none, first, second, struck };
using Roles = puzzle::PerCell<std::array<Role, puzzle::kMostDigits + 1>>;

/// Gives each candidate its role. In a chain, those that turn out true are `first`, and those assumed false
/// are `second`.
Roles rolesIn(const hints::Step& step, const puzzle::Candidates& candidates,
              const std::vector<puzzle::House>& houses) {
    Roles roles(candidates.side());
    const auto assign = [&](const hints::Cells& cells, puzzle::DigitSet digits, Role role) {
        for (const Cell cell : cells) {
            for (const Digit digit : digits& candidates[cell]) {
                roles[cell][digit.value()] = role;
            }
        }
    };
    assign(step.cells, step.digits, Role::first);
    assign(step.otherCells, step.otherDigits, Role::second);
    if (step.technique == hints::Technique::sueDeCoq) {
        assign(step.cells, step.otherDigits - step.digits, Role::second);
    }
    for (const hints::Link& link : step.links) {
        if (link.isStrong && step.technique != hints::Technique::simpleColouring) {
            assign(link.from.cells, puzzle::DigitSet(link.from.digit), Role::second);
            assign(link.to.cells, puzzle::DigitSet(link.to.digit), Role::first);
        }
    }
    for (const hints::Inference& inference : step.inferences) {
        const bool isContradiction = inference.node.cells.empty();
        for (const int house : isContradiction ? step.covers : std::vector<int>()) {
            assign(houses[house].cells, puzzle::DigitSet(inference.node.digit), Role::second);
        }
        assign(inference.node.cells, puzzle::DigitSet(inference.node.digit), Role::first);
    }
    for (const Cell cell : roles.cells()) {
        assign({cell}, step.struck[cell], Role::struck);
    }
    return roles;
}

/// Joins the closest candidates of the link's two nodes. The arrow curves, to miss the candidates in between.
void paintArrow(const GridPainter& grid, const hints::Link& link, const puzzle::Layout& layout) {
    QLineF line({}, {HUGE_VAL, 0});
    for (const Cell from : link.from.cells) {
        for (const Cell to : link.to.cells) {
            const QLineF other(middleOf(from) + markOffset(link.from.digit, layout),
                               middleOf(to) + markOffset(link.to.digit, layout));
            line = other.length() < line.length() ? other : line;
        }
    }
    // Candidates this close together leave no room for an arrow.
    if (line.length() < 2 * kBadgeRadius + kArrowHead) {
        return;
    }
    const QPointF bend = line.center() + QPointF(-line.dy(), line.dx()) * std::min(0.16, 0.5 / line.length());
    const auto towardsBend = [&](QPointF end) { return (bend - end) / lengthOf(bend - end); };
    const QPointF back = towardsBend(line.p2());
    const QPointF tip = line.p2() + back * kBadgeRadius;
    const QPointF base = tip + back * kArrowHead;
    const QPointF across = QPointF(-back.y(), back.x()) * kArrowHead / 2;
    QPainterPath shaft(line.p1() + towardsBend(line.p1()) * kBadgeRadius);
    shaft.quadTo(bend, base);
    const QColor colour = link.isStrong ? kStrongLink : kWeakLink;
    grid.stroke(shaft, colour, kLineWidth * (link.isStrong ? 1.3 : 1),
                link.isStrong ? Qt::SolidLine : Qt::DashLine);
    grid.fill(closedPath({tip, base + across, base - across}), colour);
}

/// The step's links, plus an arrow to each inference of a net from its last cause. Arrows from all causes
/// would hide the board.
std::vector<hints::Link> arrowsOf(const hints::Step& step) {
    std::vector<hints::Link> links = step.links;
    for (const hints::Inference& inference : step.inferences) {
        if (!inference.causes.empty() && !inference.node.cells.empty()) {
            links.push_back({step.inferences[inference.causes.back()].node, inference.node, true});
        }
    }
    return links;
}

/// A ring round each digit that blocks, and a cross in each cell that is blocked.
void paintBlockers(const GridPainter& grid, const hints::Step& step) {
    constexpr double kBlockerRadius = 0.41;
    constexpr double kArm = 0.15;
    for (const Cell cell : step.blockers) {
        grid.stroke(discAround(middleOf(cell), kBlockerRadius), kFirstColour, 1.5 * kLineWidth);
    }
    for (const Cell cell : step.blocked) {
        QPainterPath cross;
        for (const QPointF arm : {QPointF(kArm, kArm), QPointF(kArm, -kArm)}) {
            cross.moveTo(middleOf(cell) - arm);
            cross.lineTo(middleOf(cell) + arm);
        }
        grid.stroke(cross, kFirstColour, 1.3 * kLineWidth);
    }
}

void paintBadge(const GridPainter& grid, QPointF centre, const DigitShape& digit, double scale, Role role) {
    const double radius = scale * kBadgeRadius;
    const double height = scale * kMarkHeight;
    if (role == Role::struck) {
        grid.fill(discAround(centre, radius), Qt::white);
        grid.write(digit, centre, height, Qt::black);
        QPainterPath sign = discAround(centre, radius);
        sign.moveTo(centre + QPointF(-1, 1) * radius);
        sign.lineTo(centre + QPointF(1, -1) * radius);
        grid.stroke(sign, kStruck, 0.5 * kLineWidth * scale);
    } else if (role == Role::first) {
        grid.fill(discAround(centre, radius), kFirstColour);
        grid.write(digit, centre, height, Qt::white);
    } else {
        grid.fill(squareAround(centre, scale * kMarkPitch / 2), kSecondColour);
        grid.write(digit, centre, height, Qt::black);
    }
}

} // namespace

QPointF markOffset(Digit digit, const puzzle::Layout& layout) {
    const int across = layout.digitCount() > puzzle::kClassicSide ? 4 : 3;
    const QPointF place(QPoint((digit.value() - 1) % across, (digit.value() - 1) / across));
    const QPointF belowSum(0, layout.cages().empty() ? 0 : 0.11);
    return (place - QPointF(across - 1, across - 1) / 2) * kMarkPitch * markScale(layout) + belowSum;
}

double markScale(const puzzle::Layout& layout) {
    return layout.digitCount() > puzzle::kClassicSide || !layout.cages().empty() ? 0.7 : 1;
}

void paintHintBackground(QPainter& painter, const Hint& hint, const GridMap& map) {
    const GridPainter grid(painter, map);
    const auto tint = [&](const std::vector<int>& houses, const QColor& colour) {
        QPainterPath cells;
        cells.setFillRule(Qt::WindingFill);
        for (const int house : houses) {
            for (const Cell cell : hint.layout.houses()[house].cells) {
                cells.addPath(squareAround(middleOf(cell), 0.5));
            }
        }
        grid.fill(cells, colour);
    };
    tint(hint.houses, kHouseTint);
    if (hint.step) {
        tint(hint.step->covers, kCoverTint);
    }
    for (const Cell cell : hint.framed) {
        grid.stroke(squareAround(middleOf(cell), 0.46), kFirstColour, 2 * kLineWidth);
    }
}

void paintHintMarks(QPainter& painter, const Hint& hint, const GridMap& map) {
    if (!hint.step) {
        return;
    }
    const GridPainter grid(painter, map);
    if (hints::isSingle(*hint.step)) {
        paintBlockers(grid, *hint.step);
        return;
    }
    for (const hints::Link& link : arrowsOf(*hint.step)) {
        paintArrow(grid, link, hint.layout);
    }
    const Roles roles = rolesIn(*hint.step, hint.candidates, hint.layout.houses());
    for (const Cell cell : hint.layout.cells()) {
        for (const Digit digit : hint.candidates[cell]) {
            if (const Role role = roles[cell][digit.value()]; role != Role::none) {
                paintBadge(grid, middleOf(cell) + markOffset(digit, hint.layout), shapeOf(digit, hint.layout),
                           markScale(hint.layout), role);
            }
        }
    }
}

void paintGridLabels(QPainter& painter, int side, const GridMap& map, const QColor& ink,
                     const QColor& background) {
    const GridPainter grid(painter, map);
    for (int line = 0; line < side; ++line) {
        for (const QPointF centre :
             {QPointF(line + 0.5, -kLabelDistance), QPointF(-kLabelDistance, line + 0.5)}) {
            grid.fill(discAround(centre, kBadgeRadius), background);
            grid.write(shapeOf(line + 1), centre, kLabelHeight, ink);
        }
    }
}

} // namespace sudokucam::overlay
