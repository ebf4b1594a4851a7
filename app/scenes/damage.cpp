#include "scenes/damage.h"

// The numbers in this file are the ranges that damage is sampled from.
namespace sudokucam::synth {
namespace {

QPainterPath placed(const QPainterPath& path, QPointF place, double degrees) {
    return QTransform::fromTranslate(place.x(), place.y()).rotate(degrees).map(path);
}

QPainterPath band(QPointF through, double degrees, double width) {
    QPainterPath path;
    path.addRect(-14, -width / 2, 28, width);
    return placed(path, through, degrees);
}

QPainterPath oval(double width, double height) {
    QPainterPath path;
    path.addEllipse({}, width / 2, height / 2);
    return path;
}

/// A spot on a digit. Half of the spots lie at its left or right, where similar digits differ.
Scribble spot(QPointF centre, float digitHeight, QColor ink, Draws& draws) {
    const float side = draws.chance(0.5F)
                           ? (draws.chance(0.7F) ? draws.between(-0.4F, -0.15F) : draws.between(0.15F, 0.4F))
                           : draws.within(0.3F);
    const float size = digitHeight * (0.22F + draws.upTo(1));
    const QPointF place = centre + QPointF{side, draws.within(0.4F)} * digitHeight;
    ink.setAlphaF(draws.chance(0.6F) ? 1 : draws.between(0.6F, 1));
    const QPainterPath outline = oval(size * draws.between(0.5F, 1), size);
    return {placed(outline, place, draws.within(50)), ink};
}

/// A fold's shadow and its worn, white ridge; or one of the two, so deep that it hides the print.
void crease(Scene& scene, QPointF through, Draws& draws) {
    const float slope = draws.chance(0.4F) ? draws.within(6) : draws.within(45);
    const float angle = slope + (draws.chance(0.5F) ? 90.F : 0.F);
    const float width = draws.between(0.03F, 0.15F);
    QColor ridge = scene.style.paper.lighter(104 + draws.below(20));
    if (draws.chance(0.5F)) {
        QColor ink = draws.chance(0.5F) ? ridge : scene.style.paper.darker(130 + draws.below(250));
        ink.setAlphaF(1 - draws.upTo(0.4F));
        scene.covers.push_back({band(through, angle, width), ink});
        return;
    }
    const QColor shadow(0, 0, 0, 15 + draws.below(65));
    scene.covers.push_back({band(through, angle, width), shadow});
    scene.covers.push_back({band(through, angle, 2 * width), shadow});
    ridge.setAlphaF(draws.between(0, 0.95F));
    scene.covers.push_back({band(through + QPointF(width, width), angle, draws.between(0.03F, 0.1F)), ridge});
}

Scribble fingertip(QPointF place, Draws& draws) {
    const float width = draws.between(0.8F, 1.6F);
    const QPainterPath outline = oval(width, width * draws.between(1, 1.3F));
    return {placed(outline, place, draws.within(90)), draws.skin()};
}

Scribble pen(QPointF tip, Draws& draws) {
    const double half = draws.between(0.15F, 0.4F);
    const double taper = draws.between(0.6F, 1.6F);
    QPainterPath outline;
    outline.addPolygon(QPolygonF({{0, 0}, {taper, half}, {14, half}, {14, -half}, {taper, -half}}));
    const QColor colour = draws.colour(0, 240, draws.chance(0.5F) ? 80 : 5);
    return {placed(outline, tip, draws.between(-30, 210)), colour};
}

cv::Point2f shareOfPicture(const Scene& scene, cv::Point2f pagePoint) {
    const cv::Point2f pixel = Projection(scene.pose).toPicture(pagePoint);
    return {pixel.x / scene.size.width, pixel.y / scene.size.height};
}

bool isUnder(const Finger& finger, cv::Point2f point) {
    const cv::Point2f along = finger.tip - finger.base;
    const float share = std::clamp((point - finger.base).dot(along) / along.dot(along), 0.F, 1.F);
    return cv::norm(finger.base + along * share - point) < finger.width / 2;
}

bool isCovered(const Scene& scene, cv::Point2f point) {
    const cv::Point2f place = shareOfPicture(scene, point);
    const auto hides = [&](const Scribble& cover) {
        return cover.ink.color().alphaF() > 0.85F && cover.outline.contains(QPointF(point.x, point.y));
    };
    return !cv::Rect2f(0, 0, 1, 1).contains(place) || scene.lighting.glareAt(place) > 0.95F ||
           (scene.slip && scene.slip->contains(point)) || (scene.finger && isUnder(*scene.finger, point)) ||
           std::ranges::any_of(scene.covers, hides);
}

} // namespace

void harm(Scene& scene, puzzle::Cell cell, Harm kind, Draws& draws) {
    const PageStyle& style = scene.style;
    const float cellSize = static_cast<float>(kPageSide) / static_cast<float>(style.layout.side());
    const QPointF centre = (middleOf(cell) + style.digitOffset) * cellSize;
    const QPointF near = centre + QPointF{draws.within(0.25F), draws.within(0.25F)};
    const auto height = static_cast<float>(style.digitHeight) * cellSize;
    switch (kind) {
    case Harm::inkSpot:
        scene.covers.push_back(spot(centre, 0.75F * height, style.digitInk, draws));
        break;
    case Harm::whiteSpot: {
        const QColor white = style.paper.lighter(draws.chance(0.4F) ? 100 : 92 + draws.below(25));
        scene.covers.push_back(spot(centre, height, white, draws));
        break;
    }
    case Harm::crease:
        crease(scene, near, draws);
        break;
    case Harm::fingertip:
        scene.covers.push_back(fingertip(near, draws));
        break;
    case Harm::pen:
        scene.covers.push_back(pen(near, draws));
        break;
    case Harm::glare:
        scene.lighting.glare = draws.between(1, 4);
        scene.lighting.glareCentre = shareOfPicture(scene, cv::Point2d(near.x(), near.y()));
        scene.lighting.glareRadius =
            (0.15F + draws.upTo(0.9F)) * scene.pose.gridSize / kPageSide / scene.size.width;
        break;
    }
}

void addMoire(Scene& scene, Draws& draws) {
    const double period = 0.09 + draws.upTo(0.6F);
    const float angle = draws.within(90);
    const QPointF step = QTransform().rotate(angle).map(QPointF(0, period));
    const QColor shade{draws.below(90), draws.below(60), draws.below(90), 15 + draws.below(60)};
    for (int index = -cvCeil(7 / period); index * period < 7; ++index) {
        scene.covers.push_back({band(QPointF(4.5, 4.5) + index * step, angle, period / 2), shade});
    }
}

float coveredShare(const Scene& scene, puzzle::Cell cell) {
    constexpr int kSamples = 5;
    int covered = 0;
    for (int y = 0; y < kSamples; ++y) {
        for (int x = 0; x < kSamples; ++x) {
            const cv::Point2f point(cell.column() + 0.34F + 0.08F * x, cell.row() + 0.3F + 0.1F * y);
            covered += static_cast<int>(isCovered(scene, point * kPageSide / scene.clues.side()));
        }
    }
    return static_cast<float>(covered) / (kSamples * kSamples);
}

} // namespace sudokucam::synth
