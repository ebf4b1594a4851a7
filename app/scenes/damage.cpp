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
Scribble spot(QPointF centre, float digitHeight, QColor ink, RandomSource& random) {
    const float side = random.chance(0.5F) ? (random.chance(0.7F) ? random.between(-0.4F, -0.15F)
                                                                  : random.between(0.15F, 0.4F))
                                           : random.within(0.3F);
    const float size = digitHeight * (0.22F + random.skewedUpTo(1));
    const QPointF place = centre + QPointF{side, random.within(0.4F)} * digitHeight;
    ink.setAlphaF(random.chance(0.6F) ? 1 : random.between(0.6F, 1));
    const QPainterPath outline = oval(size * random.between(0.5F, 1), size);
    return {placed(outline, place, random.within(50)), ink};
}

/// A fold's shadow and its worn, white ridge; or one of the two, so deep that it hides the print.
void crease(Scene& scene, QPointF through, RandomSource& random) {
    const float slope = random.chance(0.4F) ? random.within(6) : random.within(45);
    const float angle = slope + (random.chance(0.5F) ? 90.F : 0.F);
    const float width = random.between(0.03F, 0.15F);
    QColor ridge = scene.style.paper.lighter(104 + random.below(20));
    if (random.chance(0.5F)) {
        QColor ink = random.chance(0.5F) ? ridge : scene.style.paper.darker(130 + random.below(250));
        ink.setAlphaF(1 - random.skewedUpTo(0.4F));
        scene.covers.push_back({band(through, angle, width), ink});
        return;
    }
    const QColor shadow(0, 0, 0, 15 + random.below(65));
    scene.covers.push_back({band(through, angle, width), shadow});
    scene.covers.push_back({band(through, angle, 2 * width), shadow});
    ridge.setAlphaF(random.between(0, 0.95F));
    scene.covers.push_back(
        {band(through + QPointF(width, width), angle, random.between(0.03F, 0.1F)), ridge});
}

Scribble fingertip(QPointF place, RandomSource& random) {
    const float width = random.between(0.8F, 1.6F);
    const QPainterPath outline = oval(width, width * random.between(1, 1.3F));
    return {placed(outline, place, random.within(90)), random.skin()};
}

Scribble pen(QPointF tip, RandomSource& random) {
    const double half = random.between(0.15F, 0.4F);
    const double taper = random.between(0.6F, 1.6F);
    QPainterPath outline;
    outline.addPolygon(QPolygonF({{0, 0}, {taper, half}, {14, half}, {14, -half}, {taper, -half}}));
    const QColor colour = random.colour(0, 240, random.chance(0.5F) ? 80 : 5);
    return {placed(outline, tip, random.between(-30, 210)), colour};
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

void addDamage(Scene& scene, puzzle::Cell cell, Damage kind, RandomSource& random) {
    const PageStyle& style = scene.style;
    const float cellSize = static_cast<float>(kPageSide) / static_cast<float>(style.layout.side());
    const QPointF centre = (middleOf(cell) + style.digitOffset) * cellSize;
    const QPointF near = centre + QPointF{random.within(0.25F), random.within(0.25F)};
    const auto height = static_cast<float>(style.digitHeight) * cellSize;
    switch (kind) {
    case Damage::inkSpot:
        scene.covers.push_back(spot(centre, 0.75F * height, style.digitInk, random));
        break;
    case Damage::whiteSpot: {
        const QColor white = style.paper.lighter(random.chance(0.4F) ? 100 : 92 + random.below(25));
        scene.covers.push_back(spot(centre, height, white, random));
        break;
    }
    case Damage::crease:
        crease(scene, near, random);
        break;
    case Damage::fingertip:
        scene.covers.push_back(fingertip(near, random));
        break;
    case Damage::pen:
        scene.covers.push_back(pen(near, random));
        break;
    case Damage::glare:
        scene.lighting.glare = random.between(1, 4);
        scene.lighting.glareCentre = shareOfPicture(scene, cv::Point2d(near.x(), near.y()));
        scene.lighting.glareRadius =
            (0.15F + random.skewedUpTo(0.9F)) * scene.pose.gridSize / kPageSide / scene.size.width;
        break;
    }
}

void addMoire(Scene& scene, RandomSource& random) {
    const double period = 0.09 + random.skewedUpTo(0.6F);
    const float angle = random.within(90);
    const QPointF step = QTransform().rotate(angle).map(QPointF(0, period));
    const QColor shade{random.below(90), random.below(60), random.below(90), 15 + random.below(60)};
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
