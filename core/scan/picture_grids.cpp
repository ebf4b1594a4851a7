#include "page/inspection.h"
#include "scan/corrections.h"
#include "scan/plausibility.h"
#include "scan/ranking.h"
#include "scan/report.h"
#include "scan/scanner.h"
#include "scan/searches.h"
#include "scan/stopwatch.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using verdict::Status;

constexpr int kStillSnaps = 12;
constexpr int kLargePicture = 1'100'000; // pixels; the usual search may miss a second, smaller grid in it
constexpr find::Search kFinestSearch{.pixelCount = 4'000'000};
constexpr find::Search kFineDarkModeSearch{.pixelCount = 1'000'000, .polarity = mesh::Polarity::lightOnDark};

/// The best reading so far of each grid in one picture.
class PictureScan {
public:
    PictureScan(const cv::Mat3b& picture, const Request& request) : request_(request), pyramid_(picture) {
        stopwatch_.lap(Stage::reduce);
    }

    void search(find::Search search) {
        search.mostSnaps = kStillSnaps;
        std::vector<mesh::Mesh> settled;
        for (const Entry& entry : entries_) {
            if (entry.puzzle.status != Status::uncertain) {
                settled.push_back(entry.puzzle.mesh);
            }
        }
        runSearch(finder_, pyramid_, search, request_.options.finder, settled,
                  [&](const mesh::LocatedGrid& located) { return read(located, search); });
        stopwatch_.lap(Stage::find);
    }

    [[nodiscard]] bool hasAnswer() const {
        return std::any_of(entries_.begin(), entries_.end(),
                           [](const Entry& entry) { return entry.puzzle.status == Status::solved; });
    }

    Result finish() {
        Result result;
        for (Entry& entry : entries_) {
            // Ids come from the reading alone, so that a correction cannot move to another grid.
            const auto id = static_cast<PuzzleId>(result.puzzles.size() + 1);
            if (request_.corrections.contains(id)) {
                applyCorrections(request_, id, entry.inspection.reading);
                entry.puzzle =
                    report(entry.puzzle.mesh, entry.inspection, judge(entry.inspection), request_.tracing);
            }
            entry.puzzle.id = id;
            result.puzzles.push_back(std::move(entry.puzzle));
        }
        rankPuzzles(result.puzzles, pyramid_.size(), request_.mainPuzzle);
        const find::Search shown = entries_.empty()
                                       ? kUsualSearch
                                       : entries_[static_cast<int>(result.puzzles.front().id) - 1].search;
        result.finderTrace = traceSearch(finder_, pyramid_, shown, request_.tracing);
        stopwatch_.lap(Stage::find);
        result.timings = stopwatch_.timings();
        result.generation = request_.generation;
        return result;
    }

private:
    struct Entry {
        Puzzle puzzle;
        page::Inspection inspection;
        find::Search search;
        float merit = 0;
    };

    /// Any verdict beats none; between equals, the surer cells win.
    static float meritOf(const Puzzle& found) {
        float merit = found.status == Status::uncertain ? 0 : found.cells.size();
        merit += found.status == Status::solved ? found.cells.size() : 0;
        for (const verdict::CellReading& cell : found.cells) {
            merit += cell.confidence;
        }
        return merit;
    }

    [[nodiscard]] verdict::Verdict judge(const page::Inspection& inspection) const {
        return verdict::decide(inspection.reading, request_.options.rules, solve::Effort::exhaustive);
    }

    bool read(const mesh::LocatedGrid& located, const find::Search& search) {
        stopwatch_.lap(Stage::find);
        const page::Inspection inspection =
            page::inspect(page::viewFromFront(pyramid_, located), request_.options.reader);
        stopwatch_.lap(Stage::read);
        const verdict::Verdict verdict = judge(inspection);
        stopwatch_.lap(Stage::decide);
        if (verdict.status != Status::solved && !looksLikePuzzle(located.ruling, inspection.reading)) {
            return false;
        }
        Entry entry{
            report(page::upright(located.mesh, inspection.turn), inspection, verdict, request_.tracing),
            inspection, search};
        entry.merit = meritOf(entry.puzzle);
        const auto isRival = [&](const Entry& other) {
            return find::overlap(other.puzzle.mesh, located.mesh);
        };
        if (std::none_of(entries_.begin(), entries_.end(), [&](const Entry& other) {
                // The light beside each dark line makes a grid too, a little off the true one.
                const float headStart = other.search.polarity == search.polarity ? 0 : puzzle::kClassicSide;
                return isRival(other) && other.merit + headStart >= entry.merit;
            })) {
            std::erase_if(entries_, isRival);
            entries_.push_back(std::move(entry));
        }
        return verdict.status == Status::solved;
    }

    const Request& request_;
    Stopwatch stopwatch_;
    mesh::Pyramid pyramid_;
    find::GridFinder finder_;
    std::vector<Entry> entries_;
};

} // namespace

Result scanPicture(const cv::Mat3b& picture, const Request& request) {
    CV_Assert(!picture.empty());
    PictureScan scan(picture, request);
    scan.search(kUsualSearch);
    if (!scan.hasAnswer() || picture.total() > kLargePicture) {
        scan.search(kFineSearch);
    }
    for (const find::Search& search : {kCoarseSearch, kDarkModeSearch, kFineDarkModeSearch}) {
        if (!scan.hasAnswer()) {
            scan.search(search);
        }
    }
    if (!scan.hasAnswer() && picture.total() > 2 * static_cast<std::size_t>(kFineSearch.pixelCount)) {
        scan.search(kFinestSearch);
    }
    return scan.finish();
}

} // namespace sudokucam::scan
