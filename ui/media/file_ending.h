#pragma once

#include <string_view>

namespace sudokucam::media {

/// Whether the file stops before the end that its own structure announces. Decoders of these formats make up
/// the rest, or stop early, without a word.
bool endsEarly(std::string_view bytes);

} // namespace sudokucam::media
