#include "session/question.h"

#include <utility>

namespace sudokucam::session {
namespace {

constexpr int kFramesBeforeAsking = 15; // a better frame often settles it

} // namespace

void QuestionKeeper::observe(const pipeline::ScannedFramePtr& scanned, bool isHeld) {
    if (scanned->result.puzzles.empty()) {
        return;
    }
    const scan::Puzzle& main = scanned->result.puzzles.front();
    framesAlike_ = std::exchange(latest_, main.questions) == main.questions ? framesAlike_ + 1 : 1;
    if (isHeld || main.solution || framesAlike_ == kFramesBeforeAsking) {
        kept_ = main.questions.empty() ? nullptr : scanned;
    }
}

std::optional<Question> QuestionKeeper::questionFor(const game::Game& game) const {
    if (!kept_ || game.trust != game::Trust::unchecked ||
        game.layout().side() != kept_->result.puzzles.front().layout.side()) {
        return std::nullopt;
    }
    for (const puzzle::Cell cell : kept_->result.puzzles.front().questions) {
        if (game.doubtful[cell] && !game.corrections[cell]) {
            return Question{kept_, cell};
        }
    }
    return std::nullopt;
}

} // namespace sudokucam::session
