#include "hints/candidate_grid.h"

#include <numeric>

namespace sudokucam::hints {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

CandidateGrid::CandidateGrid(puzzle::Layout layout)
    : layout_(std::move(layout)), digits_(DigitSet::upTo(layout_.digitCount()).digits()),
      houseOrder_(layout_.houses().size()), peers_(layout_.side()), candidates_(layout_.side()) {
    constexpr int kLargestImpliedSum = 8; // cells
    impliedSums_ = solve::findImpliedSums(layout_, kLargestImpliedSum);
    std::iota(houseOrder_.begin(), houseOrder_.end(), 0);
    std::stable_partition(houseOrder_.begin(), houseOrder_.end(),
                          [&](int index) { return house(index).isRegion(); });
    const auto makePeers = [&](const Cells& group) {
        const CellSet members(group);
        for (const Cell cell : group) {
            peers_[cell] = (peers_[cell] | members) - CellSet(cell);
        }
    };
    for (const puzzle::House& group : layout_.houses()) {
        houseCells_.emplace_back(group.cells);
        makePeers(group.cells);
    }
    for (const puzzle::Cage& cage : layout_.cages()) {
        makePeers(cage.cells);
    }
}

void CandidateGrid::setCandidates(const puzzle::Candidates& candidates, const puzzle::Board& filled) {
    filled_ = filled;
    candidates_ = candidates;
    open_ = bivalue_ = {};
    places_ = {};
    for (const Cell cell : layout_.cells()) {
        for (const Digit digit : candidatesIn(cell)) {
            open_.add(cell);
            places_[digit.value()].add(cell);
        }
        if (candidatesIn(cell).size() == 2) {
            bivalue_.add(cell);
        }
    }
}

DigitSet CandidateGrid::candidatesIn(const CellSet& cells) const {
    DigitSet all;
    for (const Cell cell : cells) {
        all = all | candidatesIn(cell);
    }
    return all;
}

std::vector<ConjugatePair> CandidateGrid::conjugatePairsOf(Digit digit) const {
    std::vector<ConjugatePair> pairs;
    for (const int index : houses()) {
        if (const CellSet places = placesOf(digit, index); places.size() == 2) {
            const Cells two = places.list();
            pairs.push_back({index, two[0], two[1]});
            pairs.push_back({index, two[1], two[0]});
        }
    }
    return pairs;
}

std::vector<int> CandidateGrid::housesHolding(const CellSet& cells) const {
    std::vector<int> holding = layout_.housesOf(cells.front());
    std::erase_if(holding, [&](int index) { return !cells.isWithin(cellsOf(index)); });
    return holding;
}

CellSet CandidateGrid::peersOf(const CellSet& cells) const {
    CellSet common = open_;
    for (const Cell cell : cells) {
        common = common & peers_[cell];
    }
    return common;
}

std::vector<Link> CandidateGrid::linksThrough(const std::vector<Node>& nodes) const {
    std::vector<Link> links;
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        Link link{nodes[index - 1], nodes[index], index % 2 == 1};
        const CellSet both = CellSet(link.from.cells) | CellSet(link.to.cells);
        for (const int holding : housesHolding(both)) {
            if (link.isStrong && link.from.digit == link.to.digit &&
                placesOf(link.to.digit, holding) == both && !link.house) {
                link.house = holding;
            }
        }
        links.push_back(std::move(link));
    }
    return links;
}

puzzle::Candidates CandidateGrid::candidatesAmong(const CellSet& cells, DigitSet digits) const {
    puzzle::Candidates found(layout_.side());
    for (const Cell cell : cells) {
        found[cell] = candidatesIn(cell) & digits;
    }
    return found;
}

} // namespace sudokucam::hints
