#pragma once

#include "puzzle/layout.h"

#include <ostream>

/// Random puzzles of every kind of layout.
namespace sudokucam::variants {

struct Kind {
    const char* name = "";
    puzzle::Rules rules = puzzle::Rules::classic;
    int side = 0;
    int clueCount = 0; ///< Few enough to need some search, and enough for the plain solver.
};

inline constexpr std::array kKinds{
    Kind{"mini4", puzzle::Rules::classic, 4, 4},       Kind{"mini6", puzzle::Rules::classic, 6, 10},
    Kind{"diagonal8", puzzle::Rules::diagonal, 8, 20}, Kind{"twelve", puzzle::Rules::classic, 12, 68},
    Kind{"sixteen", puzzle::Rules::classic, 16, 140},  Kind{"jigsaw6", puzzle::Rules::jigsaw, 6, 8},
    Kind{"jigsaw9", puzzle::Rules::jigsaw, 9, 26},     Kind{"windoku", puzzle::Rules::windoku, 9, 22},
    Kind{"killer6", puzzle::Rules::killer, 6, 2},      Kind{"killer9", puzzle::Rules::killer, 9, 18},
    Kind{"samurai", puzzle::Rules::samurai, 21, 190}};

inline std::ostream& operator<<(std::ostream& out, const Kind& kind) {
    return out << kind.name;
}

struct Sample {
    puzzle::Layout layout;
    puzzle::Board clues;
    puzzle::Board solution;
};

/// The clues are some of the solution's digits, and may allow other solutions. A killer has some cells in no
/// cage.
Sample randomSample(const Kind& kind, int seed);

} // namespace sudokucam::variants
