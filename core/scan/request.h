#pragma once

#include "digits/reader_choice.h"
#include "puzzle/board.h"
#include "puzzle/layout.h"

#include <cstdint>
#include <map>
#include <optional>

namespace sudokucam::scan {

/// Names one puzzle for as long as a Scanner lives.
enum class PuzzleId : int {};

enum class Finder { automatic, hough, cells };

struct Options {
    Finder finder = Finder::automatic;
    digits::Reader reader = digits::Reader::automatic;
    puzzle::RulesChoice rules = puzzle::RulesChoice::automatic;
    bool track = true; ///< When off, every frame is scanned as if it were the first.
    bool operator==(const Options&) const = default;
};

/// Which intermediate data to record. It never changes what is found.
struct Tracing {
    bool hough = false;          ///< Result::finderTrace, but for its cell components.
    bool cellComponents = false; ///< Result::finderTrace.cellComponents.
    bool glyphs = false;         ///< Puzzle::trace.
    bool operator==(const Tracing&) const = default;
};

/// All that flows from the user to the scanner.
struct Request {
    Options options;
    Tracing tracing;
    std::optional<PuzzleId> mainPuzzle; ///< The user's choice among several in view.
    std::map<PuzzleId, puzzle::Corrections> corrections;
    std::map<PuzzleId, puzzle::Layout> layouts; ///< Where the user has corrected walls, cages or sums.
    /// Clues that the user has compared with the paper. They give the answer where the reading alone gives
    /// none.
    std::map<PuzzleId, puzzle::Board> vouched;
    std::uint64_t generation = 0; ///< Echoed in the result.

    [[nodiscard]] bool corrects(PuzzleId id) const {
        return corrections.contains(id) || layouts.contains(id);
    }
};

} // namespace sudokucam::scan
