#pragma once

#include "capture/source_state.h"
#include "pipeline/scanned_frame.h"
#include "session/settings.h"
#include "wording/message.h"

namespace sudokucam::session {

/// The status for a frame, with a pointer to any setting that keeps the answer from showing. `boardState` is
/// null unless the main puzzle is the board's.
wording::Message describeFrame(const pipeline::ScannedFrame& scanned, capture::SourceKind kind,
                               const Settings& settings, const game::BoardState* boardState);

} // namespace sudokucam::session
