#pragma once

#include "model/message.h"
#include "source/source_state.h"

namespace sudokucam::model {

/// Why there is no picture yet, or none any more.
Message describeWait(const source::SourceState& state);

/// What the user should know about a source that plays, such as its not being the camera they last used.
std::optional<Message> remarkOn(const source::SourceState& state);

/// `error` names the file and the cause.
Message describeRefusal(const QString& error);

} // namespace sudokucam::model
