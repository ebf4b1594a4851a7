#pragma once

#include "capture/screen_grabber.h"
#include "capture/source_state.h"
#include "wording/message.h"

namespace sudokucam::wording {

/// Why there is no picture yet, or none any more.
Message describeWait(const capture::SourceState& state);

/// What the user should know about a source that plays, such as its not being the camera they last used.
std::optional<Message> remarkOn(const capture::SourceState& state);

Message describeScreenFault(capture::ScreenFault fault);

/// `error` names the file and the cause.
Message describeRefusal(const QString& error);

} // namespace sudokucam::wording
