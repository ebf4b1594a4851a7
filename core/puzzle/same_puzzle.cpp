#include "puzzle/same_puzzle.h"

namespace sudokucam::puzzle {

ClueMatch matchClues(const SeenClues& a, const SeenClues& b) {
    if (a.side() != b.side()) {
        return {.differing = std::max(a.size(), b.size())};
    }
    ClueMatch match{.side = a.side()};
    for (const Cell cell : a.cells()) {
        const bool agrees = a[cell].digit == b[cell].digit;
        match.agreeing += static_cast<int>(agrees && !a[cell].digit.isBlank());
        match.differing += static_cast<int>(!agrees && a[cell].isSure && b[cell].isSure);
    }
    return match;
}

ClueMatch withCages(ClueMatch match, const Layout& a, const Layout& b) {
    const auto shared = std::ranges::count_if(
        a.cages(), [&](const Cage& cage) { return std::ranges::count(b.cages(), cage) > 0; });
    match.agreeing += static_cast<int>(shared + std::ranges::count_if(a.houses(), [&](const House& house) {
                                           return house.kind == House::Kind::piece &&
                                                  std::ranges::count(b.houses(), house) > 0;
                                       }));
    match.differing += static_cast<int>(std::max(std::ssize(a.cages()), std::ssize(b.cages())) - shared);
    return match;
}

bool isSamePuzzle(const ClueMatch& match, Misreadings allowed) {
    constexpr int kFewestAgreeing = 10; // clues; two unrelated puzzles share about one
    return match.agreeing >= (match.side < kClassicSide ? match.side : kFewestAgreeing) &&
           match.differing <= static_cast<int>(allowed);
}

} // namespace sudokucam::puzzle
