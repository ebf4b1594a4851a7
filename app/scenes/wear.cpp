#include "scenes/wear.h"

// The numbers in this file are the ranges that wear is sampled from.
namespace sudokucam::synth {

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
        const float length = isScratch ? draws.between(0.3F, 2.5F) : draws.between(0.02F, 0.1F);
        QPainterPath stain;
        stain.addEllipse({}, length, draws.between(0.015F, 0.06F));
        stain = QTransform::fromTranslate(place.x(), place.y()).rotate(draws.within(90)).map(stain);
        style.scribbles.push_back({stain, QColor(30, 30, 30, draws.below(isScratch ? 90 : 200))});
    }
    for (int count = draws.chance(0.25F) ? 1 + draws.below(4) : 0; count > 0; --count) {
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        for (int dab = 0; dab < 25; ++dab) {
            const QPointF centre = place + QPointF{draws.within(0.4F), draws.within(0.4F)};
            const QSizeF radii{draws.between(0.03F, 0.16F), draws.between(0.03F, 0.16F)};
            QPainterPath smudge;
            smudge.addEllipse(centre, radii.width(), radii.height());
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
        const QSizeF radii{0.03 + draws.upTo(length), 0.015 + draws.upTo(0.07F)};
        QPainterPath shadow;
        shadow.addEllipse({}, radii.width(), radii.height());
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        shadow = QTransform::fromTranslate(place.x(), place.y())
                     .rotate(angle + draws.within(disorder))
                     .map(shadow);
        style.scribbles.push_back({shadow, QColor(20, 20, 20, draws.below(depth))});
    }
}

void printOverleaf(PageStyle& style, Draws& draws) {
    QColor ink = style.digitInk;
    ink.setAlphaF(draws.between(0.08F, 0.45F));
    const float maxShift = draws.upTo(0.4F);
    const QPointF shift{draws.within(maxShift), draws.within(maxShift)};
    const QTransform mirror =
        QTransform::fromTranslate(style.layout.side() + shift.x(), shift.y()).scale(-1, 1);
    for (const puzzle::Cell cell : style.cellInks.cells()) {
        if (draws.chance(0.35F)) {
            const QPainterPath digit =
                typeset(style, style.typeface, draws.digit(), middleOf(cell), style.digitHeight);
            style.scribbles.push_back({mirror.map(digit), ink});
        }
    }
}

void useCheapLens(Scene& scene, Draws& draws) {
    scene.lighting.vignette = draws.upTo(0.45F);
    scene.lighting.rimTint = {draws.between(-0.15F, 0.3F), 0, draws.between(-0.4F, 0.15F)};
    scene.lighting.tint = {draws.within(0.15F), 0, draws.within(0.15F)};
    scene.lighting.middle += draws.pointWithin(0.25F);
    scene.optics.sideBlur =
        draws.upTo(0.09F) * static_cast<float>(scene.style.digitHeight) * scene.pose.gridSize / kPageSide;
    scene.optics.sharpestAt += draws.pointWithin(0.45F);
    scene.optics.fringe = draws.within(0.003F);
}

} // namespace sudokucam::synth
