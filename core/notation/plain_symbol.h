#pragma once

namespace sudokucam::notation {

/// Replaces any non-ASCII character that has no ASCII look-alike.
inline constexpr char kForeignSymbol = '\x7F';

/// Puzzles are written in ASCII. Typographic spaces, dots, digits and box lines become plain ones.
constexpr char plainSymbol(char16_t character) {
    if (character >= ' ' && character < 0x80) {
        return static_cast<char>(character);
    }
    switch (character) {
    case '\f':
    case 0x1A: // The end-of-file mark of DOS.
    case u'\u00A0':
    case u'\u200B':
    case u'\u202F':
    case u'\u3000':
        return ' ';
    case u'·':
    case u'•':
        return '.';
    case u'–':
    case u'—':
        return '-';
    default:
        break;
    }
    if (character >= u'─' && character <= u'╿') {
        return '|';
    }
    if (character >= u'０' && character <= u'９') {
        return static_cast<char>('0' + character - u'０');
    }
    return character < ' ' ? static_cast<char>(character) : kForeignSymbol;
}

} // namespace sudokucam::notation
