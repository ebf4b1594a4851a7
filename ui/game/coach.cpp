#include "game/coach.h"

namespace sudokucam::game {
namespace {

hints::Grade workOutGrade(const hints::Position& start, const std::stop_token& stop) {
    return hints::gradeOf(hints::walkThrough(start, stop));
}

} // namespace

Coach::Coach(const std::function<void()>& answered)
    : grades_(workOutGrade, answered), steps_(hints::nextStep, answered),
      walkthroughs_([](const hints::Position& position,
                       const std::stop_token& stop) { return hints::walkThrough(position, stop); },
                    answered) {}

void Coach::advise(BoardFace& face, const Game& game, const Viewing& viewing) {
    const std::optional<hints::Position>& position = face.position;
    const auto grade = grades_.ask(
        position ? std::optional(hints::startOf(game.clues(), position->solution.value(), position->layout))
                 : std::nullopt);
    face.grade = grade ? std::optional(*grade) : std::nullopt;

    const auto step = steps_.ask(viewing.stage != Stage::none && !face.mistake ? position : std::nullopt);
    face.isSeekingStep = steps_.isBusy();
    if (step && *step) {
        showStep(face, step->value(), viewing.stage);
    }
    face.walkthrough = walkthroughs_.ask(viewing.listsSteps && !face.hasMistake ? position : std::nullopt);
}

} // namespace sudokucam::game
