#pragma once

#include <QStringDecoder>

#include <istream>
#include <optional>
#include <string>

namespace sudokucam::formats {

/// Decodes bytes to ASCII through notation::plainSymbol, with `\n` for any line ending. It reads little
/// ahead, so that a pipe is answered line by line. A failed read throws std::ios::failure.
class TextInput {
public:
    explicit TextInput(std::istream& bytes);

    /// The next chunk of a line. A line's last chunk ends in `\n`. Valid until the next call. Empty at the
    /// end of the input, and from the first binary character on.
    std::string_view nextChunk();

    /// The line number of the next chunk, from 1.
    [[nodiscard]] std::int64_t line() const { return line_; }
    [[nodiscard]] bool hasBinary() const { return hasBinary_; }

private:
    QString decode(QByteArrayView bytes);
    void fill();

    std::istream bytes_;
    QStringDecoder decoder_;
    std::string symbols_;
    std::size_t returned_ = 0; ///< How many of `symbols_` have been returned.
    std::int64_t line_ = 1;
    bool isAfterCarriageReturn_ = false;
    bool hasBinary_ = false;
};

} // namespace sudokucam::formats
