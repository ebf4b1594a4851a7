#include "solve_command.h"

#include "model/step_wording.h"
#include "model/text_fault_wording.h"
#include "puzzle/solver.h"
#include "puzzle/text.h"
#include "puzzle/text_writer.h"
#include "source/file_access.h"

#include <fstream>
#include <iostream>

namespace sudokucam::cli {
namespace {

/// Indented, so that the other lines stay paired with the puzzles.
void printSteps(const puzzle::Position& start) {
    const std::vector<puzzle::Step> steps = puzzle::walkThrough(start);
    int number = 0;
    for (const puzzle::Step& step : steps) {
        std::cout << "  " << ++number << ". "
                  << (model::techniqueName(step.technique) + ": " + model::explain(step)).toStdString()
                  << '\n';
    }
    std::cout << "  " << model::describeDifficulty(puzzle::hardestOf(steps)).toStdString() << '\n';
}

ExitStatus solveEntry(const puzzle::TextEntry& entry, const QString& name, const SolveCommand& command) {
    if (!entry.board) {
        std::cout << (entry.line > 0 ? "invalid\n" : "");
        printMessage(name + ": " + model::describeFault(entry));
        return ExitStatus::badInput;
    }
    const auto [rules, result] = puzzle::solveAsChosen(*entry.board, command.rules);
    if (result.outcome == puzzle::Outcome::unique) {
        std::cout << (command.grid ? puzzle::toGridText(toString(result.solution))
                                   : "solved " + puzzle::toString(result.solution) + '\n');
        if (command.steps) {
            printSteps({*entry.board, {}, result.solution, rules});
        }
        return ExitStatus::solved;
    }
    std::cout << (result.outcome == puzzle::Outcome::multiple ? "multiple\n" : "unsolvable\n");
    if (const std::optional<puzzle::Clash> clash = puzzle::findClash(*entry.board, rules)) {
        printMessage(Text::tr("%1: line %2: %3")
                         .arg(name, QString::number(entry.line), describeClash(*clash, *entry.board)));
    }
    return ExitStatus::notSolved;
}

ExitStatus solveText(std::istream& input, const QString& name, const SolveCommand& command) {
    ExitStatus status = ExitStatus::solved;
    puzzle::TextReader reader(input);
    while (const std::optional<puzzle::TextEntry> entry = reader.next()) {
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
        source::requireReadable(path);
        std::ifstream file(source::nativePath(path), std::ios::binary);
        return solveText(file, name, command);
    } catch (const source::FileError& error) {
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
