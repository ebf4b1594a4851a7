#include "hint_command.h"

#include "formats/json_text.h"
#include "puzzle_input.h"
#include "step_report.h"

#include <iostream>

namespace sudokucam::cli {
namespace {

std::vector<hints::Step> stepsAt(const hints::Position& position, const HintCommand& command) {
    std::optional<hints::Technique> technique = command.technique;
    if (!technique || technique == hints::Technique::reveal) {
        const std::optional<hints::Step> next =
            technique ? hints::reveal(position) : hints::nextStep(position);
        if (!next || !command.all || next->technique == hints::Technique::reveal) {
            return next ? std::vector{*next} : std::vector<hints::Step>();
        }
        technique = next->technique;
    }
    hints::CandidateGrid grid(position.layout);
    grid.setCandidates(position.candidates(), position.filled);
    using enum hints::Findings::Wanted;
    return hints::findSteps(grid, *technique, position.uniqueness(), command.all ? all : easiest);
}

/// Steps after the first are indented, so that each puzzle gives exactly one unindented line.
std::string stepsAsLines(const std::vector<hints::Step>& steps, const puzzle::Layout& layout) {
    std::string text;
    for (const hints::Step& step : steps) {
        text += (text.empty() ? "" : "\n  ") + stepAsText(step, layout);
    }
    return steps.empty() ? "none" : text;
}

ExitStatus giveHint(const SolvedPuzzle& solved, const HintCommand& command) {
    const puzzle::Layout& layout = solved.game.layout;
    hints::Position position{layout, solved.game.filled(), solved.game.progress.struck, std::nullopt};
    bool isPossible = true;
    if (solved.result.outcome == solve::Outcome::unique) {
        position.solution = solved.result.solution;
        if (const auto mistake =
                hints::findMistake(position.filled, position.struck, solved.result.solution)) {
            std::cout << (command.json ? formats::jsonObject({{"steps", mistakeAsJson(*mistake, layout)}})
                                       : Text::tr("Mistake: ").toStdString() + mistakeAsText(*mistake))
                      << '\n';
            return ExitStatus::solved;
        }
    } else if (solved.result.outcome != solve::Outcome::gaveUp) {
        const puzzle::Candidates candidates = position.candidates();
        const auto hasDigit = [&](puzzle::Cell cell) {
            return !position.filled[cell].isBlank() || !candidates[cell].isEmpty();
        };
        isPossible = std::ranges::all_of(layout.cells(), hasDigit) &&
                     solve::solve(position.filled, layout).outcome != solve::Outcome::unsolvable;
    }
    const std::vector<hints::Step> steps =
        isPossible && !solved.areCluesUncertain ? stepsAt(position, command) : std::vector<hints::Step>();
    std::cout << (command.json ? formats::jsonObject({{"steps", stepsAsJson(steps, layout)}})
                               : stepsAsLines(steps, layout))
              << '\n';
    if (!isPossible) {
        solved.remark(Text::tr("the position has no solution"));
    } else if (countDigits(position.filled) == std::ssize(layout.cells())) {
        solved.remark(Text::tr("the puzzle is finished"));
    } else if (steps.empty() && solved.result.outcome == solve::Outcome::multiple) {
        solved.remark(Text::tr("the clues have several solutions"));
    }
    return steps.empty() ? ExitStatus::notSolved : ExitStatus::solved;
}

} // namespace

ExitStatus run(const HintCommand& command) {
    const auto invalid = [&](const QString& message) {
        const formats::JsonFields fields{{"steps", "[]"},
                                         {"error", formats::jsonString(message.toStdString())}};
        return (command.json ? formats::jsonObject(fields) : "invalid") + '\n';
    };
    return forEachPuzzle(command.input,
                         {[&](const SolvedPuzzle& solved) { return giveHint(solved, command); }, invalid});
}

} // namespace sudokucam::cli
