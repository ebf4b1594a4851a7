#pragma once

#include "model/message.h"
#include "model/settings.h"
#include "source/scanned_frame.h"
#include "source/source_state.h"

namespace sudokucam::model {

/// The status for a frame, with a pointer to any setting that keeps the answer from showing.
Message describeFrame(const source::ScannedFrame& scanned, source::SourceKind kind, const Settings& settings);

} // namespace sudokucam::model
