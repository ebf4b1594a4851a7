#include "notation/game_grids.h"

#include "notation/group_grid.h"
#include "notation/string_utils.h"

#include <utility>

namespace sudokucam::notation {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

constexpr std::size_t kMostLinesBetween = 8; // the parts of one game

/// `Iccd` enters a digit in a cell, and `Ecc00d` strikes it.
bool isMove(const Line* line) {
    const std::string_view text = line == nullptr ? "" : trimmed(line->text);
    return text.size() > 3 && (text.front() == 'I' || text.front() == 'E') &&
           consistsOf(text.substr(1), "0123456789");
}

/// The look-ahead offset of the next part, skipping empty lines and captions, which have no digit.
std::size_t nextPartAt(Lines& lines, std::size_t from) {
    const auto isBetween = [](std::string_view text) {
        return text.find_first_of("0123456789|=") == std::string_view::npos &&
               text.find("--") == std::string_view::npos && std::ranges::count(text, '.') < 5;
    };
    std::size_t at = from;
    while (at < from + kMostLinesBetween && lines.ahead(at) != nullptr && isBetween(lines.ahead(at)->text)) {
        ++at;
    }
    return at;
}

/// The next grid, if it continues the same game: it must keep every group of this one.
std::optional<GroupGrid> nextGridOfGame(const GroupGrid& grid, Lines& lines) {
    std::optional<GroupGrid> next = groupGridAt(lines, nextPartAt(lines, grid.end));
    const auto isKept = [&](Cell cell) {
        return grid.groups[cell].isEmpty() || grid.groups[cell] == next->groups[cell];
    };
    const bool follows = next && !next->fault && std::ranges::all_of(grid.groups.cells(), isKept);
    return follows ? next : std::nullopt;
}

/// Tells the parts of one game from a list that holds a puzzle twice, or a puzzle and its solution.
bool areOneGame(const GroupGrid& clues, const GroupGrid& state, const std::optional<GroupGrid>& marks) {
    // Any grid continues a blank one, so a game without clues is recognised only if it has all three parts.
    if (clues.groups.isBlank() && (!marks || state.hasMarks || !clues.isFramed)) {
        return false;
    }
    if (marks && marks->hasMarks) {
        return true;
    }
    const bool isUnfinished = std::ranges::any_of(state.groups, &DigitSet::isEmpty);
    return clues.isFramed && state.isFramed &&
           (marks ? marks->groups != clues.groups : isUnfinished && state.groups != clues.groups);
}

void takeEntries(const Board& state, PlayedPuzzle& game) {
    for (const Cell cell : state.cells()) {
        game.progress.entries[cell] = game.clues[cell].isBlank() ? state[cell] : Digit();
    }
}

TextItem replayMoves(Lines& lines, PlayedPuzzle game, std::int64_t firstLine) {
    std::optional<TextItem> fault;
    for (; isMove(lines.ahead(nextPartAt(lines, 0))); lines.drop()) {
        lines.drop(nextPartAt(lines, 0));
        const std::string_view move = trimmed(lines.ahead()->text);
        const bool isEntry = move.front() == 'I';
        const int number = numberIn(move.substr(1, 2)).value_or(0);
        if (move.size() != (isEntry ? 4 : 6) || number >= puzzle::kClassicCellCount) {
            fault = fault.value_or(TextItem{lines.ahead()->number, std::nullopt, {TextFault::Kind::badMove}});
            continue;
        }
        const Cell cell = Cell::numbered(number, puzzle::kClassicSide);
        const Digit digit(move.back() - '0');
        if (!isEntry) {
            game.progress.struck[cell] = game.progress.struck[cell] | DigitSet(digit);
        } else if (game.clues[cell].isBlank()) {
            game.progress.entries[cell] = digit;
        }
    }
    game.setCandidates(game.candidates());
    return fault.value_or(itemOf(game, firstLine));
}

puzzle::Candidates groupsOf(const Board& board) {
    puzzle::Candidates groups;
    std::ranges::transform(board, groups.begin(), [](Digit digit) { return DigitSet(digit); });
    return groups;
}

} // namespace

std::optional<TextItem> readGameGrids(Lines& lines) {
    const std::optional<GroupGrid> first = groupGridAt(lines, 0);
    if (!first) {
        return std::nullopt;
    }
    const std::int64_t line = lines.ahead()->number;
    PlayedPuzzle game{{}, first->loneDigits(), {}};
    if (first->hasMarks) {
        for (const Cell cell : game.layout.cells()) {
            game.progress.entries[cell] =
                first->isEntry[cell] ? std::exchange(game.clues[cell], {}) : Digit();
        }
        game.setCandidates(first->groups);
        lines.drop(first->end);
        return first->fault.value_or(itemOf(game, line));
    }
    if (isMove(lines.ahead(nextPartAt(lines, first->end)))) {
        lines.drop(first->end);
        return replayMoves(lines, game, line);
    }
    const std::optional<GroupGrid> second = nextGridOfGame(*first, lines);
    const std::optional<GroupGrid> marks =
        !second || second->hasMarks ? second : nextGridOfGame(*second, lines);
    if (!second || !areOneGame(*first, *second, marks)) {
        lines.markAsPlain(first->end);
        return std::nullopt;
    }
    takeEntries(second->loneDigits(), game);
    if (marks) {
        game.setCandidates(marks->groups);
    }
    lines.drop(marks ? marks->end : second->end);
    return itemOf(game, line);
}

std::string toGameGrids(const PlayedPuzzle& game) {
    const puzzle::Candidates state = groupsOf(game.filled());
    const puzzle::Candidates marks = state | game.candidates();
    const bool marksIdentifyClues = std::ranges::all_of(
        marks.cells(), [&](Cell cell) { return (marks[cell].size() == 1) != game.clues[cell].isBlank(); });
    return (marksIdentifyClues ? "" : toGroupGrid(groupsOf(game.clues)) + '\n' + toGroupGrid(state) + '\n') +
           toGroupGrid(marks);
}

} // namespace sudokucam::notation
