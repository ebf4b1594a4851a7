#include "solve_report.h"

#include "formats/choice_names.h"
#include "json_text.h"
#include "notation/text_writer.h"
#include "wording/step_wording.h"

namespace sudokucam::cli {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Layout;
using solve::Outcome;

const char* outcomeName(Outcome outcome) {
    constexpr std::array kNames{"solved", "multiple", "unsolvable", "uncertain"};
    return kNames[static_cast<std::size_t>(outcome)];
}

std::vector<hints::Step> stepsFrom(const Board& clues, const solve::RuledResult& solved) {
    return hints::walkThrough(
        {clues, puzzle::Candidates(clues.side()), solved.result.solution, solved.layout});
}

/// Indented, so that the other lines stay paired with the puzzles.
std::string stepsAsText(const std::vector<hints::Step>& steps, const Layout& layout) {
    QString text;
    for (int number = 0; const hints::Step& step : steps) {
        text += QStringLiteral("  %1. %2: %3\n")
                    .arg(QString::number(++number), wording::techniqueName(step.technique),
                         wording::explain(step, layout));
    }
    return (text + "  " + wording::describeDifficulty(hints::hardestOf(steps)) + '\n').toStdString();
}

std::string jsonWholeNumber(int number) {
    return std::to_string(number);
}

/// As pairs of a cell and a digit.
std::string jsonCandidates(const puzzle::Candidates& candidates, const Layout& layout) {
    std::vector<std::array<int, 2>> pairs;
    for (const Cell cell : layout.cells()) {
        for (const puzzle::Digit digit : candidates[cell].digits()) {
            pairs.push_back({cell.number(layout.side()), layout.lowestNumber() + digit.value() - 1});
        }
    }
    return jsonArray(pairs, [](const auto& pair) { return jsonArray(pair, jsonWholeNumber); });
}

std::string jsonStep(const hints::Step& step, const Layout& layout) {
    puzzle::Candidates placed(layout.side());
    placed[step.cells.front()] = step.placed().isBlank() ? puzzle::DigitSet() : step.digits;
    return jsonObject({{"technique", jsonString(hints::nameOf(step.technique))},
                       {"places", jsonCandidates(placed, layout)},
                       {"strikes", jsonCandidates(step.struck, layout)},
                       {"text", jsonString(wording::explain(step, layout).toStdString())}});
}

std::string jsonCage(const puzzle::Cage& cage, int side) {
    return jsonObject({{"sum", jsonWholeNumber(cage.sum)}, {"cells", jsonArray(cage.cells, [side](Cell cell) {
                                                                return jsonWholeNumber(cell.number(side));
                                                            })}});
}

std::string jsonReport(const notation::TextItem& item, const solve::RuledResult& solved, bool hasSteps) {
    const Layout& layout = solved.layout;
    const int side = layout.side();
    const notation::Progress progress = item.progress.value_or(notation::Progress{
        toString(Board(side), layout), puzzle::PerCell<std::string>(side), puzzle::Candidates(side)});
    const std::optional<std::string> regions = puzzle::regionLetters(layout);
    const bool isSolved = solved.result.outcome == Outcome::unique;
    JsonFields fields{{"size", jsonWholeNumber(side)},
                      {"rules", jsonString(formats::nameOf(layout.rules(), formats::kRulesNames))},
                      {"clues", jsonString(toString(item.board.value(), layout))},
                      {"regions", regions ? jsonString(*regions) : "null"},
                      {"cages", jsonArray(layout.cages(),
                                          [side](const puzzle::Cage& cage) { return jsonCage(cage, side); })},
                      {"entries", jsonString(progress.entries)},
                      {"notes", jsonArray(progress.notes, jsonString)},
                      {"struck", jsonCandidates(progress.struck, layout)},
                      {"status", jsonString(outcomeName(solved.result.outcome))},
                      {"solution", isSolved ? jsonString(toString(solved.result.solution, layout)) : "null"}};
    if (hasSteps) {
        const auto steps = isSolved ? stepsFrom(item.board.value(), solved) : std::vector<hints::Step>();
        fields.emplace_back(
            "steps", jsonArray(steps, [&](const hints::Step& step) { return jsonStep(step, layout); }));
        fields.emplace_back("difficulty",
                            isSolved ? jsonString(wording::difficultyName(hints::hardestOf(steps))) : "null");
    }
    return jsonObject(fields) + '\n';
}

} // namespace

std::string solveReport(const notation::TextItem& item, const solve::RuledResult& solved,
                        const SolveCommand& command) {
    if (command.json) {
        return jsonReport(item, solved, command.steps);
    }
    const std::string status = outcomeName(solved.result.outcome);
    if (solved.result.outcome != Outcome::unique) {
        return status + '\n';
    }
    const std::string solution = toString(solved.result.solution, solved.layout);
    std::string text =
        command.grid ? notation::toGridText(solution, solved.layout) : status + ' ' + solution + '\n';
    if (command.steps) {
        text += stepsAsText(stepsFrom(item.board.value(), solved), solved.layout);
    }
    return text;
}

std::string invalidReport(const QString& message, const SolveCommand& command) {
    return command.json ? jsonObject({{"status", jsonString("invalid")},
                                      {"solution", "null"},
                                      {"error", jsonString(message.toStdString())}}) +
                              '\n'
                        : "invalid\n";
}

} // namespace sudokucam::cli
