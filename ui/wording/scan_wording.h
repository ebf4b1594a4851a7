#pragma once

#include "capture/source_state.h"
#include "wording/message.h"

namespace sudokucam::scan {
struct Result;
}

namespace sudokucam::wording {

/// What became of the main puzzle, and what would help. Advice on holding the page is for cameras alone.
Message describeScan(const scan::Result& result, capture::SourceKind kind);

} // namespace sudokucam::wording
