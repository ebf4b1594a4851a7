#pragma once

#include "puzzle/board.h"
#include "puzzle/rules.h"

#include <algorithm>
#include <bitset>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sudokucam::puzzle {

/// Cells that hold every digit exactly once.
struct House {
    enum class Kind { row, column, box, piece, diagonal, window };

    Kind kind = Kind::row;
    int number = 0; ///< Index among the houses of its kind in its grid. Diagonal 0 starts at the top left.
    int grid = 0;   ///< Which of a samurai's five grids, in reading order; otherwise 0.
    std::vector<Cell> cells; ///< In reading order.

    [[nodiscard]] bool has(Cell cell) const { return std::binary_search(cells.begin(), cells.end(), cell); }
    /// A box or a jigsaw piece.
    [[nodiscard]] bool isRegion() const { return kind == Kind::box || kind == Kind::piece; }
    bool operator==(const House&) const = default;
};

/// Cells in which no digit repeats, and whose digits add up to the sum.
struct Cage {
    int sum = 0;
    std::vector<Cell> cells;

    bool operator==(const Cage&) const = default;
};

/// A puzzle's rules as data: its cells, symbols, houses and cages. It never changes, and is cheap to copy.
/// See layout_plan.h for how one is made.
class Layout {
public:
    struct Parts {
        Rules rules = Rules::classic;
        int side = 0;
        std::string symbols; ///< One for each digit.
        std::vector<House> houses;
        std::vector<Cage> cages;

        bool operator==(const Parts&) const = default;
    };

    /// The classic 9x9.
    Layout() : Layout(classic()) {}
    /// Each house has a cell for each symbol, and each cell of a cage is in a house and in no other cage.
    explicit Layout(Parts parts);

    // Both are 9x9.
    static const Layout& classic();
    static const Layout& diagonal();

    /// Only a label: the first that applies of samurai, killer, jigsaw, windoku, diagonal and classic. The
    /// actual constraints are the houses and the cages.
    [[nodiscard]] Rules rules() const { return shared_->parts.rules; }
    /// The side of the bounding square. A samurai does not fill its square.
    [[nodiscard]] int side() const { return shared_->parts.side; }
    [[nodiscard]] int digitCount() const { return static_cast<int>(symbols().size()); }
    [[nodiscard]] std::string_view symbols() const { return shared_->parts.symbols; }
    /// `.` for a blank.
    [[nodiscard]] char symbolOf(Digit digit) const {
        return digit.isBlank() ? '.' : symbols()[digit.value() - 1];
    }

    /// The digit as the page prints it: its symbol, or a number if the page prints 10 to 16 instead of
    /// letters.
    [[nodiscard]] std::string textOf(Digit digit) const {
        return writesNumbers_ && !digit.isBlank() ? std::to_string(lowestNumber() + digit.value() - 1)
                                                  : std::string(1, symbolOf(digit));
    }
    [[nodiscard]] bool writesNumbers() const { return writesNumbers_; }
    /// A copy with writesNumbers() set. The flag only affects display, so the copy equals the original.
    [[nodiscard]] Layout writingNumbers(bool writes) const {
        Layout same = *this;
        same.writesNumbers_ = writes;
        return same;
    }
    /// The number that the first symbol stands for: 0 or 1.
    [[nodiscard]] int lowestNumber() const { return symbols().front() - '0'; }

    /// In reading order.
    [[nodiscard]] const std::vector<Cell>& cells() const { return shared_->cells; }
    [[nodiscard]] bool has(Cell cell) const { return !housesOf(cell).empty(); }

    /// The rows, the columns, the regions, and then any others.
    [[nodiscard]] const std::vector<House>& houses() const { return shared_->parts.houses; }
    [[nodiscard]] const std::vector<Cage>& cages() const { return shared_->parts.cages; }
    [[nodiscard]] bool has(House::Kind kind) const {
        return std::ranges::count(houses(), kind, &House::kind) > 0;
    }
    /// Indices into houses(), in ascending order.
    [[nodiscard]] const std::vector<int>& housesOf(Cell cell) const { return shared_->housesOf[cell]; }
    /// The first house of that kind that holds the cell; null if there is none.
    [[nodiscard]] const House* houseOf(Cell cell, House::Kind kind) const;

    /// Whether two different cells share a house or a cage, and so may not hold the same digit.
    [[nodiscard]] bool arePeers(Cell a, Cell b) const { return shared_->peers[a][b.number(side())]; }

    bool operator==(const Layout& other) const {
        return shared_ == other.shared_ || shared_->parts == other.shared_->parts;
    }

private:
    struct Shared {
        Parts parts;
        std::vector<Cell> cells;
        PerCell<std::vector<int>> housesOf;
        PerCell<std::bitset<kLargestSide * kLargestSide>> peers;
    };

    std::shared_ptr<const Shared> shared_;
    bool writesNumbers_ = false;
};

/// Marks a position in the gaps between a samurai's grids.
inline constexpr char kGapSymbol = '#';

/// A character for each cell of the square: its symbol, `.` for a blank, or kGapSymbol.
std::string toString(const Board& board, const Layout& layout = Layout::classic());

} // namespace sudokucam::puzzle
