#pragma once

#include "puzzle/board.h"

#include <QMap>
#include <QPainterPath>
#include <QString>

#include <QFont>
#include <array>
#include <vector>

namespace sudokucam::synth {

/// The outlines of 1 to 9 in one font. Needs a QGuiApplication.
class Typeface {
public:
    /// An absent family falls back to the system's default font.
    explicit Typeface(const QString& family, const QString& style = {});

    /// A typeface of uniform stroke width, with random forms and proportions. Debian's fonts lack several
    /// forms that are common in newspapers.
    static Typeface invented(std::uint64_t seed);

    /// Nine other characters stand for the digits, as in a wordoku.
    static Typeface spelling(const QString& characters, const QFont& font);

    /// Centred horizontally on x = 0, and placed and scaled so that the 8 runs from y = -0.5 to 0.5.
    [[nodiscard]] const QPainterPath& outline(puzzle::Digit digit) const {
        return outlines_[digit.value() - 1];
    }
    /// Text of 0 to 9 and letters up to G, placed and scaled like a digit. Empty for an invented typeface.
    [[nodiscard]] QPainterPath outline(const QString& text) const;
    [[nodiscard]] bool isInvented() const { return glyphs_.isEmpty(); }
    [[nodiscard]] const QString& name() const { return name_; }

private:
    Typeface() = default;
    void normalise();

    QString name_;
    QMap<QChar, QPainterPath> glyphs_; ///< Each glyph's left edge is at x = 0.
    std::array<QPainterPath, puzzle::kClassicSide> outlines_;
};

enum class FontSet {
    training,
    unseen ///< Families that no model is trained on.
};

/// Every style of the set's families, in a fixed order. Throws std::runtime_error if one is not installed.
std::vector<Typeface> loadTypefaces(FontSet set);

/// The set's handwriting fonts. Throws std::runtime_error if one is not installed.
std::vector<Typeface> loadScripts(FontSet set);

} // namespace sudokucam::synth
