#include "solve_command.h"

#include "formats/puzzle_reader.h"
#include "solve_report.h"
#include "store/file_access.h"
#include "wording/text_fault_wording.h"

#include <fstream>
#include <iostream>

namespace sudokucam::cli {
namespace {

solve::RuledResult solveUnderItsRules(const notation::TextItem& item, puzzle::RulesChoice choice) {
    const puzzle::Board& clues = item.board.value();
    if (!item.layout) {
        return solve::solveAsChosen(clues, choice);
    }
    const puzzle::Layout layout =
        item.areRulesOpen && choice == puzzle::RulesChoice::diagonal
            ? puzzle::makeLayout({.side = clues.side(),
                                  .rules = puzzle::Rules::diagonal,
                                  .countsFromZero = item.layout->lowestNumber() == 0})
            : *item.layout;
    return {layout, solve::solve(clues, layout)};
}

ExitStatus solveItem(const notation::TextItem& item, const QString& name, const SolveCommand& command) {
    if (!item.board) {
        const QString message = name + ": " + wording::describeFault(item);
        std::cout << (item.line > 0 ? invalidReport(message, command) : "");
        printMessage(message);
        return ExitStatus::badInput;
    }
    const auto remark = [&](const QString& text) {
        printMessage(Text::tr("%1: line %2: %3").arg(name, QString::number(item.line), text));
    };
    const solve::RuledResult solved = solveUnderItsRules(item, command.rules);
    std::cout << solveReport(item, solved, command);
    if (item.isUnsureScan) {
        remark(Text::tr("the scan was not sure of these clues, so compare them with the page"));
    }
    if (solved.result.outcome == solve::Outcome::unique) {
        return ExitStatus::solved;
    }
    if (const std::optional<puzzle::Clash> clash = puzzle::findClash(*item.board, solved.layout)) {
        remark(describeClash(*clash, *item.board, solved.layout));
    } else if (solved.result.outcome == solve::Outcome::gaveUp) {
        remark(Text::tr("the search gave up at its limit of %L1 steps, with the puzzle undecided")
                   .arg(solve::kExhaustiveWork));
    }
    return ExitStatus::notSolved;
}

ExitStatus solveText(std::istream& input, const QString& name, const SolveCommand& command) {
    ExitStatus status = ExitStatus::solved;
    formats::PuzzleReader reader(input, command.sizes);
    while (const std::optional<notation::TextItem> item = reader.next()) {
        status = std::max(status, solveItem(*item, name, command));
        if (input.rdbuf()->in_avail() <= 0) { // Whoever feeds a pipe may be waiting for this answer.
            std::cout.flush();
        }
    }
    return status;
}

ExitStatus solveFile(const QString& path, const SolveCommand& command) {
    const QString name = path == "-" ? Text::tr("standard input") : path;
    try {
        if (path == "-") {
            return solveText(std::cin, name, command);
        }
        store::requireReadable(path);
        std::ifstream file(store::nativePath(path), std::ios::binary);
        return solveText(file, name, command);
    } catch (const store::FileError& error) {
        printMessage(error.text());
    } catch (const std::ios::failure& error) {
        printMessage(name + ": " + QString::fromStdString(error.code().message()));
    }
    return ExitStatus::badInput;
}

} // namespace

ExitStatus run(const SolveCommand& command) {
    ExitStatus status = ExitStatus::solved;
    for (const QString& path : command.files) {
        status = std::max(status, solveFile(path, command));
    }
    return status;
}

} // namespace sudokucam::cli
