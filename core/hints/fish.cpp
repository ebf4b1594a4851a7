#include "hints/families.h"

// In a fish's step, `houses` are the base lines, `covers` the cover lines, and `otherCells` the fins.
namespace sudokucam::hints {
namespace {

using puzzle::Digit;
using puzzle::DigitSet;
using puzzle::House;

constexpr int kMostFinLines = 3; // fins share a region, so they span few cover lines

class FishSearch {
public:
    FishSearch(const CandidateGrid& grid, Findings& findings, int size, bool isFinned)
        : grid_(grid), findings_(findings), size_(size), isFinned_(isFinned) {}

    void run() {
        const int gridCount = std::ranges::max(grid_.layout().houses(), {}, &House::grid).grid + 1;
        for (const Digit digit : grid_.digits()) {
            digit_ = digit;
            for (int gridIndex = 0; gridIndex < gridCount; ++gridIndex) {
                const std::vector<int> rows = openLines(House::Kind::row, gridIndex);
                const std::vector<int> columns = openLines(House::Kind::column, gridIndex);
                forEachCombination(rows, size_,
                                   [&](const std::vector<int>& bases) { tryBases(bases, columns); });
                forEachCombination(columns, size_,
                                   [&](const std::vector<int>& bases) { tryBases(bases, rows); });
            }
        }
    }

private:
    [[nodiscard]] std::vector<int> openLines(House::Kind kind, int gridIndex) const {
        std::vector<int> lines = grid_.houses();
        std::erase_if(lines, [&](int index) {
            const House& house = grid_.house(index);
            return house.kind != kind || house.grid != gridIndex || grid_.placesOf(digit_, index).isEmpty();
        });
        return lines;
    }

    [[nodiscard]] CellSet placesIn(const std::vector<int>& lines) const {
        CellSet places;
        for (const int line : lines) {
            places = places | grid_.placesOf(digit_, line);
        }
        return places;
    }

    void tryBases(const std::vector<int>& bases, const std::vector<int>& across) {
        const CellSet places = placesIn(bases);
        std::vector<int> crossed = across;
        std::erase_if(crossed, [&](int line) { return !places.meets(grid_.cellsOf(line)); });
        const int finLines = static_cast<int>(crossed.size()) - size_;
        if (isFinned_ ? finLines < 1 || finLines > kMostFinLines : finLines != 0) {
            return;
        }
        forEachCombination(crossed, size_, [&](const std::vector<int>& covers) {
            const CellSet covered = placesIn(covers);
            const CellSet fins = places - covered;
            const CellSet targets = (covered - places) & grid_.peersOf(fins);
            const auto hasBody = [&](int base) { return covered.meets(grid_.cellsOf(base)); };
            if (!targets.isEmpty() && std::ranges::all_of(bases, hasBody)) {
                findings_.addStriking(targets, DigitSet(digit_),
                                      {.cells = (places - fins).list(),
                                       .otherCells = fins.list(),
                                       .digits = DigitSet(digit_),
                                       .otherDigits = DigitSet(digit_),
                                       .houses = bases,
                                       .covers = covers});
            }
        });
    }

    const CandidateGrid& grid_;
    Findings& findings_;
    int size_;
    bool isFinned_;
    Digit digit_;
};

} // namespace

void findFish(const CandidateGrid& grid, Findings& findings, int size) {
    FishSearch(grid, findings, size, false).run();
}

void findFinnedFish(const CandidateGrid& grid, Findings& findings, int size) {
    FishSearch(grid, findings, size, true).run();
}

} // namespace sudokucam::hints
