#include "synth/typeface.h"

#include "synth/stroke_digits.h"

#include <QFont>
#include <QFontDatabase>
#include <QTransform>

#include <stdexcept>

namespace sudokucam::synth {
namespace {

constexpr int kOutlinePixels = 256; // Large, so that hinting cannot bend the outlines.

constexpr int kInventedTypefaces = 45;

QStringList familiesOf(FontSet set) {
    if (set == FontSet::unseen) {
        return {"Cabin", "Caladea", "Cantarell", "Linux Libertine O"};
    }
    return QString("C059,Carlito,Charis SIL,DejaVu Sans,DejaVu Serif,Dosis,EB Garamond,Gillius ADF,Lato,"
                   "League Spartan,Liberation Mono,Liberation Sans,Liberation Serif,Nimbus Roman,Nimbus Sans,"
                   "Nimbus Sans Narrow,Old Standard TT,Open Sans,P052,Play,PT Sans,PT Serif,Quicksand,Roboto,"
                   "Roboto Slab,Tribun ADF Std,Universalis ADF Std,URW Bookman,URW Gothic,Vollkorn")
        .split(',');
}

/// Qt appends the foundry where two share a family name: "C059 [UKWN]".
QString installedName(const QString& family) {
    for (const QString& name : QFontDatabase::families()) {
        if (name == family || name.startsWith(family + " [")) {
            return name;
        }
    }
    throw std::runtime_error("the font family " + family.toStdString() +
                             " is not installed; ./dev train installs it");
}

} // namespace

Typeface::Typeface(const QString& family, const QString& style) : name_((family + ' ' + style).trimmed()) {
    QFont font = style.isEmpty() ? QFont(family) : QFontDatabase::font(family, style, kOutlinePixels);
    font.setPixelSize(kOutlinePixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    for (int index = 0; index < puzzle::kClassicSide; ++index) {
        outlines_[index].addText(0, 0, font, QString::number(index + 1));
    }
    const QRectF eight = outline(puzzle::Digit(8)).boundingRect();
    for (const QChar symbol : QStringLiteral("0123456789ABCDEFGabcdefg")) {
        QPainterPath path;
        path.addText(0, 0, font, symbol);
        glyphs_[symbol] = QTransform::fromScale(1 / eight.height(), 1 / eight.height())
                              .translate(-path.boundingRect().left(), -eight.center().y())
                              .map(path);
    }
    normalise();
}

QPainterPath Typeface::outline(const QString& text) const {
    const double room = 0.12;
    const double figure =
        0.75 * glyphs_['0'].controlPointRect().width(); // most fonts give a 1 as much width as a 0
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double end = 0;
    for (const QChar symbol : text) {
        const QPainterPath glyph = glyphs_[symbol];
        const double slack = std::max(0., figure - glyph.controlPointRect().width());
        path.addPath(glyph.translated(end + slack / 2, 0));
        end += glyph.controlPointRect().width() + slack + room;
    }
    return path.translated((room - end) / 2, 0);
}

Typeface Typeface::invented(std::uint64_t seed) {
    RandomSource random(seed);
    Typeface typeface;
    typeface.name_ = QString("Invented %1").arg(seed);
    const double width = random.between(0.42F, 0.68F);
    const double roundness = random.between(0.6F, 1);
    QPainterPathStroker pen;
    pen.setWidth(random.between(0.08F, 0.22F) * kOutlinePixels);
    pen.setCapStyle(random.chance(0.3F) ? Qt::RoundCap : Qt::SquareCap);
    const QTransform proportions = QTransform::fromScale(width * kOutlinePixels, kOutlinePixels);
    for (int index = 0; index < puzzle::kClassicSide; ++index) {
        const Skeleton skeleton = printedSkeleton(puzzle::Digit(index + 1), random);
        typeface.outlines_[index] = pen.createStroke(proportions.map(traceSkeleton(skeleton, roundness)));
    }
    typeface.normalise();
    return typeface;
}

Typeface Typeface::spelling(const QString& characters, const QFont& font) {
    Typeface typeface;
    typeface.name_ = characters;
    QFont large = font;
    large.setPixelSize(kOutlinePixels);
    for (int index = 0; index < puzzle::kClassicSide; ++index) {
        typeface.outlines_[index].addText(0, 0, large, characters[index]);
    }
    typeface.normalise();
    return typeface;
}

void Typeface::normalise() {
    const QRectF eight = outline(puzzle::Digit(8)).boundingRect();
    for (QPainterPath& path : outlines_) {
        QTransform transform;
        transform.scale(1 / eight.height(), 1 / eight.height());
        transform.translate(-path.boundingRect().center().x(), -eight.center().y());
        path = transform.map(path);
        path.setFillRule(Qt::WindingFill);
    }
}

std::vector<Typeface> loadTypefaces(FontSet set) {
    std::vector<Typeface> typefaces;
    for (const QString& wanted : familiesOf(set)) {
        const QString family = installedName(wanted);
        QStringList styles = QFontDatabase::styles(family);
        styles.sort();
        for (const QString& style : styles) {
            const bool isHairline = QFontDatabase::weight(family, style) < QFont::Light;
            // Puzzles are seldom set in italics: one italic a family is enough.
            const bool isRareItalic = QFontDatabase::italic(family, style) && style != "Italic";
            if (!isHairline && !isRareItalic) {
                typefaces.emplace_back(family, style);
            }
        }
    }
    for (int seed = 0; set == FontSet::training && seed < kInventedTypefaces; ++seed) {
        typefaces.push_back(Typeface::invented(seed));
    }
    return typefaces;
}

std::vector<Typeface> loadScripts(FontSet set) {
    const QStringList families =
        set == FontSet::unseen
            ? QStringList{"Breip", "Humor Sans"}
            : QStringList{"Because We Build",  "Because We Connect",  "Because We Create", "Because We Learn",
                          "Because We Mentor", "Because We Organize", "DkgHandwriting"};
    std::vector<Typeface> scripts;
    for (const QString& family : families) {
        scripts.emplace_back(installedName(family));
    }
    return scripts;
}

} // namespace sudokucam::synth
