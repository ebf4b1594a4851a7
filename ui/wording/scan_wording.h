#pragma once

#include "capture/source_state.h"
#include "wording/message.h"

namespace sudokucam::scan {
struct Result;
}

namespace sudokucam::wording {

/// The outcome for the main puzzle, with advice. Only a camera gets advice on holding the page.
Message describeScan(const scan::Result& result, capture::SourceKind kind);

} // namespace sudokucam::wording
