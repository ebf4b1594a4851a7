#pragma once

#include "notation/text_decoder.h"
#include "notation/text_entry.h"

namespace sudokucam::notation {

/// Reads the games of OpenSudoku's XML, tag by tag.
class OpenSudokuReader {
public:
    /// Nothing after the last.
    std::optional<TextEntry> next(TextDecoder& text);

private:
    bool isFinished_ = false;
    bool hasSeenGame_ = false;
};

} // namespace sudokucam::notation
