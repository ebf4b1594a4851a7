#pragma once

#include "synth/draws.h"
#include "synth/page.h"
#include "synth/stroke_digits.h"

#include <span>

namespace sudokucam::synth {

enum class Implement { bluePen, blackPen, redPen, pencil };
inline constexpr int kImplementCount = 4;

/// One person's writing. Forms, slant and size are theirs, and no two digits come out alike.
class Hand {
public:
    /// Some hands are modelled on one of the scripts, and the others on strokes.
    Hand(std::uint64_t seed, Implement implement, std::span<const Typeface> scripts = {});

    Scribble write(puzzle::Digit digit, puzzle::Cell cell);
    /// A few small candidates.
    Scribble jotNotes(puzzle::Cell cell);
    /// A digit that is struck out, often with another beside it.
    Scribble crossOut(puzzle::Cell cell);

private:
    QPainterPath shape(puzzle::Digit digit, QPointF centre, double height);
    [[nodiscard]] QPainterPath inked(const QPainterPath& line, double width) const;
    QColor ink();
    puzzle::Digit anyDigit();

    Draws draws_;
    const Typeface* script_ = nullptr;
    std::array<Skeleton, puzzle::kClassicSide> forms_;
    QColor ink_;
    float pressure_ = 1; ///< Opacity.
    float sloppiness_ = 1;
    float height_ = 0; ///< Cells.
    float aspect_ = 0;
    float slant_ = 0;
    float lineWidth_ = 0; ///< Cells.
    QPointF offset_;
};

} // namespace sudokucam::synth
