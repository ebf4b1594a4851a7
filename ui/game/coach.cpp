#include "game/coach.h"

namespace sudokucam::game {
namespace {

hints::Grade computeGrade(const hints::Position& start, const std::stop_token& stop) {
    return hints::gradeOf(hints::walkThrough(start, stop));
}

} // namespace

Coach::Coach(const std::function<void()>& onReady)
    : grades_(computeGrade, onReady), steps_(hints::nextStep, onReady),
      walkthroughs_([](const hints::Position& position,
                       const std::stop_token& stop) { return hints::walkThrough(position, stop); },
                    onReady) {}

void Coach::addHintsTo(BoardFace& face, const Game& game, const ViewContext& view) {
    const std::optional<hints::Position>& position = face.position;
    const auto grade = grades_.ask(
        position ? std::optional(hints::startOf(game.clues(), position->solution.value(), position->layout))
                 : std::nullopt);
    face.grade = grade ? std::optional(*grade) : std::nullopt;

    const auto step = steps_.ask(view.stage != Stage::none && !face.mistake ? position : std::nullopt);
    face.isSeekingStep = steps_.isBusy();
    if (step && *step) {
        showStep(face, step->value(), view.stage);
    }
    face.walkthrough = walkthroughs_.ask(view.listsSteps && !face.hasMistake ? position : std::nullopt);
}

} // namespace sudokucam::game
