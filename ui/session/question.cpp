#include "session/question.h"

#include <algorithm>
#include <utility>

namespace sudokucam::session {
namespace {

using puzzle::Cell;

constexpr int kFramesBeforeAsking = 15; // a better frame often settles it
constexpr std::size_t kSureCellsInAReview = 9;

/// The likeliest to be misread come first.
std::vector<Cell> cellsToReview(const scan::Puzzle& found, const game::Game& game) {
    // `flagged` cells are those that the scanner asks about, and those that clash.
    enum class ReviewPriority { flagged, doubtful, hasDigit, other };
    const auto priorityOf = [&](Cell cell) {
        const verdict::CellReading& read = found.cells[cell];
        if (std::ranges::count(found.questions, cell) > 0 ||
            (found.clash && (found.clash->first == cell || found.clash->second == cell))) {
            return ReviewPriority::flagged;
        }
        if (read.doubtful || read.content == verdict::Content::unknown) {
            return ReviewPriority::doubtful;
        }
        return read.content == verdict::Content::clue || read.attempt.isEntry() ? ReviewPriority::hasDigit
                                                                                : ReviewPriority::other;
    };
    std::vector<Cell> cells = found.layout.cells();
    std::erase_if(cells, [&](Cell cell) { return game.user.clues[cell].has_value(); });
    std::ranges::stable_sort(
        cells, {}, [&](Cell cell) { return std::pair(priorityOf(cell), found.cells[cell].confidence); });
    const auto doubtful = static_cast<std::size_t>(std::ranges::count_if(
        cells, [&](Cell cell) { return priorityOf(cell) <= ReviewPriority::doubtful; }));
    cells.resize(doubtful > 0 ? doubtful : std::min(cells.size(), kSureCellsInAReview));
    return cells;
}

} // namespace

bool QuestionQueue::observe(const pipeline::ScannedFramePtr& scanned, bool isHeld, const game::Game& game) {
    if (scanned->result.puzzles.empty()) {
        return false;
    }
    const scan::Puzzle& main = scanned->result.puzzles.front();
    if (isReviewing_ && !main.solution && questionFor(game)) {
        return false;
    }
    const bool endedUnsolved = std::exchange(isReviewing_, false) && !main.solution;
    framesUnchanged_ = std::exchange(latest_, main.questions) == main.questions ? framesUnchanged_ + 1 : 1;
    if (isHeld || main.solution || framesUnchanged_ == kFramesBeforeAsking) {
        kept_ = main.questions.empty() ? nullptr : scanned;
        cells_ = main.questions;
    }
    return endedUnsolved;
}

void QuestionQueue::review(const pipeline::ScannedFramePtr& scanned, const game::Game& game) {
    kept_ = scanned;
    cells_ = cellsToReview(scanned->result.puzzles.front(), game);
    isReviewing_ = !cells_.empty();
    dismissed_.reset();
}

void QuestionQueue::dismiss(const game::Game& game) {
    dismissed_ = game.id;
    isReviewing_ = false;
}

std::optional<Question> QuestionQueue::questionFor(const game::Game& game) const {
    if (!kept_ || dismissed_ == game.id || (!isReviewing_ && game.trust != game::Trust::unchecked) ||
        game.side() != kept_->result.puzzles.front().layout.side()) {
        return std::nullopt;
    }
    const auto next = std::ranges::find_if(cells_, [&](Cell cell) {
        return !game.user.clues[cell] && (isReviewing_ || game.paper.doubtful[cell]);
    });
    if (next == cells_.end()) {
        return std::nullopt;
    }
    const verdict::CellReading& read = kept_->result.puzzles.front().cells[*next];
    return Question{
        kept_, *next, static_cast<int>(next - cells_.begin()) + 1, static_cast<int>(cells_.size()),
        isReviewing_ && read.content != verdict::Content::unknown ? std::optional(read.digit) : std::nullopt};
}

} // namespace sudokucam::session
