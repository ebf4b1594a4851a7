#include "notation/text_decoder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <istream>
#include <utility>

namespace sudokucam::notation {
namespace {

constexpr int kEndOfInput = std::char_traits<char>::eof();
constexpr int kByteOrderMark = 0xFEFF;
constexpr std::size_t kLongestRun = 96;

char toAscii(char32_t codePoint) {
    switch (codePoint) {
    case '\f':
    case 0x1A: // The end-of-file mark of DOS.
    case U'\u00A0':
    case U'\u200B':
    case U'\u202F':
    case U'\u3000':
        return ' ';
    case U'·':
    case U'•':
        return '.';
    case U'–':
    case U'—':
        return '-';
    default:
        break;
    }
    if (codePoint >= U'─' && codePoint <= U'╿') {
        return '|';
    }
    if (codePoint >= U'０' && codePoint <= U'９') {
        return static_cast<char>('0' + codePoint - U'０');
    }
    return codePoint < 0x80 ? static_cast<char>(codePoint) : TextDecoder::kForeign;
}

} // namespace

TextDecoder::TextDecoder(std::istream& input) : input_(input.rdbuf()), heldByte_(input_->sbumpc()) {
    // Without a byte order mark, UTF-16 shows in the zero half of its first character.
    const int first = *heldByte_;
    const int second = first == kEndOfInput ? kEndOfInput : input_->sgetc();
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
        encoding_ = Encoding::utf16Little;
    } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
        encoding_ = Encoding::utf16Big;
    }
}

int TextDecoder::nextByte() {
    if (!heldByte_) {
        const int byte = input_->sbumpc();
        if (byte == kEndOfInput) {
            heldByte_ = kEndOfInput; // A terminal would wait for more if asked again.
        }
        return byte;
    }
    return *heldByte_ == kEndOfInput ? kEndOfInput : *std::exchange(heldByte_, std::nullopt);
}

int TextDecoder::nextCodePoint() {
    const int lead = nextByte();
    if (encoding_ != Encoding::bytes) {
        const int other = nextByte();
        if (other == kEndOfInput) {
            return kEndOfInput;
        }
        return encoding_ == Encoding::utf16Little ? other << 8 | lead : lead << 8 | other;
    }
    if (lead < 0xC0) {
        return lead;
    }
    const int length = std::min(4, std::countl_one(static_cast<std::uint8_t>(lead)));
    int codePoint = lead & (0x7F >> length);
    for (int index = 1; index < length; ++index) {
        if ((input_->sgetc() & 0xC0) != 0x80) {
            return lead; // Not UTF-8 after all.
        }
        codePoint = codePoint << 6 | (nextByte() & 0x3F);
    }
    return codePoint < 0x80 ? lead : codePoint;
}

void TextDecoder::appendFigures(std::string& text) {
    if (encoding_ != Encoding::bytes || heldByte_ || afterCarriageReturn_) {
        return;
    }
    std::array<char, kLongestRun> run{};
    std::size_t length = 0;
    for (int byte = input_->sgetc(); byte >= '.' && byte <= '9' && length < run.size();
         byte = input_->snextc()) {
        run[length++] = static_cast<char>(byte);
    }
    text.append(run.data(), length);
}

std::optional<char> TextDecoder::next() {
    while (!metBinary_) {
        const int codePoint = nextCodePoint();
        if (codePoint == kEndOfInput) {
            break;
        }
        const bool endsCrLf = std::exchange(afterCarriageReturn_, codePoint == '\r') && codePoint == '\n';
        if (endsCrLf || codePoint == kByteOrderMark) {
            continue;
        }
        if (codePoint == '\r' || codePoint == '\n') {
            ++line_;
            return '\n';
        }
        const char symbol = toAscii(static_cast<char32_t>(codePoint));
        if (symbol >= ' ' || symbol == '\t') {
            return symbol;
        }
        metBinary_ = true;
    }
    return std::nullopt;
}

} // namespace sudokucam::notation
