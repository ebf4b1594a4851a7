#pragma once

#include "digits/evidence.h"

namespace sudokucam::digits {

/// How a page writes its digits.
enum class Alphabet {
    fromOne,  ///< 1 to 9, and then A to G in either case.
    fromZero, ///< 0 to 9, and then A to F.
    numbers   ///< 1 to 16.
};

/// 0 to 9, A to G, and 10 to 16.
inline constexpr int kSymbolCount = 24;

/// The index of the symbol that stands for a digit. Digits count from 1 in every alphabet.
constexpr int symbolFor(int digit, Alphabet alphabet) {
    constexpr int kLetters = 7;
    if (alphabet == Alphabet::fromZero) {
        return digit - 1;
    }
    return digit + (alphabet == Alphabet::numbers && digit > kDigitCount ? kLetters : 0);
}

} // namespace sudokucam::digits
