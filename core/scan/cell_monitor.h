#pragma once

#include "page/inspection.h"
#include "page/thumbnail.h"
#include "scan/accumulator.h"
#include "verdict/answer_check.h"

namespace sudokucam::scan {

/// Chooses the few cells of a solved puzzle that the CNN rereads in each frame: clues that the fast reader
/// (the zones, by default) reads differently now, other cells whose ink has changed, and now and then those
/// that have waited longest. It keeps the player's entries and notes up to date from the rereads.
class CellMonitor {
public:
    CellMonitor() = default;
    /// Starts from the frame that gave the answer.
    CellMonitor(const page::Inspection& inspection, digits::Reader reader);

    /// Checks the clues in view with the fast reader, into the inspection. Returns the cells to reread.
    std::vector<puzzle::Cell> chooseRereads(const verdict::Verdict& answer,
                                            const verdict::CellFlags& contradicting,
                                            page::Inspection& inspection);

    /// Whether so many empty cells have gained ink at once that the whole page must be read again.
    [[nodiscard]] bool needsFullRead() const;

    /// Updates the evidence and the entries from the rereads. Call it only if the frame confirms the answer.
    void update(const page::Inspection& inspection, std::span<const puzzle::Cell> rereads,
                Accumulator& evidence, verdict::Verdict& answer);

private:
    struct CellHistory {
        page::Thumbnail thumbnail{}; ///< At the last reread.
        int lastNumber = 0;          ///< What the fast reader read then, rightly or not; 0 for no glyph.
        bool needsReread = false;
        bool hasNewInk = false; ///< The ink has changed since the shown entry was read.
        int framesWaited = 0;
        int mismatches = 0; ///< Rereads in a row that disagreed with what is shown.

        void updateShown(const page::CellOdds& odds, verdict::Attempt& shown, puzzle::Digit answer);
    };

    /// Sets the clue's reading from the fast reader. Returns whether the clue may have changed.
    bool checkClue(puzzle::Cell cell, const verdict::Verdict& answer, page::Inspection& inspection);
    [[nodiscard]] int numberIn(const std::optional<digits::Glyph>& glyph) const;

    digits::Reader reader_ = digits::Reader::automatic;
    puzzle::PerCell<CellHistory> cells_;
    int frames_ = 0;
    int lastFullRead_ = 0; ///< The number of the frame in which the whole page was last read.
    int newlyInked_ = 0;   ///< Cells, in this frame.
};

} // namespace sudokucam::scan
