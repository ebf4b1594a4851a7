#include "scenes/app_theme.h"

#include <QLinearGradient>

// The numbers in this file are the ranges that app styles are sampled from.
namespace sudokucam::synth {
namespace {

using puzzle::Cell;

QColor anyColour(Draws& draws, float darkest, float lightest) {
    const std::array hsv{draws.between(0, 1), draws.between(0.1F, 1), draws.between(darkest, lightest)};
    return QColor::fromHsvF(hsv[0], hsv[1], hsv[2]);
}

void bevel(PageStyle& style, Draws& draws) {
    const QColor light(255, 255, 255, draws.below(130));
    const QColor dark(0, 0, 0, 15 + draws.below(80));
    const double rim = draws.chance(0.5F) ? draws.between(0.03F, 0.1F) : 0;
    const QPointF slope{draws.chance(0.5F) ? 0. : 0.5, 0.5};
    for (const Cell cell : style.layout.cells()) {
        QLinearGradient shading(middleOf(cell) - slope, middleOf(cell) + slope);
        shading.setStops({{0, light}, {0.5, QColor(128, 128, 128, 0)}, {1, dark}});
        const QPainterPath tile = tileIn(cell, 1 - style.tileGap - rim, style.tileRadius);
        style.underlays.push_back({rim > 0 ? stroked(tile, rim) : tile, shading});
    }
}

void frame(PageStyle& style, const QColor& ink, Draws& draws) {
    const double side = 1 - style.tileGap - draws.upTo(0.3F);
    const double radius = draws.chance(0.15F) ? side / 2 : draws.upTo(0.2F);
    const double width = draws.between(0.015F, 0.05F);
    for (const Cell cell : style.layout.cells()) {
        style.underlays.push_back({stroked(tileIn(cell, side, radius), width), ink});
    }
}

void pattern(PageStyle& style, Draws& draws) {
    const int side = style.layout.side();
    const double period = draws.between(0.15F, 1);
    const double angle = draws.chance(0.5F) ? 45 : draws.chance(0.5F) ? 90 : draws.within(90);
    const double width = period * draws.between(0.1F, 0.9F);
    const int opacity = 12 + draws.below(draws.chance(0.3F) ? 130 : 45);
    const bool isMulticoloured = draws.chance(0.4F);
    QColor ink = anyColour(draws, 0.4F, 1);
    for (int turn = draws.below(2); turn < 2; ++turn) {
        for (int index = -cvCeil(side / period); index * period < side; ++index) {
            QPainterPath band;
            band.addRect(-side, index * period, 2 * side, width);
            ink = isMulticoloured ? anyColour(draws, 0.4F, 1) : ink;
            ink.setAlpha(opacity);
            style.underlays.push_back(
                {QTransform::fromTranslate(side / 2., side / 2.).rotate(angle + 90 * turn).map(band), ink});
        }
    }
}

void wash(PageStyle& style, Draws& draws) {
    const auto side = static_cast<float>(style.layout.side());
    QLinearGradient colours(QPointF{draws.between(0, side), -1}, QPointF{draws.between(0, side), side + 1});
    for (int stop = 2 + draws.below(8); stop > 0; --stop) {
        QColor colour = anyColour(draws, 0.3F, 1);
        colour.setAlpha(draws.below(110));
        colours.setColorAt(draws.between(0, 1), colour);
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

AppTheme::AppTheme(Draws& draws) : isDark(draws.chance(0.25F)) {
    const float pick = draws.between(0, 1);
    if (pick < 0.1F) {
        ground = anyColour(draws, 0.25F, 1);
        isDark = qGray(ground.rgb()) < 140;
    } else if (isDark) {
        ground = draws.colour(0, 65, pick < 0.3F ? 25 : 4);
    } else {
        ground = pick < 0.32F ? draws.colour(175, 250, pick < 0.25F ? 35 : 3) : draws.colour(238, 270, 3);
    }
    ink = isDark ? draws.colour(175, 265, 6) : draws.colour(-15, 85, draws.chance(0.3F) ? 28 : 3);
    ink = draws.chance(0.1F) ? accent(draws) : ink;
}

QColor AppTheme::accent(Draws& draws) const {
    const float hue = draws.chance(0.6F) ? draws.between(0.5F, 0.7F) : draws.between(0, 1);
    const bool isPale = hue > 0.1F && hue < 0.53F;
    const float saturation = isDark ? draws.between(0.3F, 0.85F) : draws.between(0.45F, 1);
    return QColor::fromHsvF(hue, saturation,
                            isDark ? draws.between(0.75F, 1) : draws.between(0.45F, isPale ? 0.75F : 1));
}

QPainterPath tileIn(Cell cell, double side, double radius) {
    QPainterPath tile;
    tile.addRoundedRect(QRectF(middleOf(cell) - QPointF(side, side) / 2, QSizeF(side, side)), radius, radius);
    return tile;
}

void styleGridLines(PageStyle& style, const AppTheme& theme, Draws& draws) {
    const QColor strongest = draws.chance(0.25F) ? theme.accent(draws) : theme.ink;
    style.lineInk = mixed(theme.ground, strongest, std::min(1.F, draws.between(0.25F, 1.3F)));
    style.lineInk = theme.isDark && draws.chance(0.3F) ? mixed(theme.ground, Qt::black, 0.7F) : style.lineInk;
    style.thinLineInk = mixed(theme.ground, draws.chance(0.2F) ? theme.ink : style.lineInk,
                              std::min(1.F, draws.between(0.08F, 1.1F)));
    style.thinLine = draws.chance(0.04F) ? 0 : 0.01 + draws.upTo(0.055F);
    style.thickLine = std::max<double>(style.thinLine, 0.022 + draws.upTo(0.14F));
    style.border = draws.chance(0.15F) ? 0 : style.thickLine * draws.between(0.8F, 1.5F);
    style.paper = draws.chance(0.3F) ? draws.colour(0, 255, 70) : theme.ground;
    if (style.layout.cages().empty() && draws.chance(0.24F)) {
        style.tileGap = draws.between(0.03F, 0.22F);
        style.tileRadius = draws.chance(0.15F) ? 0.45 : draws.upTo(0.25F);
        const QColor other = draws.colour(0, 255, 60);
        style.paper = mixed(theme.ground, other, draws.between(0.1F, 1));
        style.lineInk = draws.chance(0.7F) ? style.paper : style.lineInk;
        style.thinLine = 0;
        style.thickLine = style.border = style.lineInk == style.paper
                                             ? std::min(0.3, style.tileGap * draws.between(1, 3))
                                             : style.thickLine;
    }
}

void ornamentCells(PageStyle& style, const AppTheme& theme, Draws& draws) {
    if (draws.chance(style.tileGap > 0 ? 0.35F : 0.04F)) {
        bevel(style, draws);
    }
    if (style.layout.cages().empty() && draws.chance(style.tileGap > 0 ? 0.35F : 0.03F)) {
        frame(style, mixed(theme.ground, theme.ink, draws.between(0.15F, 0.8F)), draws);
    }
    if (draws.chance(0.05F)) {
        pattern(style, draws);
    }
    if (draws.chance(0.05F)) {
        wash(style, draws);
    }
}

} // namespace sudokucam::synth
