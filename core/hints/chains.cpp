#include "hints/families.h"

// A chain begins and ends with a strong link, so one of its ends is true. A step's `cells` are those of the
// ends.
namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// The links that a kind of chain may use. Weak links within a house are always allowed.
struct ChainRules {
    bool hasConjugatePairs = false;
    bool hasBivalueCells = false;
    bool isMixed = false; ///< Allows weak links within a cell, and grouped nodes.
    int fewestNodes = 4;  ///< Shorter chains belong to other techniques.
};

/// The strong and weak links between nodes. Single candidates are numbered first, then any groups.
class LinkGraph {
public:
    struct Vertex {
        CellSet cells;
        Digit digit;
        std::vector<int> strong{};
        std::vector<int> weak{};
        std::vector<int> excluded{}; ///< The candidates that are false if this node is true.
    };

    LinkGraph(const CandidateGrid& grid, ChainRules rules) : grid_(grid), rules_(rules) {
        for (const Cell cell : grid.openCells()) {
            const int first = size();
            for (const Digit digit : grid.candidatesIn(cell)) {
                add(CellSet(cell), digit);
            }
            linkWithinCell(first);
        }
        candidateCount_ = size();
        for (const Digit digit : grid.digits()) {
            if (rules.isMixed) {
                addGroups(digit);
            }
            linkWithinHouses(digit);
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(vertices_.size()); }
    [[nodiscard]] const Vertex& operator[](int index) const { return vertices_[index]; }

private:
    void add(const CellSet& cells, Digit digit) {
        ofDigit_[digit.value()].push_back(size());
        vertices_.push_back({cells, digit});
    }

    void linkWithinCell(int first) {
        for (int from = first; from < size(); ++from) {
            for (int to = first; to < size(); ++to) {
                if (from == to) {
                    continue;
                }
                vertices_[from].excluded.push_back(to);
                if (rules_.isMixed) {
                    vertices_[from].weak.push_back(to);
                }
                if (rules_.hasBivalueCells && size() - first == 2) {
                    vertices_[from].strong.push_back(to);
                }
            }
        }
    }

    void addGroups(Digit digit) {
        for (const int region : grid_.houses()) {
            const CellSet places = grid_.house(region).isRegion() ? grid_.placesOf(digit, region) : CellSet();
            for (int line = 0; !places.isEmpty() && grid_.isLine(line); ++line) {
                if (const CellSet group = places & grid_.cellsOf(line); group.size() > 1) {
                    add(group, digit);
                }
            }
        }
    }

    void linkWithinHouses(Digit digit) {
        for (const int from : ofDigit_[digit.value()]) {
            Vertex& vertex = vertices_[from];
            const CellSet seen = grid_.peersOf(vertex.cells);
            std::vector<CellSet> alternatives;
            for (const int house :
                 rules_.hasConjugatePairs ? grid_.housesHolding(vertex.cells) : std::vector<int>()) {
                alternatives.push_back(grid_.placesOf(digit, house) - vertex.cells);
            }
            for (const int to : ofDigit_[digit.value()]) {
                const CellSet& cells = vertices_[to].cells;
                if (cells.isWithin(seen)) {
                    vertex.weak.push_back(to);
                    if (to < candidateCount_) {
                        vertex.excluded.push_back(to);
                    }
                }
                // Two groups may share the cell where their row and column cross.
                const auto holdsAll = [&](const CellSet& rest) {
                    return !rest.isEmpty() && rest == cells - vertex.cells;
                };
                if (std::ranges::any_of(alternatives, holdsAll) && !vertex.cells.isWithin(cells)) {
                    vertex.strong.push_back(to);
                }
            }
        }
    }

    const CandidateGrid& grid_;
    ChainRules rules_;
    std::vector<Vertex> vertices_;
    std::array<std::vector<int>, puzzle::kMostDigits + 1> ofDigit_;
    int candidateCount_ = 0;
};

/// Assumes each node false in turn and follows the links breadth first, which finds the shortest chains.
class ChainSearch {
public:
    ChainSearch(const CandidateGrid& grid, Findings& findings, ChainRules rules)
        : grid_(grid), findings_(findings), rules_(rules), graph_(grid, rules) {}

    void run() {
        for (int start = 0; start < graph_.size(); ++start) {
            if (!graph_[start].strong.empty()) {
                searchFrom(start);
            }
        }
    }

private:
    struct Visit {
        int vertex = 0;
        int length = 0; ///< Nodes so far. The vertex is true if this is even.
        int before = -1;
    };

    void searchFrom(int start) {
        std::array<std::vector<bool>, 2> isReached{std::vector<bool>(graph_.size()),
                                                   std::vector<bool>(graph_.size())};
        isReached[1][start] = true;
        visits_ = {{start, 1}};
        for (int next = 0; next < std::ssize(visits_); ++next) {
            const Visit visit = visits_[next];
            if (!findings_.wants(ratingOf(visit.length))) {
                return;
            }
            const bool isTrue = visit.length % 2 == 0;
            if (isTrue && visit.length >= rules_.fewestNodes &&
                !excludedByBoth(start, visit.vertex).empty()) {
                conclude(pathTo(next));
            }
            for (const int to : isTrue ? graph_[visit.vertex].weak : graph_[visit.vertex].strong) {
                if (!isReached[isTrue ? 1 : 0][to]) {
                    isReached[isTrue ? 1 : 0][to] = true;
                    visits_.push_back({to, visit.length + 1, next});
                }
            }
        }
    }

    [[nodiscard]] Rating ratingOf(int nodes) const {
        return findings_.baseRatingPlus(tenthsForLength(nodes));
    }

    [[nodiscard]] std::vector<int> pathTo(int visit) const {
        std::vector<int> path;
        for (; visit >= 0; visit = visits_[visit].before) {
            path.insert(path.begin(), visits_[visit].vertex);
        }
        return path;
    }

    [[nodiscard]] std::vector<int> excludedByBoth(int a, int b) const {
        std::vector<int> both;
        if (graph_[a].digit == graph_[b].digit ||
            (rules_.isMixed && (graph_[a].cells == graph_[b].cells ||
                                graph_[a].cells.isWithin(grid_.peersOf(graph_[b].cells))))) {
            std::ranges::copy_if(graph_[a].excluded, std::back_inserter(both), [&](int target) {
                return std::ranges::count(graph_[b].excluded, target) > 0;
            });
        }
        return both;
    }

    void strikeBetween(int a, int b, Step& step) const {
        for (const int target : excludedByBoth(a, b)) {
            DigitSet& struck = step.struck[graph_[target].cells.front()];
            struck = struck | DigitSet(graph_[target].digit);
        }
    }

    void conclude(const std::vector<int>& path) {
        // A path that repeats a node contains a shorter chain.
        for (auto vertex = path.begin() + 1; vertex != path.end(); ++vertex) {
            if (std::find(vertex + 1, path.end(), *vertex) != path.end() ||
                (*vertex == path.front() && vertex + 1 != path.end())) {
                return;
            }
        }
        const LinkGraph::Vertex& first = graph_[path.front()];
        const LinkGraph::Vertex& last = graph_[path.back()];
        const bool isLoop = std::ranges::count(last.weak, path.front()) > 0;
        std::vector<Node> nodes;
        std::ranges::transform(path, std::back_inserter(nodes), [&](int vertex) {
            return Node{graph_[vertex].cells.list(), graph_[vertex].digit};
        });
        Step step{.form = isLoop ? Form::loop : Form::usual,
                  .rating = ratingOf(static_cast<int>(path.size())),
                  .cells = (first.cells | last.cells).list(),
                  .struck = puzzle::Candidates(grid_.layout().side())};
        if (path.front() == path.back() && first.cells.size() == 1 && rules_.isMixed) {
            step.placed = first.digit;
        }
        strikeBetween(path.front(), path.back(), step);
        if (isLoop) {
            // In a continuous loop, one end of every weak link is true as well.
            for (std::size_t index = 1; index + 1 < path.size(); index += 2) {
                strikeBetween(path[index], path[index + 1], step);
            }
            nodes.push_back(nodes.front());
        }
        step.links = grid_.linksThrough(nodes);
        findings_.add(std::move(step));
    }

    const CandidateGrid& grid_;
    Findings& findings_;
    ChainRules rules_;
    LinkGraph graph_;
    std::vector<Visit> visits_;
};

} // namespace

void findXChains(const CandidateGrid& grid, Findings& findings) {
    ChainSearch(grid, findings, {.hasConjugatePairs = true}).run();
}

void findXyChains(const CandidateGrid& grid, Findings& findings) {
    ChainSearch(grid, findings, {.hasBivalueCells = true, .fewestNodes = 6}).run();
}

void findAlternatingChains(const CandidateGrid& grid, Findings& findings) {
    ChainSearch(grid, findings, {.hasConjugatePairs = true, .hasBivalueCells = true, .isMixed = true}).run();
}

} // namespace sudokucam::hints
