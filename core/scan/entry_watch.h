#pragma once

#include "page/inspection.h"
#include "page/sketch.h"
#include "verdict/answer_check.h"

namespace sudokucam::scan {

/// Keeps the player's entries and notes on a solved puzzle up to date while they write and rub out.
/// Handwriting is dear to read, so a frame reads only a few cells: those whose ink has changed, and now and
/// then those that have waited longest. The odds of each cell are averaged over its looks.
class EntryWatch {
public:
    EntryWatch() = default;
    /// From the frame that gave the answer.
    explicit EntryWatch(const page::Inspection& inspection);

    /// Call it once a frame. Cells that went against the answer in the last one get a look in any case.
    page::Attention plan(const page::FrontView& view, const verdict::Verdict& answer,
                         const verdict::CellFlags& contradicting);
    /// Takes in a frame that was read as planned.
    void follow(const page::Inspection& inspection, const page::Attention& attention,
                verdict::Verdict& answer);

    /// Gives the cells that the player has used their averaged odds, as few are read in any one frame.
    void recallOdds(const verdict::Verdict& answer, page::Reading& reading) const;

private:
    struct Watched {
        std::optional<page::CellOdds> odds;
        page::Sketch sketch{}; ///< At the last look.
        float weight = 0;      ///< Of the looks so far.
        bool isOwedALook = false;
        bool isFresh = false; ///< Its ink has changed since what is shown was read.
        int framesWaited = 0;
        int dissents = 0; ///< Looks in a row after which the odds went against what is shown.

        void add(const page::CellOdds& seen, const page::Sketch& now, float frameWeight);
        void settle(verdict::Attempt& shown, puzzle::Digit answer);
    };

    puzzle::PerCell<Watched> cells_;
    unsigned framesPlanned_ = 0;
    std::size_t part_ = 0;
};

} // namespace sudokucam::scan
