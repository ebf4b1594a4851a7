#include "puzzle/clash.h"

namespace sudokucam::puzzle {
namespace {

/// The first cell in reading order that clashes with this one.
std::optional<Cell> firstClashWith(Cell cell, const Board& board, const Layout& layout) {
    if (board[cell].isBlank()) {
        return std::nullopt;
    }
    const auto other = std::ranges::find_if(
        layout.cells(), [&](Cell peer) { return board[peer] == board[cell] && layout.arePeers(cell, peer); });
    return other == layout.cells().end() ? std::nullopt : std::optional(*other);
}

} // namespace

std::optional<Clash> findClash(const Board& board, const Layout& layout) {
    for (const Cell cell : layout.cells()) {
        if (const std::optional<Cell> other = firstClashWith(cell, board, layout); other && *other < cell) {
            return Clash{*other, cell};
        }
    }
    return std::nullopt;
}

PerCell<bool> clashingCells(const Board& board, const Layout& layout) {
    PerCell<bool> clashing(layout.side());
    for (const Cell cell : layout.cells()) {
        clashing[cell] = firstClashWith(cell, board, layout).has_value();
    }
    return clashing;
}

} // namespace sudokucam::puzzle
