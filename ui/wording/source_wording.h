#pragma once

#include "capture/screen_grabber.h"
#include "capture/source_state.h"
#include "wording/message.h"

namespace sudokucam::wording {

/// Says why there is no picture: the source is still opening, or has failed.
Message describeWait(const capture::SourceState& state);

/// A warning about a source that is playing, such as that it replaces the camera last used.
std::optional<Message> warningAbout(const capture::SourceState& state);

Message describeScreenFault(capture::ScreenFault fault);

/// For a file that cannot be opened. `error` names the file and the cause.
Message describeRefusal(const QString& error);

} // namespace sudokucam::wording
