#include "find/line_lattice.h"

#include "find/thresholds.h"
#include "mesh/homography.h"
#include "mesh/rectify.h"
#include "mesh/statistics.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

// Grids of other sizes are found by counting: see border_guess.h and cell_lattice.h.
constexpr int kLines = mesh::kUsualCells + 1;

/// Cells between the first and second, and the first and third, of three lines that seed a lattice.
constexpr std::array<std::pair<int, int>, 4> kSeedSpans{{{3, 6}, {3, 9}, {6, 9}, {2, 4}}};

/// Where a line crosses the transversal, which runs across the family through its centre.
struct Crossing {
    float place = 0; ///< Pixels from the centre.
    float slope = 0; ///< Lines through one vanishing point have a slope linear in their place.
    float strength = 0;
    const HoughLine* line = nullptr;
};

/// Evenly spaced lines under perspective: line i lies at origin + gain * i / (1 + taper * i).
struct Ruler {
    Crossing origin;
    float gain = 0;
    float taper = 0;
    float slopePerPixel = 0;

    [[nodiscard]] float placeOf(int index) const { return origin.place + gain * index / (1 + taper * index); }
    [[nodiscard]] float indexOf(float place) const {
        return (place - origin.place) / std::max(gain - taper * (place - origin.place), 1e-3F);
    }
    [[nodiscard]] bool fitsSlope(const Crossing& crossing) const {
        return std::abs(origin.slope + slopePerPixel * (crossing.place - origin.place) - crossing.slope) <
               kThresholds.lattice.slopeTolerance;
    }
};

std::optional<Ruler> rulerThrough(const Crossing& a, const Crossing& b, const Crossing& c,
                                  std::pair<int, int> span) {
    const float toB = b.place - a.place;
    const float toC = c.place - a.place;
    const float near = toB / span.first;
    const float far = (toC - toB) / (span.second - span.first);
    if (std::min(near, far) < kThresholds.lattice.smallestSpacing ||
        std::max(near, far) > kThresholds.lattice.mostForeshortening * std::min(near, far)) {
        return std::nullopt;
    }
    Ruler ruler{a};
    ruler.taper = (toC / span.second - near) / (toB - toC);
    ruler.gain = near * (1 + ruler.taper * span.first);
    ruler.slopePerPixel = (c.slope - a.slope) / toC;
    return ruler.fitsSlope(b) ? std::optional(ruler) : std::nullopt;
}

/// The lines of a family, each assigned to the nearest tick of a ruler. Element 0 is tick kFirst.
struct Ticks {
    static constexpr int kFirst = -6;
    static constexpr int kCount = 17;
    std::array<const Crossing*, kCount> crossing{};
    std::array<float, kCount> strength{};
    std::array<float, kCount> strayAfter{}; ///< Squared strengths of the lines between a tick and the next.
};

Ticks sortOntoTicks(const Ruler& ruler, const std::vector<Crossing>& crossings) {
    Ticks ticks;
    for (const Crossing& crossing : crossings) {
        const float index = ruler.indexOf(crossing.place) - Ticks::kFirst;
        if (!(index >= 0 && index < Ticks::kCount - 1) || !ruler.fitsSlope(crossing)) {
            continue;
        }
        const int tick = cvRound(index);
        const float miss = std::abs(index - tick) / kThresholds.lattice.placeTolerance;
        const float strength = crossing.strength * (1 - miss * miss / 2);
        if (miss > 1) {
            ticks.strayAfter[static_cast<int>(index)] += crossing.strength * crossing.strength;
        } else if (strength > ticks.strength[tick]) {
            ticks.strength[tick] = strength;
            ticks.crossing[tick] = &crossing;
        }
    }
    return ticks;
}

struct Choice {
    Ticks ticks;
    int first = 0; ///< The tick that is line 0.
    float from = 0;
    float to = 0;
    float score = 0;
};

/// Scores the ten ticks from `first`. A missing line costs nothing outside `visible`, the range of places
/// that are in the picture.
float scoreWindow(const Ruler& ruler, const Ticks& ticks, int first, std::pair<float, float> visible) {
    float score =
        -kThresholds.lattice.beyondWeight * (ticks.strength[first - 1] + ticks.strength[first + kLines]);
    for (int line = 0; line < kLines; ++line) {
        const int tick = first + line;
        const bool isThick = mesh::isThickLine(line, mesh::kUsualCells);
        if (ticks.crossing[tick] != nullptr) {
            score += ticks.strength[tick] * (isThick ? kThresholds.lattice.thickWeight : 1);
        } else if (const float place = ruler.placeOf(tick + Ticks::kFirst);
                   place > visible.first && place < visible.second) {
            score -= isThick ? kThresholds.lattice.missingThick : kThresholds.lattice.missingThin;
        }
        score -= line < mesh::kUsualCells ? kThresholds.lattice.strayWeight * ticks.strayAfter[tick] : 0;
    }
    return score;
}

/// Keeps the best few choices whose ends differ by more than half a cell.
void offer(std::vector<Choice>& best, const Choice& choice) {
    const float tolerance = (choice.to - choice.from) / mesh::kUsualCells / 2;
    const auto same = std::find_if(best.begin(), best.end(), [&](const Choice& other) {
        return std::abs(other.from - choice.from) < tolerance && std::abs(other.to - choice.to) < tolerance;
    });
    if (same == best.end()) {
        best.push_back(choice);
    } else if (same->score < choice.score) {
        *same = choice;
    }
    std::stable_sort(best.begin(), best.end(),
                     [](const Choice& a, const Choice& b) { return a.score > b.score; });
    best.resize(std::min(best.size(), kThresholds.lattice.mostLattices));
}

void tryRuler(const Ruler& ruler, int seedSpan, const std::vector<Crossing>& crossings,
              std::pair<float, float> visible, std::vector<Choice>& best) {
    const Ticks ticks = sortOntoTicks(ruler, crossings);
    for (int start = seedSpan - mesh::kUsualCells; start <= 0; ++start) {
        const int first = start - Ticks::kFirst;
        const float score = scoreWindow(ruler, ticks, first, visible);
        const float from = ruler.placeOf(start);
        const float to = ruler.placeOf(start + mesh::kUsualCells);
        if (from < to &&
            score > (best.size() < kThresholds.lattice.mostLattices ? kThresholds.lattice.leastScore
                                                                    : best.back().score)) {
            offer(best, {ticks, first, from, to, score});
        }
    }
}

std::vector<Crossing> crossingsOf(const LineFamily& family, cv::Point2f centre, cv::Point2f across) {
    const cv::Point2f along = family.direction();
    std::vector<int> votes;
    votes.reserve(family.lines.size());
    for (const HoughLine& line : family.lines) {
        votes.push_back(line.votes);
    }
    const auto strong = static_cast<float>(mesh::quantile(votes, kThresholds.lattice.strongQuantile));
    std::vector<Crossing> crossings;
    for (const HoughLine& line : family.lines) {
        const cv::Point2f direction = line.direction();
        const double crossing = across.cross(direction);
        crossings.push_back({static_cast<float>((line.from - centre).cross(direction) / crossing),
                             static_cast<float>(direction.cross(along) / crossing),
                             std::min(1.F, line.votes / strong), &line});
    }
    std::sort(crossings.begin(), crossings.end(),
              [](const Crossing& a, const Crossing& b) { return a.place < b.place; });
    return crossings;
}

std::pair<float, float> visibleRange(cv::Point2f centre, cv::Point2f across, cv::Size mapSize) {
    const auto reach = [&](float sign) {
        float place = 0;
        while (mesh::isInView(centre + across * place, mapSize, -2 * kPointBlock)) {
            place += sign * kPointBlock;
        }
        return place;
    };
    return {reach(-1), reach(1)};
}

} // namespace

std::vector<LineLattice> findLattices(const LineFamily& family, cv::Point2f centre, cv::Point2f across,
                                      cv::Size mapSize) {
    const std::vector<Crossing> crossings = crossingsOf(family, centre, across);
    const std::pair<float, float> visible = visibleRange(centre, across, mapSize);
    std::vector<Choice> best;
    for (auto a = crossings.begin(); a != crossings.end(); ++a) {
        for (auto b = a + 1; b != crossings.end(); ++b) {
            for (auto c = b + 1; c != crossings.end(); ++c) {
                for (const std::pair<int, int>& span : kSeedSpans) {
                    if (const std::optional<Ruler> ruler = rulerThrough(*a, *b, *c, span)) {
                        tryRuler(*ruler, span.second, crossings, visible, best);
                    }
                }
            }
        }
    }
    std::vector<LineLattice> lattices;
    for (const Choice& choice : best) {
        LineLattice& lattice = lattices.emplace_back();
        lattice.score = choice.score;
        for (int line = 0; line < kLines; ++line) {
            if (const Crossing* crossing = choice.ticks.crossing[choice.first + line]) {
                lattice.lines[line] = *crossing->line;
            }
        }
    }
    return lattices;
}

std::optional<mesh::Mesh> crossLattices(const LineLattice& rows, const LineLattice& columns) {
    std::vector<mesh::Correspondence> pairs;
    for (int row = 0; row < kLines; ++row) {
        for (int column = 0; column < kLines; ++column) {
            const std::optional<HoughLine>& flat = rows.lines[row];
            const std::optional<HoughLine>& steep = columns.lines[column];
            if (flat && steep) {
                const cv::Point2f run = steep->to - steep->from;
                const double share =
                    (steep->from - flat->from).cross(run) / (flat->to - flat->from).cross(run);
                pairs.push_back({cv::Point2f(column, row), flat->from + (flat->to - flat->from) * share});
            }
        }
    }
    const std::optional<cv::Matx33d> homography = mesh::fitHomography(pairs);
    return homography ? std::optional(mesh::Mesh::fromHomography(*homography)) : std::nullopt;
}

} // namespace sudokucam::find
