#include "puzzle/layout.h"

#include "puzzle/layout_plan.h"

namespace sudokucam::puzzle {

Layout::Layout(Parts parts) {
    constexpr int kUsualHousesOfCell = 3;
    const int side = parts.side;
    Shared made{std::move(parts), {}, decltype(Shared::housesOf)(side), decltype(Shared::peers)(side)};
    const auto makePeers = [&](const std::vector<Cell>& group) {
        std::bitset<kLargestSide * kLargestSide> members;
        for (const Cell cell : group) {
            members.set(cell.number(side));
        }
        for (const Cell cell : group) {
            (made.peers[cell] |= members).reset(cell.number(side));
        }
    };
    for (int index = 0; const House& house : made.parts.houses) {
        makePeers(house.cells);
        for (const Cell cell : house.cells) {
            made.housesOf[cell].reserve(kUsualHousesOfCell);
            made.housesOf[cell].push_back(index);
        }
        ++index;
    }
    for (const Cage& cage : made.parts.cages) {
        makePeers(cage.cells);
    }
    std::ranges::copy_if(cellsOfSquare(side), std::back_inserter(made.cells),
                         [&](Cell cell) { return !made.housesOf[cell].empty(); });
    shared_ = std::make_shared<const Shared>(std::move(made));
}

const Layout& Layout::classic() {
    static const Layout layout = makeLayout({});
    return layout;
}

const Layout& Layout::diagonal() {
    static const Layout layout = makeLayout({.rules = Rules::diagonal});
    return layout;
}

const House* Layout::houseOf(Cell cell, House::Kind kind) const {
    for (const int index : housesOf(cell)) {
        if (houses()[index].kind == kind) {
            return &houses()[index];
        }
    }
    return nullptr;
}

std::string toString(const Board& board, const Layout& layout) {
    std::string text(board.size(), kGapSymbol);
    // A store through a char* may alias anything, so these locals save a reload on every iteration.
    const std::string_view symbols = layout.symbols();
    const int side = layout.side();
    const Digit* const digits = board.begin();
    char* const written = text.data();
    for (const Cell cell : layout.cells()) {
        const Digit digit = digits[cell.number(side)];
        written[cell.number(side)] = digit.isBlank() ? '.' : symbols[digit.value() - 1];
    }
    return text;
}

} // namespace sudokucam::puzzle
