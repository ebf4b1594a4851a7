#pragma once

#include "media/input_file.h"

#include <optional>

struct AVFormatContext;

namespace sudokucam::media {

/// Whether an Ogg file, a WMV or a transport stream is cut off: libavformat drops their last, partial packet
/// without a word. Nothing for any other container.
std::optional<bool> findSilentCut(InputFile& file, AVFormatContext& demuxer);

} // namespace sudokucam::media
