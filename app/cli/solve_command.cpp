#include "solve_command.h"

#include "notation/text.h"
#include "notation/text_writer.h"
#include "solve/solver.h"
#include "store/file_access.h"
#include "wording/step_wording.h"
#include "wording/text_fault_wording.h"

#include <fstream>
#include <iostream>

namespace sudokucam::cli {
namespace {

/// Indented, so that the other lines stay paired with the puzzles.
void printSteps(const hints::Position& start) {
    const std::vector<hints::Step> steps = hints::walkThrough(start);
    int number = 0;
    for (const hints::Step& step : steps) {
        std::cout << "  " << ++number << ". "
                  << (wording::techniqueName(step.technique) + ": " + wording::explain(step, start.layout))
                         .toStdString()
                  << '\n';
    }
    std::cout << "  " << wording::describeDifficulty(hints::hardestOf(steps)).toStdString() << '\n';
}

ExitStatus solveEntry(const notation::TextEntry& entry, const QString& name, const SolveCommand& command) {
    if (!entry.board) {
        std::cout << (entry.line > 0 ? "invalid\n" : "");
        printMessage(name + ": " + wording::describeFault(entry));
        return ExitStatus::badInput;
    }
    const auto [layout, result] = solve::solveAsChosen(*entry.board, command.rules);
    if (result.outcome == solve::Outcome::unique) {
        std::cout << (command.grid ? notation::toGridText(toString(result.solution))
                                   : "solved " + puzzle::toString(result.solution) + '\n');
        if (command.steps) {
            printSteps({*entry.board, {}, result.solution, layout});
        }
        return ExitStatus::solved;
    }
    std::cout << (result.outcome == solve::Outcome::multiple ? "multiple\n" : "unsolvable\n");
    if (const std::optional<puzzle::Clash> clash = puzzle::findClash(*entry.board, layout)) {
        printMessage(Text::tr("%1: line %2: %3")
                         .arg(name, QString::number(entry.line), describeClash(*clash, *entry.board)));
    }
    return ExitStatus::notSolved;
}

ExitStatus solveText(std::istream& input, const QString& name, const SolveCommand& command) {
    ExitStatus status = ExitStatus::solved;
    notation::TextReader reader(input);
    while (const std::optional<notation::TextEntry> entry = reader.next()) {
        status = std::max(status, solveEntry(*entry, name, command));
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
