#pragma once

#include "scan/marks.h"
#include "scan/reading.h"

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

} // namespace sudokucam::scan
