#include "synth/wear.h"

// The numbers in this file are the ranges that damage is drawn from.
namespace sudokucam::synth {
namespace {

QPainterPath band(QPointF through, double degrees, double width) {
    QPainterPath path;
    path.addRect(-14, -width / 2, 28, width);
    return QTransform::fromTranslate(through.x(), through.y()).rotate(degrees).map(path);
}

} // namespace

void wear(PageStyle& style, Draws& draws) {
    const float paling = draws.chance(0.5F) ? draws.between(0.1F, 0.5F) : 0;
    const float fading = draws.chance(0.3F) ? draws.between(0.4F, 1) : 1;
    for (QColor& ink : style.cellInks) {
        ink = style.digitInk;
        ink.setAlphaF(fading * (1 - draws.upTo(paling)));
    }
    for (int count = draws.chance(0.4F) ? draws.below(8) : 0; count > 0; --count) {
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        const bool isScratch = draws.chance(0.5F);
        QPainterPath stain;
        stain.addEllipse({}, isScratch ? draws.between(0.3F, 2.5F) : draws.between(0.02F, 0.1F),
                         draws.between(0.015F, 0.06F));
        stain = QTransform::fromTranslate(place.x(), place.y()).rotate(draws.within(90)).map(stain);
        style.scribbles.push_back({stain, QColor(30, 30, 30, draws.below(isScratch ? 90 : 200))});
    }
    for (int count = draws.chance(0.25F) ? 1 + draws.below(4) : 0; count > 0; --count) {
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        for (int dab = 0; dab < 25; ++dab) {
            QPainterPath smudge;
            smudge.addEllipse(place + QPointF{draws.within(0.4F), draws.within(0.4F)},
                              draws.between(0.03F, 0.16F), draws.between(0.03F, 0.16F));
            style.scribbles.push_back({smudge, QColor(30, 30, 40, draws.below(70))});
        }
    }
}

void roughen(PageStyle& style, Draws& draws) {
    const float angle = draws.within(90);
    const float disorder = draws.between(10, 90);
    const int depth = 25 + draws.below(70);
    const float length = draws.between(0.1F, 0.5F);
    for (int count = 150 + draws.below(1200); count > 0; --count) {
        QPainterPath shadow;
        shadow.addEllipse({}, 0.03 + draws.upTo(length), 0.015 + draws.upTo(0.07F));
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        shadow = QTransform::fromTranslate(place.x(), place.y())
                     .rotate(angle + draws.within(disorder))
                     .map(shadow);
        style.scribbles.push_back({shadow, QColor(20, 20, 20, draws.below(depth))});
    }
}

void creaseThrough(puzzle::Cell cell, PageStyle& style, Draws& draws) {
    const QPointF through = middleOf(cell) + QPointF{draws.within(0.25F), draws.within(0.25F)};
    const float slope = draws.chance(0.6F) ? draws.within(6) : draws.within(45);
    const float angle = slope + (draws.chance(0.5F) ? 90.F : 0.F);
    const float width = draws.between(0.03F, 0.14F);
    const QColor shadow(0, 0, 0, 15 + draws.below(65));
    style.scribbles.push_back({band(through, angle, width), shadow});
    style.scribbles.push_back({band(through, angle, 2 * width), shadow});
    if (draws.chance(0.6F)) {
        QColor ridge = style.paper.lighter(108);
        ridge.setAlphaF(draws.between(0.3F, 0.95F));
        style.scribbles.push_back(
            {band(through + QPointF(width, width), angle, draws.between(0.03F, 0.1F)), ridge});
    }
}

void addMoire(PageStyle& style, Draws& draws) {
    const double period = 0.12 + draws.upTo(0.7F);
    const float angle = draws.within(90);
    const QPointF step = QTransform().rotate(angle).map(QPointF(0, period));
    const QColor shade(draws.below(60), draws.below(60), draws.below(60), 15 + draws.below(55));
    for (int index = -cvCeil(7 / period); index * period < 7; ++index) {
        style.scribbles.push_back({band(QPointF(4.5, 4.5) + index * step, angle, period / 2), shade});
    }
}

void spot(puzzle::Cell cell, float radius, PageStyle& style, Draws& draws) {
    const auto height = static_cast<float>(style.digitHeight);
    const QPointF place =
        middleOf(cell) + QPointF{draws.within(0.35F * height), draws.within(0.45F * height)};
    const float stretch = draws.between(0.5F, 1);
    QPainterPath blot;
    blot.addEllipse({}, radius, radius * stretch);
    QColor ink = draws.chance(0.5F) ? style.digitInk : style.paper;
    ink.setAlphaF(1 - draws.upTo(0.4F));
    style.scribbles.push_back(
        {QTransform::fromTranslate(place.x(), place.y()).rotate(draws.within(90)).map(blot), ink});
}

float coveredShare(const Scene& scene, puzzle::Cell cell) {
    constexpr int kSamples = 5;
    const auto isUnderFinger = [&](cv::Point2f point) {
        const cv::Point2f along = scene.finger->tip - scene.finger->base;
        const float share = std::clamp((point - scene.finger->base).dot(along) / along.dot(along), 0.F, 1.F);
        return cv::norm(scene.finger->base + along * share - point) < scene.finger->width / 2;
    };
    int covered = 0;
    for (int y = 0; y < kSamples; ++y) {
        for (int x = 0; x < kSamples; ++x) {
            const cv::Point2f point(cell.column() + 0.34F + 0.08F * x, cell.row() + 0.3F + 0.1F * y);
            covered += static_cast<int>((scene.slip && scene.slip->contains(point)) ||
                                        (scene.finger && isUnderFinger(point)));
        }
    }
    return static_cast<float>(covered) / (kSamples * kSamples);
}

} // namespace sudokucam::synth
