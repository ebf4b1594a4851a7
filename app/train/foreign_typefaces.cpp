#include "train/foreign_typefaces.h"

#include "synth/random_source.h"

namespace sudokucam::train {

std::vector<synth::Typeface> foreignTypefaces() {
    std::vector<synth::Typeface> typefaces;
    synth::RandomSource random(1);
    for (const QFont::Weight weight : {QFont::Normal, QFont::Bold}) {
        for (const char* characters : {"۱۲۳۴۵۶۷۸۹", "۱۲۳۴۵۶۷۸۹", "۱۲۳٤۵٦۷۸۹", "١٢٣٤٥٦٧٨٩", "١٢٣٤٥٦٧٨٩",
                                       "໑໒໓໔໕໖໗໘໙", "♠♣♥♦★●▲■☂", "ΓΔΘΛΞΠΣΦΩ", "БДЖИЛПФЯЮ", "אבגדהוזחט"}) {
            typefaces.push_back(synth::Typeface::spelling(characters, QFont("DejaVu Sans", -1, weight)));
        }
        for (const char* family : {"DejaVu Sans", "Liberation Sans", "Liberation Serif", "Roboto", "Lato",
                                   "Open Sans", "Carlito", "P052"}) {
            QString letters = "ABCDEFGHIJKLMNOPRSTUVWXYZ";
            while (letters.size() > puzzle::kClassicSide) {
                letters.remove(random.below(letters.size()), 1);
            }
            typefaces.push_back(synth::Typeface::spelling(letters, QFont(family, -1, weight)));
        }
    }
    return typefaces;
}

} // namespace sudokucam::train
