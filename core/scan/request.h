#pragma once

#include "digits/reader_choice.h"
#include "mesh/mesh.h"
#include "puzzle/board.h"
#include "puzzle/layout.h"

#include <cstdint>
#include <map>
#include <optional>

namespace sudokucam::scan {

/// Identifies one puzzle for as long as a Scanner lives.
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
    bool hough = false;          ///< Result::finderTrace, except its cell components.
    bool cellComponents = false; ///< Result::finderTrace.cellComponents.
    bool glyphs = false;         ///< Puzzle::trace.
    bool operator==(const Tracing&) const = default;
};

/// The user's statements about one puzzle, which override what is read.
struct Edits {
    puzzle::Corrections clues;
    std::optional<puzzle::Layout> layout{};
    /// Clues that the user has checked against the paper. They are used if the reading gives no answer.
    std::optional<puzzle::Board> vouched{};

    [[nodiscard]] bool corrects() const { return !clues.isBlank() || layout; }
    bool operator==(const Edits&) const = default;
};

/// All that flows from the user to the scanner.
struct Request {
    Options options;
    Tracing tracing;
    std::optional<PuzzleId> mainPuzzle; ///< The user's choice among several in view.
    std::map<PuzzleId, Edits> edits;
    std::optional<mesh::Quad> corners; ///< Of a still picture's grid, as the user has marked them.
    std::uint64_t generation = 0;      ///< Echoed in the result.

    /// The edits for a puzzle. They are empty if they were made for a grid of another size.
    [[nodiscard]] Edits editsOf(PuzzleId id, int side) const {
        const auto found = edits.find(id);
        return found != edits.end() && found->second.clues.side() == side ? found->second
                                                                          : Edits{puzzle::Corrections(side)};
    }
    bool operator==(const Request&) const = default;
};

} // namespace sudokucam::scan
