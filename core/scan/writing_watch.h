#pragma once

#include "page/inspection.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Keeps a solved puzzle's written cells up to date while someone writes or rubs out, without flicker.
class WritingWatch {
public:
    /// Call it once a frame. Handwriting has no bearing on the answer and costs as much to read as the clues,
    /// so what is known to be written is looked at only in some frames.
    puzzle::PerCell<bool> cellsToSkip(const verdict::Verdict& answer);

    void follow(const page::Inspection& inspection, const puzzle::PerCell<bool>& skipped,
                verdict::Verdict& answer);

private:
    int frames_ = 0;
    puzzle::PerCell<int>
        dissent_; ///< Looks at a cell that went against what is known, less those that did not.
};

} // namespace sudokucam::scan
