#include "scenes/wear.h"

// The numbers in this file are the ranges that wear is sampled from.
namespace sudokucam::synth {

void wear(PageStyle& style, RandomSource& random) {
    const float paling = random.chance(0.5F) ? random.between(0.1F, 0.5F) : 0;
    const float fading = random.chance(0.3F) ? random.between(0.4F, 1) : 1;
    for (QColor& ink : style.cellInks) {
        ink = style.digitInk;
        ink.setAlphaF(fading * (1 - random.skewedUpTo(paling)));
    }
    for (int count = random.chance(0.4F) ? random.below(8) : 0; count > 0; --count) {
        const QPointF place{random.between(0, 9), random.between(0, 9)};
        const bool isScratch = random.chance(0.5F);
        const float length = isScratch ? random.between(0.3F, 2.5F) : random.between(0.02F, 0.1F);
        QPainterPath stain;
        stain.addEllipse({}, length, random.between(0.015F, 0.06F));
        stain = QTransform::fromTranslate(place.x(), place.y()).rotate(random.within(90)).map(stain);
        style.scribbles.push_back({stain, QColor(30, 30, 30, random.below(isScratch ? 90 : 200))});
    }
    for (int count = random.chance(0.25F) ? 1 + random.below(4) : 0; count > 0; --count) {
        const QPointF place{random.between(0, 9), random.between(0, 9)};
        for (int dab = 0; dab < 25; ++dab) {
            const QPointF centre = place + QPointF{random.within(0.4F), random.within(0.4F)};
            const QSizeF radii{random.between(0.03F, 0.16F), random.between(0.03F, 0.16F)};
            QPainterPath smudge;
            smudge.addEllipse(centre, radii.width(), radii.height());
            style.scribbles.push_back({smudge, QColor(30, 30, 40, random.below(70))});
        }
    }
}

void roughen(PageStyle& style, RandomSource& random) {
    const float angle = random.within(90);
    const float disorder = random.between(10, 90);
    const int depth = 25 + random.below(70);
    const float length = random.between(0.1F, 0.5F);
    for (int count = 150 + random.below(1200); count > 0; --count) {
        const QSizeF radii{0.03 + random.skewedUpTo(length), 0.015 + random.skewedUpTo(0.07F)};
        QPainterPath shadow;
        shadow.addEllipse({}, radii.width(), radii.height());
        const QPointF place{random.between(0, 9), random.between(0, 9)};
        shadow = QTransform::fromTranslate(place.x(), place.y())
                     .rotate(angle + random.within(disorder))
                     .map(shadow);
        style.scribbles.push_back({shadow, QColor(20, 20, 20, random.below(depth))});
    }
}

void printOverleaf(PageStyle& style, RandomSource& random) {
    QColor ink = style.digitInk;
    ink.setAlphaF(random.between(0.08F, 0.45F));
    const float maxShift = random.skewedUpTo(0.4F);
    const QPointF shift{random.within(maxShift), random.within(maxShift)};
    const QTransform mirror =
        QTransform::fromTranslate(style.layout.side() + shift.x(), shift.y()).scale(-1, 1);
    for (const puzzle::Cell cell : style.cellInks.cells()) {
        if (random.chance(0.35F)) {
            const QPainterPath digit =
                typeset(style, style.typeface, random.digit(), middleOf(cell), style.digitHeight);
            style.scribbles.push_back({mirror.map(digit), ink});
        }
    }
}

void useCheapLens(Scene& scene, RandomSource& random) {
    scene.lighting.vignette = random.skewedUpTo(0.45F);
    scene.lighting.rimTint = {random.between(-0.15F, 0.3F), 0, random.between(-0.4F, 0.15F)};
    scene.lighting.tint = {random.within(0.15F), 0, random.within(0.15F)};
    scene.lighting.middle += random.pointWithin(0.25F);
    scene.optics.sideBlur = random.skewedUpTo(0.09F) * static_cast<float>(scene.style.digitHeight) *
                            scene.pose.gridSize / kPageSide;
    scene.optics.sharpestAt += random.pointWithin(0.45F);
    scene.optics.fringe = random.within(0.003F);
}

} // namespace sudokucam::synth
