#include "overlay/puzzle_layers.h"

#include "overlay/digit_shapes.h"
#include "overlay/ink.h"

#include <algorithm>

namespace sudokucam::overlay {
namespace {

// In cells. The answer matches the print, short of being too small to read or touching the lines.
constexpr float kShortestDigit = 0.45F;
constexpr float kTallestDigit = 0.72F;

QColor statusColour(scan::Status status) {
    switch (status) {
    case scan::Status::solved:
        return palette::kGreen;
    case scan::Status::unsolvable:
        return palette::kRed;
    case scan::Status::complete:
        return palette::kGrey;
    case scan::Status::multiple:
    case scan::Status::uncertain:
        break;
    }
    return palette::kAmber;
}

/// The pieces of both families' lines with these numbers.
QList<QLineF> meshPieces(const Canvas& canvas, const grid::Mesh& mesh, std::initializer_list<int> lines) {
    QList<QLineF> pieces;
    for (const int line : lines) {
        for (int step = 0; step < grid::kCells; ++step) {
            pieces << QLineF(canvas.map(mesh.at(line, step)), canvas.map(mesh.at(line, step + 1)))
                   << QLineF(canvas.map(mesh.at(step, line)), canvas.map(mesh.at(step + 1, line)));
        }
    }
    return pieces;
}

void paintMesh(const Canvas& canvas, const grid::Mesh& mesh, const QColor& colour) {
    // Opaque, since Qt hands translucent lines to other threads in small batches, at ten times the cost.
    const auto paint = [&](std::initializer_list<int> lines, double units, Qt::PenCapStyle cap) {
        canvas.painter().setPen(QPen(colour, units * canvas.unit(), Qt::SolidLine, cap));
        canvas.painter().drawLines(meshPieces(canvas, mesh, lines));
    };
    paint({1, 2, 4, 5, 7, 8}, 0.6, Qt::FlatCap);
    paint({3, 6}, 1.6, Qt::FlatCap);
    paint({0, grid::kCells}, 3, Qt::SquareCap);
}

/// A folded corner. The two kinds use different corners, so that colour is not the only difference.
void paintCornerMark(const Canvas& canvas, const grid::Mesh& mesh, puzzle::Cell cell, cv::Point2f towards,
                     const QColor& colour) {
    constexpr float kReach = 0.46F;
    constexpr float kSize = 0.26F;
    const cv::Point2f corner = centreOf(cell) + towards * kReach;
    canvas.fill({canvas.map(mesh, corner), canvas.map(mesh, corner - cv::Point2f(towards.x * kSize, 0)),
                 canvas.map(mesh, corner - cv::Point2f(0, towards.y * kSize))},
                colour);
}

void paintClash(const Canvas& canvas, const grid::Mesh& mesh, const puzzle::Clash& clash) {
    const cv::Point2f reach(0.44F, 0.44F);
    for (const puzzle::Cell cell : {clash.first, clash.second}) {
        const QPolygonF box = canvas.map(mesh, cv::Rect2f(centreOf(cell) - reach, centreOf(cell) + reach));
        canvas.fill(box, withOpacity(palette::kRed, 0.18));
        canvas.stroke(closedPath(box), palette::kRed, 2);
    }
}

QColor paperColour(const scan::CellReading& reading) {
    return {reading.paper[2], reading.paper[1], reading.paper[0]};
}

QColor medianPaper(const scan::Puzzle& found, std::vector<puzzle::Cell> cells) {
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    std::nth_element(cells.begin(), middle, cells.end(), [&](puzzle::Cell a, puzzle::Cell b) {
        return qGray(paperColour(found.cells[a]).rgb()) < qGray(paperColour(found.cells[b]).rgb());
    });
    return paperColour(found.cells[*middle]);
}

QPainterPath layInCell(const Canvas& canvas, const scan::Puzzle& found, puzzle::Cell cell,
                       const Outline& outline) {
    const float height = std::clamp(found.digitHeight, kShortestDigit, kTallestDigit);
    QPainterPath path;
    for (const std::vector<cv::Point2f>& points : outline) {
        QPolygonF polygon(std::ssize(points));
        std::transform(points.begin(), points.end(), polygon.begin(), [&](cv::Point2f point) {
            return canvas.map(found.mesh, centreOf(cell) + point * height);
        });
        path.addPolygon(polygon);
    }
    return path;
}

} // namespace

void paintGrid(const Canvas& canvas, const scan::Puzzle& found) {
    paintMesh(canvas, found.mesh, statusColour(found.status));
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        const scan::CellReading& reading = found.cells[cell];
        if (reading.covered) {
            continue;
        }
        if (reading.repaired) {
            paintCornerMark(canvas, found.mesh, cell, {-1, 1}, palette::kViolet);
        } else if (reading.doubtful) {
            paintCornerMark(canvas, found.mesh, cell, {1, 1}, palette::kAmber);
        }
    }
    if (found.clash) {
        paintClash(canvas, found.mesh, *found.clash);
    }
}

void paintMainBrackets(const Canvas& canvas, const scan::Puzzle& found) {
    constexpr float kMiddle = grid::kCells / 2.F;
    constexpr float kGap = 0.25F; // cells
    constexpr float kArm = 1;     // cells
    QPainterPath brackets;
    for (const float x : {-1.F, 1.F}) {
        for (const float y : {-1.F, 1.F}) {
            const cv::Point2f corner = cv::Point2f(kMiddle, kMiddle) + cv::Point2f(x, y) * (kMiddle + kGap);
            brackets.moveTo(canvas.map(found.mesh, corner - cv::Point2f(x * kArm, 0)));
            brackets.lineTo(canvas.map(found.mesh, corner));
            brackets.lineTo(canvas.map(found.mesh, corner - cv::Point2f(0, y * kArm)));
        }
    }
    canvas.strokeCased(brackets, statusColour(found.status), 3);
}

void paintSolution(const Canvas& canvas, const scan::Puzzle& found) {
    if (found.status != scan::Status::solved || !found.solution) {
        return;
    }
    std::vector<puzzle::Cell> cells;
    std::copy_if(puzzle::kAllCells.begin(), puzzle::kAllCells.end(), std::back_inserter(cells),
                 [&](puzzle::Cell cell) {
                     const scan::CellReading& reading = found.cells[cell];
                     return !reading.covered && (reading.content == scan::Content::empty ||
                                                 reading.content == scan::Content::unknown);
                 });
    if (cells.empty()) {
        return;
    }
    const QColor page = medianPaper(found, cells);
    for (const puzzle::Cell cell : cells) {
        const DigitShape& shape = shapeOf((*found.solution)[cell]);
        const Ink ink = inkFor(paperColour(found.cells[cell]), page);
        if (ink.halo.alpha() > 0) {
            canvas.painter().fillPath(layInCell(canvas, found, cell, shape.halo), ink.halo);
        }
        canvas.painter().fillPath(layInCell(canvas, found, cell, shape.body), ink.fill);
    }
}

} // namespace sudokucam::overlay
