#pragma once

#include "page/inspection.h"
#include "page/sketch.h"
#include "scan/accumulator.h"
#include "verdict/answer_check.h"

namespace sudokucam::scan {

/// Chooses the few cells of a solved puzzle that the network reads again in a frame: the clues that the zones
/// read otherwise than before, the other cells whose ink has changed, and now and then those that have waited
/// longest. It keeps the player's entries and notes up to date from those looks.
class Watch {
public:
    Watch() = default;
    /// From the frame that gave the answer.
    Watch(const page::Inspection& inspection, digits::Reader reader);

    /// Reads the clues in view with the zones, into the inspection's reading. Returns the cells to look at.
    std::vector<puzzle::Cell> glance(const verdict::Verdict& answer, const verdict::CellFlags& contradicting,
                                     page::Inspection& inspection);

    /// Whether so many bare cells have got ink at once that the whole page must be read again.
    [[nodiscard]] bool isOverwhelmed() const;

    /// Takes in the looks, in a frame that bears the answer out.
    void follow(const page::Inspection& inspection, std::span<const puzzle::Cell> looks,
                Accumulator& evidence, verdict::Verdict& answer);

private:
    struct Watched {
        page::Sketch sketch{}; ///< At the last look.
        int glanced = 0;       ///< The number that the zones read then, rightly or not; 0 for no glyph.
        bool isOwedALook = false;
        bool isFresh = false; ///< Its ink has changed since what is shown was read.
        int framesWaited = 0;
        int dissents = 0; ///< Looks in a row after which the odds went against what is shown.

        void settle(const page::CellOdds& odds, verdict::Attempt& shown, puzzle::Digit answer);
    };

    /// Says whether the zones leave a doubt that it is the same clue.
    bool glanceAtClue(puzzle::Cell cell, const verdict::Verdict& answer, page::Inspection& inspection);
    [[nodiscard]] int numberIn(const std::optional<digits::Glyph>& glyph) const;

    digits::Reader reader_ = digits::Reader::automatic;
    puzzle::PerCell<Watched> cells_;
    int frames_ = 0;
    int lastWholeLook_ = 0; ///< A frame.
    int newlyInked_ = 0;    ///< Cells, in this frame.
};

} // namespace sudokucam::scan
