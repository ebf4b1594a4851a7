#pragma once

#include "model/message.h"
#include "source/source_state.h"

namespace sudokucam::scan {
struct Result;
}

namespace sudokucam::model {

/// What became of the main puzzle, and what would help. Advice on holding the page is for cameras alone.
Message describeScan(const scan::Result& result, source::SourceKind kind);

} // namespace sudokucam::model
