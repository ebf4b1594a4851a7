#pragma once

#include "formats/text_input.h"
#include "formats/xml_games.h"
#include "notation/lines.h"
#include "notation/text_reader.h"

#include <deque>

namespace sudokucam::formats {

/// The sizes at which a bare line of cells is a puzzle. A format that states its size is read at any size.
enum class Sizes { classic, any };

/// Reads the puzzles of a text in any of the formats in docs/command-line.md, in constant memory.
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
    bool takeOtherFormat();
    std::optional<notation::TextLine> nextPlainLine();
    std::optional<notation::TextItem> finish();

    TextInput input_;
    Sizes sizes_;
    notation::Lines lines_;
    notation::TextReader plain_;
    std::optional<XmlGames> xml_;
    /// Items from other formats, returned after those of the plain text before them.
    std::deque<notation::TextItem> ready_;
    bool hasItem_ = false;
    bool hasRecord_ = false; ///< A one-line JSON record has been read.
    bool isFinished_ = false;
};

} // namespace sudokucam::formats
