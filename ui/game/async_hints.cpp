#include "game/async_hints.h"

namespace sudokucam::game {
namespace {

hints::Grade computeGrade(const hints::Position& start, const std::stop_token& stop) {
    return hints::gradeOf(hints::walkThrough(start, stop));
}

} // namespace

AsyncHints::AsyncHints(const std::function<void()>& onReady)
    : grades_(computeGrade, onReady), steps_(hints::nextStep, onReady),
      walkthroughs_([](const hints::Position& position,
                       const std::stop_token& stop) { return hints::walkThrough(position, stop); },
                    onReady) {}

void AsyncHints::addHintsTo(BoardState& boardState, const Game& game, const ViewContext& view) {
    const std::optional<hints::Position>& position = boardState.position;
    const auto grade = grades_.get(
        position ? std::optional(hints::startOf(game.clues(), position->solution.value(), position->layout))
                 : std::nullopt);
    boardState.grade = grade ? std::optional(*grade) : std::nullopt;

    const auto step = steps_.get(view.stage != Stage::none && !boardState.mistake ? position : std::nullopt);
    boardState.isSeekingStep = steps_.isBusy();
    if (step && *step) {
        showStep(boardState, step->value(), view.stage);
    }
    boardState.walkthrough =
        walkthroughs_.get(view.listsSteps && !boardState.hasMistake ? position : std::nullopt);
}

} // namespace sudokucam::game
