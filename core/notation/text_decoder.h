#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>

namespace sudokucam::notation {

/// Turns UTF-8, UTF-16 or Latin-1, with any line ending, into the ASCII that puzzles are written in.
/// Typographic spaces, dots and box lines become plain ones.
class TextDecoder {
public:
    /// Stands for any other character beyond ASCII.
    static constexpr char kForeign = '\x7F';

    explicit TextDecoder(std::istream& input);

    /// Nothing at the end, and from the first character that no text holds.
    std::optional<char> next();

    /// A short cut past next() for the digits and full stops that follow. It may leave some or all of them.
    void appendFigures(std::string& text);

    /// That of the next character, from 1.
    [[nodiscard]] std::int64_t line() const { return line_; }
    [[nodiscard]] bool metBinary() const { return metBinary_; }

private:
    enum class Encoding { bytes, utf16Little, utf16Big };

    int nextByte();
    int nextCodePoint();

    std::streambuf* input_;
    Encoding encoding_ = Encoding::bytes;
    std::optional<int> heldByte_; ///< The first byte until it is used; later, the end of the input.
    std::int64_t line_ = 1;
    bool afterCarriageReturn_ = false;
    bool metBinary_ = false;
};

} // namespace sudokucam::notation
