#pragma once

#include "formats/text_input.h"
#include "notation/text_item.h"

#include <QXmlStreamReader>

namespace sudokucam::formats {

/// Reads the games of OpenSudoku's XML, one by one.
class OpenSudokuReader {
public:
    static bool begins(std::string_view line);

    /// `start` is what has been taken from the input, on line `firstLine`.
    OpenSudokuReader(std::string_view start, std::int64_t firstLine);

    /// Nothing after the last.
    std::optional<notation::TextItem> next(TextInput& input);

private:
    void feed(std::string_view piece);
    /// False if the XML breaks off.
    bool readToken(TextInput& input);

    QXmlStreamReader xml_;
    std::int64_t linesBefore_;
    int depth_ = 0;
    bool isFinished_ = false;
    bool hasSeenGame_ = false;
};

} // namespace sudokucam::formats
