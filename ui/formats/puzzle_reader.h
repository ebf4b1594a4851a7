#pragma once

#include "formats/text_input.h"
#include "formats/xml_games.h"
#include "notation/lines.h"
#include "notation/text_reader.h"

#include <deque>

namespace sudokucam::formats {

/// Which bare lines are puzzles. A form that states its size needs no leave.
enum class Sizes { classic, any };

/// Reads the puzzles of a text in any of the forms in docs/command-line.md, in constant memory.
class PuzzleReader {
public:
    explicit PuzzleReader(std::istream& bytes, Sizes sizes = Sizes::classic);
    PuzzleReader(const PuzzleReader&) = delete;
    PuzzleReader& operator=(const PuzzleReader&) = delete;

    /// Nothing after the last. A fault does not end the reading, and a text without puzzles has a fault.
    /// A failed read throws std::ios::failure.
    std::optional<notation::TextItem> next();

private:
    std::optional<notation::Line> readLine();
    bool takeOtherForm();
    std::optional<notation::TextLine> nextPlainLine();
    std::optional<notation::TextItem> finish();

    TextInput input_;
    Sizes sizes_;
    notation::Lines lines_;
    notation::TextReader plain_;
    std::optional<XmlGames> xml_;
    std::deque<notation::TextItem> ready_; ///< They come after whatever the plain text before them gives.
    bool hasItem_ = false;
    bool hasRecord_ = false; ///< A JSON object of ours, on one line.
    bool isFinished_ = false;
};

} // namespace sudokucam::formats
