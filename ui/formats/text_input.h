#pragma once

#include <QStringDecoder>

#include <istream>
#include <optional>
#include <string>

namespace sudokucam::formats {

/// Bytes as the plain symbols that puzzles are written in, with `\n` for any line ending. It reads little
/// ahead, so that a pipe is answered line by line. A failed read throws std::ios::failure.
class TextInput {
public:
    explicit TextInput(std::istream& bytes);

    /// The next piece of a line, with its `\n` if it is the last. Valid until the next call.
    /// Empty at the end, and from the first character that no text holds.
    std::string_view nextPiece();

    /// That of the next piece, from 1.
    [[nodiscard]] std::int64_t line() const { return line_; }
    [[nodiscard]] bool metBinary() const { return metBinary_; }

private:
    QString decode(QByteArrayView bytes);
    void fill();

    std::istream bytes_;
    QStringDecoder decoder_;
    std::string symbols_;
    std::size_t given_ = 0; ///< Of the symbols.
    std::int64_t line_ = 1;
    bool isAfterCarriageReturn_ = false;
    bool metBinary_ = false;
};

} // namespace sudokucam::formats
