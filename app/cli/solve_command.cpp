#include "solve_command.h"

#include "formats/json_records.h"
#include "notation/text_writer.h"
#include "puzzle_input.h"
#include "step_report.h"
#include "wording/technique_wording.h"

#include <iostream>

namespace sudokucam::cli {
namespace {

using formats::jsonString;
using solve::Outcome;

const char* outcomeName(Outcome outcome) {
    constexpr std::array kNames{"solved", "multiple", "unsolvable", "uncertain"};
    return kNames[static_cast<std::size_t>(outcome)];
}

/// The steps and the difficulty from the clues alone, ignoring any progress.
struct Walkthrough {
    explicit Walkthrough(const SolvedPuzzle& solved) {
        const hints::Position start =
            hints::startOf(solved.game.clues, solved.result.solution, solved.game.layout);
        steps = hints::walkThrough(start);
        grade = hints::gradeOf(steps);
    }

    std::vector<hints::Step> steps;
    hints::Grade grade;
};

/// Steps are indented, so that the unindented lines stay paired with the puzzles.
std::string walkthroughAsText(const SolvedPuzzle& solved) {
    const Walkthrough walkthrough(solved);
    std::string text;
    for (int number = 0; const hints::Step& step : walkthrough.steps) {
        text += "  " + std::to_string(++number) + ". " + stepAsText(step, solved.game.layout) + '\n';
    }
    return text + QStringLiteral("  %1\n  %2\n")
                      .arg(wording::describeRating(walkthrough.grade),
                           wording::describeDifficulty(walkthrough.grade))
                      .toStdString();
}

std::string solvedAsJson(const SolvedPuzzle& solved, bool hasSteps) {
    const puzzle::Layout& layout = solved.game.layout;
    const bool isSolved = solved.result.outcome == Outcome::unique;
    formats::JsonFields fields = formats::recordFields(solved.game);
    fields.emplace_back("status", jsonString(outcomeName(solved.result.outcome)));
    fields.emplace_back("solution", isSolved ? jsonString(toString(solved.result.solution, layout)) : "null");
    fields.emplace_back("suggestedRules", formats::jsonSuggestedRules(solved.suggestsDiagonals));
    if (hasSteps && isSolved) {
        const Walkthrough walkthrough(solved);
        fields.insert(fields.end(), {{"steps", stepsAsJson(walkthrough.steps, layout)},
                                     {"difficulty", jsonString(wording::difficultyName(walkthrough.grade))},
                                     {"rating", wording::toString(walkthrough.grade.rating).toStdString()}});
    } else if (hasSteps) {
        fields.insert(fields.end(), {{"steps", "[]"}, {"difficulty", "null"}, {"rating", "null"}});
    }
    return formats::jsonObject(fields) + '\n';
}

std::string solvedAsText(const SolvedPuzzle& solved, const SolveCommand& command) {
    const std::string status = outcomeName(solved.result.outcome);
    if (solved.result.outcome != Outcome::unique) {
        return status + '\n';
    }
    const std::string solution = toString(solved.result.solution, solved.game.layout);
    const std::string text =
        command.grid ? notation::toGridText(solution, solved.game.layout) : status + ' ' + solution + '\n';
    return text + (command.steps ? walkthroughAsText(solved) : "");
}

} // namespace

ExitStatus run(const SolveCommand& command) {
    const auto answer = [&](const SolvedPuzzle& solved) {
        std::cout << (command.json ? solvedAsJson(solved, command.steps) : solvedAsText(solved, command));
        return solved.result.outcome == Outcome::unique ? ExitStatus::solved : ExitStatus::notSolved;
    };
    const auto invalid = [&](const QString& message) {
        const formats::JsonFields fields{{"status", jsonString("invalid")},
                                         {"solution", "null"},
                                         {"error", jsonString(message.toStdString())}};
        return (command.json ? formats::jsonObject(fields) : "invalid") + '\n';
    };
    return forEachPuzzle(command.input, {answer, invalid});
}

} // namespace sudokucam::cli
