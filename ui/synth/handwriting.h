#pragma once

#include "puzzle/candidates.h"
#include "synth/page.h"
#include "synth/random_source.h"
#include "synth/stroke_digits.h"

#include <span>

namespace sudokucam::synth {

enum class WritingTool { bluePen, blackPen, redPen, pencil };
inline constexpr int kWritingToolCount = 4;

struct Pen {
    QColor ink;
    float width = 0;    ///< Line width, in cells.
    float pressure = 1; ///< Opacity.
};

/// Samples of a real person's digits, indexed by digit - 1: pen paths, centred and of unit height.
using Writer = std::array<std::vector<QPainterPath>, puzzle::kClassicSide>;

/// One simulated person's handwriting. Forms, slant and size are consistent, but no two digits are identical.
class Hand {
public:
    /// Some seeds imitate one of the handwriting fonts in `scripts`; the others use the built-in stroke
    /// skeletons.
    Hand(std::uint64_t seed, WritingTool tool, std::span<const Typeface> scripts = {});
    /// Imitates a real person's samples. `writer` must outlive this object.
    Hand(std::uint64_t seed, WritingTool tool, const Writer& writer);

    /// Overrides the ink, line width and pressure that the constructor chose.
    void setPen(const Pen& pen);
    /// The height of a digit, in cells.
    void setHeight(float height) { height_ = height; }

    Scribble write(puzzle::Digit digit, puzzle::Cell cell);
    /// `text` may hold 0 to 9 and A to G.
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

    RandomSource random_;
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
