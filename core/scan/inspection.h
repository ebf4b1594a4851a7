#pragma once

#include "scan/marks.h"
#include "scan/reading.h"
#include "scan/result.h"
#include "scan/verdict.h"

namespace sudokucam::scan {

/// A sheet set the right way up, and read.
struct Inspection {
    digits::Turn turn; ///< What it took.
    Sheet sheet;
    Marks marks;
    Reading reading;
};

/// For a sheet that may lie any way up.
Inspection inspect(const Sheet& sheet, Reader reader);

/// For a sheet known to be upright. Skipped cells pass for bare.
Inspection inspectUpright(Sheet sheet, Reader reader, const puzzle::PerCell<bool>& skipped = {});

/// Whether an unsolved grid is worth reporting, which crosswords, tables and other sizes are not.
bool looksLikePuzzle(const grid::Ruling& ruling, const Reading& reading);

/// The result's entry for a grid. The mesh is upright.
Puzzle report(const grid::Mesh& mesh, const Inspection& inspection, const Verdict& verdict,
              const Tracing& tracing);

} // namespace sudokucam::scan
