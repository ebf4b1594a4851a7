#pragma once

#include "puzzle/candidates.h"
#include "synth/draws.h"
#include "synth/page.h"
#include "synth/stroke_digits.h"

#include <span>

namespace sudokucam::synth {

enum class Implement { bluePen, blackPen, redPen, pencil };
inline constexpr int kImplementCount = 4;

struct Pen {
    QColor ink;
    float width = 0;    ///< Of its line, in cells.
    float pressure = 1; ///< Opacity.
};

/// A real person's digits, from 1: the lines that the pen took, centred and one high.
using Writer = std::array<std::vector<QPainterPath>, puzzle::kClassicSide>;

/// One person's writing. Forms, slant and size are theirs, and no two digits come out alike.
class Hand {
public:
    /// Some hands are modelled on one of the scripts, and the others on strokes.
    Hand(std::uint64_t seed, Implement implement, std::span<const Typeface> scripts = {});
    /// The writer must outlive the hand.
    Hand(std::uint64_t seed, Implement implement, const Writer& writer);

    /// In place of its implement.
    void take(const Pen& pen);
    /// In cells.
    void setHeight(float height) { height_ = height; }

    Scribble write(puzzle::Digit digit, puzzle::Cell cell);
    /// Figures, and capitals up to G.
    Scribble write(std::string_view text, puzzle::Cell cell);
    /// What is left of a digit that was rubbed out.
    Scribble rubOut(puzzle::Cell cell);
    /// Pressed hard and gone over, as people write on top of a mistake.
    Scribble overwrite(puzzle::Digit digit, puzzle::Cell cell);
    Scribble jotNotes(puzzle::DigitSet notes, puzzle::Cell cell);
    /// A digit that is struck out. Its replacement, unless blank, stands beside it.
    Scribble crossOut(puzzle::Cell cell, puzzle::Digit replacement = {});
    Scribble encircle(puzzle::Cell cell);

private:
    QPainterPath shape(puzzle::Digit digit, QPointF centre, double height);
    [[nodiscard]] QPainterPath inked(const QPainterPath& line, double width) const;
    QBrush ink(QPointF centre, float pressure = 1);

    Draws draws_;
    const Typeface* script_ = nullptr;
    const Writer* writer_ = nullptr;
    std::array<Skeleton, puzzle::kClassicSide> forms_;
    QColor ink_;
    float pressure_ = 1; ///< Opacity.
    float sloppiness_ = 1;
    float height_ = 0; ///< Cells.
    float aspect_ = 0;
    float slant_ = 0;
    float lineWidth_ = 0; ///< Cells.
    QPointF offset_;
    float noteHeight_ = 0; ///< Cells.
    bool notesOnKeypad_ = false;
};

} // namespace sudokucam::synth
