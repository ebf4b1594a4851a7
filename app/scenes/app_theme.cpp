#include "scenes/app_theme.h"

#include <QLinearGradient>

// The numbers in this file are the ranges that app styles are sampled from.
namespace sudokucam::synth {
namespace {

using puzzle::Cell;

QColor anyColour(RandomSource& random, float darkest, float lightest) {
    const std::array hsv{random.between(0, 1), random.between(0.1F, 1), random.between(darkest, lightest)};
    return QColor::fromHsvF(hsv[0], hsv[1], hsv[2]);
}

void bevel(PageStyle& style, RandomSource& random) {
    const QColor light(255, 255, 255, random.below(130));
    const QColor dark(0, 0, 0, 15 + random.below(80));
    const double rim = random.chance(0.5F) ? random.between(0.03F, 0.1F) : 0;
    const QPointF slope{random.chance(0.5F) ? 0. : 0.5, 0.5};
    for (const Cell cell : style.layout.cells()) {
        QLinearGradient shading(middleOf(cell) - slope, middleOf(cell) + slope);
        shading.setStops({{0, light}, {0.5, QColor(128, 128, 128, 0)}, {1, dark}});
        const QPainterPath tile = tileIn(cell, 1 - style.tileGap - rim, style.tileRadius);
        style.underlays.push_back({rim > 0 ? stroked(tile, rim) : tile, shading});
    }
}

void frame(PageStyle& style, const QColor& ink, RandomSource& random) {
    const double side = 1 - style.tileGap - random.skewedUpTo(0.3F);
    const double radius = random.chance(0.15F) ? side / 2 : random.skewedUpTo(0.2F);
    const double width = random.between(0.015F, 0.05F);
    for (const Cell cell : style.layout.cells()) {
        style.underlays.push_back({stroked(tileIn(cell, side, radius), width), ink});
    }
}

void pattern(PageStyle& style, RandomSource& random) {
    const int side = style.layout.side();
    const double period = random.between(0.15F, 1);
    const double angle = random.chance(0.5F) ? 45 : random.chance(0.5F) ? 90 : random.within(90);
    const double width = period * random.between(0.1F, 0.9F);
    const int opacity = 12 + random.below(random.chance(0.3F) ? 130 : 45);
    const bool isMulticoloured = random.chance(0.4F);
    QColor ink = anyColour(random, 0.4F, 1);
    for (int turn = random.below(2); turn < 2; ++turn) {
        for (int index = -cvCeil(side / period); index * period < side; ++index) {
            QPainterPath band;
            band.addRect(-side, index * period, 2 * side, width);
            ink = isMulticoloured ? anyColour(random, 0.4F, 1) : ink;
            ink.setAlpha(opacity);
            style.underlays.push_back(
                {QTransform::fromTranslate(side / 2., side / 2.).rotate(angle + 90 * turn).map(band), ink});
        }
    }
}

void wash(PageStyle& style, RandomSource& random) {
    const auto side = static_cast<float>(style.layout.side());
    QLinearGradient colours(QPointF{random.between(0, side), -1}, QPointF{random.between(0, side), side + 1});
    for (int stop = 2 + random.below(8); stop > 0; --stop) {
        QColor colour = anyColour(random, 0.3F, 1);
        colour.setAlpha(random.below(110));
        colours.setColorAt(random.between(0, 1), colour);
    }
    QPainterPath all;
    all.addRect(-1, -1, side + 2, side + 2);
    style.underlays.push_back({all, colours});
}

} // namespace

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto channel = [share](int a, int b) { return cvRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

int contrastOf(const QColor& a, const QColor& b) {
    return (3 * std::abs(a.red() - b.red()) + 6 * std::abs(a.green() - b.green()) +
            std::abs(a.blue() - b.blue())) /
           10;
}

AppTheme::AppTheme(RandomSource& random) : isDark(random.chance(0.25F)) {
    const float pick = random.between(0, 1);
    if (pick < 0.1F) {
        background = anyColour(random, 0.25F, 1);
        isDark = qGray(background.rgb()) < 140;
    } else if (isDark) {
        background = random.colour(0, 65, pick < 0.3F ? 25 : 4);
    } else {
        background =
            pick < 0.32F ? random.colour(175, 250, pick < 0.25F ? 35 : 3) : random.colour(238, 270, 3);
    }
    ink = isDark ? random.colour(175, 265, 6) : random.colour(-15, 85, random.chance(0.3F) ? 28 : 3);
    ink = random.chance(0.1F) ? accent(random) : ink;
}

QColor AppTheme::accent(RandomSource& random) const {
    const float hue = random.chance(0.6F) ? random.between(0.5F, 0.7F) : random.between(0, 1);
    const bool isPale = hue > 0.1F && hue < 0.53F;
    const float saturation = isDark ? random.between(0.3F, 0.85F) : random.between(0.45F, 1);
    return QColor::fromHsvF(hue, saturation,
                            isDark ? random.between(0.75F, 1) : random.between(0.45F, isPale ? 0.75F : 1));
}

QPainterPath tileIn(Cell cell, double side, double radius) {
    QPainterPath tile;
    tile.addRoundedRect(QRectF(middleOf(cell) - QPointF(side, side) / 2, QSizeF(side, side)), radius, radius);
    return tile;
}

void styleGridLines(PageStyle& style, const AppTheme& theme, RandomSource& random) {
    const QColor strongest = random.chance(0.25F) ? theme.accent(random) : theme.ink;
    style.lineInk = mixed(theme.background, strongest, std::min(1.F, random.between(0.25F, 1.3F)));
    style.lineInk =
        theme.isDark && random.chance(0.3F) ? mixed(theme.background, Qt::black, 0.7F) : style.lineInk;
    const float thinStrength = std::min(1.F, random.between(0.08F, 1.1F));
    style.thinLineInk =
        mixed(theme.background, random.chance(0.2F) ? theme.ink : style.lineInk, thinStrength);
    style.thinLine = random.chance(0.04F) ? 0 : 0.01 + random.skewedUpTo(0.055F);
    style.thickLine = std::max<double>(style.thinLine, 0.022 + random.skewedUpTo(0.14F));
    style.border = random.chance(0.15F) ? 0 : style.thickLine * random.between(0.8F, 1.5F);
    style.paper = random.chance(0.3F) ? random.colour(0, 255, 70) : theme.background;
    if (style.layout.cages().empty() && random.chance(0.24F)) {
        style.tileGap = random.between(0.03F, 0.22F);
        style.tileRadius = random.chance(0.15F) ? 0.45 : random.skewedUpTo(0.25F);
        const QColor other = random.colour(0, 255, 60);
        style.paper = mixed(theme.background, other, random.between(0.1F, 1));
        style.lineInk = random.chance(0.7F) ? style.paper : style.lineInk;
        style.thinLine = 0;
        style.thickLine = style.border = style.lineInk == style.paper
                                             ? std::min(0.3, style.tileGap * random.between(1, 3))
                                             : style.thickLine;
    }
}

void ornamentCells(PageStyle& style, const AppTheme& theme, RandomSource& random) {
    if (random.chance(style.tileGap > 0 ? 0.35F : 0.04F)) {
        bevel(style, random);
    }
    if (style.layout.cages().empty() && random.chance(style.tileGap > 0 ? 0.35F : 0.03F)) {
        frame(style, mixed(theme.background, theme.ink, random.between(0.15F, 0.8F)), random);
    }
    if (random.chance(0.05F)) {
        pattern(style, random);
    }
    if (random.chance(0.05F)) {
        wash(style, random);
    }
}

} // namespace sudokucam::synth
