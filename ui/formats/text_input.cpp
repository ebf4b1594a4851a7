#include "formats/text_input.h"

#include "notation/plain_symbol.h"

#include <array>
#include <utility>

namespace sudokucam::formats {
namespace {

constexpr int kBytesAtOnce = 256;

} // namespace

TextInput::TextInput(std::istream& bytes) : bytes_(bytes.rdbuf()) {
    bytes_.exceptions(std::ios::badbit);
}

QString TextInput::decode(QByteArrayView bytes) {
    if (!decoder_.isValid()) {
        // Without a byte order mark Qt needs the first character. In UTF-16, one of its two bytes is 0.
        const auto first = static_cast<uchar>(bytes.size() > 1 ? bytes[0] | bytes[1] : 0);
        decoder_ =
            QStringDecoder(QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::ConvertInitialBom);
    }
    QString text = decoder_(bytes);
    // Latin-1 has no signature, so it is the fallback. Its middle dots and no-break spaces are blanks and
    // gaps in a puzzle.
    if (decoder_.hasError()) {
        decoder_.resetState();
        const auto isDecoded = [](QChar character) {
            return character.unicode() > 0x7F && character != QChar::ReplacementCharacter;
        };
        return std::ranges::any_of(text, isDecoded) ? text : QString::fromLatin1(bytes);
    }
    return text;
}

void TextInput::fill() {
    std::array<char, kBytesAtOnce> bytes{};
    bytes_.getline(bytes.data(), bytes.size());
    std::streamsize count = bytes_.gcount();
    if (bytes_.good()) {
        bytes[count - 1] = '\n';
    }
    bytes_.clear(bytes_.rdstate() & ~std::ios::failbit);
    // If the first line is empty, only the second byte of its line break can reveal UTF-16.
    if (!decoder_.isValid() && count == 1 && bytes_.good() && bytes_.peek() == 0) {
        bytes_.get(bytes[count++]);
    }

    const QString text = decode({bytes.data(), count});
    symbols_.clear();
    returned_ = 0;
    for (const QChar character : text) {
        const bool endsCrLf = std::exchange(isAfterCarriageReturn_, character == u'\r') && character == u'\n';
        if (endsCrLf || character == QChar::ByteOrderMark || character.isLowSurrogate()) {
            continue;
        }
        const char symbol = isAfterCarriageReturn_ ? '\n' : notation::plainSymbol(character.unicode());
        if (symbol < ' ' && symbol != '\n' && symbol != '\t') {
            hasBinary_ = true;
            return;
        }
        symbols_ += symbol;
    }
}

std::string_view TextInput::nextChunk() {
    while (returned_ == symbols_.size() && !hasBinary_ && !bytes_.eof()) {
        fill();
    }
    std::string_view chunk = std::string_view(symbols_).substr(returned_);
    if (const std::size_t end = chunk.find('\n'); end != std::string_view::npos) {
        chunk = chunk.substr(0, end + 1);
        ++line_;
    }
    returned_ += chunk.size();
    return chunk;
}

} // namespace sudokucam::formats
