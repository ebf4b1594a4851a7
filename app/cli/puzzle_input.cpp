#include "puzzle_input.h"

#include "puzzle/layout_edits.h"
#include "store/file_access.h"
#include "wording/text_fault_wording.h"

#include <fstream>
#include <iostream>

namespace sudokucam::cli {
namespace {

bool leavesRulesOpen(const notation::TextItem& item) {
    return !item.layout || item.areRulesOpen;
}

puzzle::Layout layoutOf(const notation::TextItem& item, puzzle::RulesChoice choice) {
    const puzzle::Layout stated = item.layout.value_or(puzzle::Layout::classic());
    return leavesRulesOpen(item) && choice == puzzle::RulesChoice::diagonal
               ? puzzle::withDiagonals(stated).value_or(stated)
               : stated;
}

ExitStatus handleItem(const notation::TextItem& item, const QString& name, const PuzzleInput& input,
                      const PuzzleHandler& handler) {
    if (!item.board) {
        const QString message = name + ": " + wording::describeFault(item);
        std::cout << (item.line > 0 ? handler.invalid(message) : "");
        printMessage(message);
        return ExitStatus::badInput;
    }
    const auto remark = [&](const QString& text) {
        printMessage(Text::tr("%1: line %2: %3").arg(name, QString::number(item.line), text));
    };
    const puzzle::Layout layout = layoutOf(item, input.rules);
    const solve::SolveResult result = item.isUncertain ? solve::SolveResult{solve::Outcome::gaveUp, {}, {}}
                                                       : solve::solve(*item.board, layout);
    const bool suggestsDiagonals =
        result.outcome == solve::Outcome::multiple && solve::needsDiagonals(*item.board, layout);
    const ExitStatus status = handler.answer(
        {{layout, *item.board, item.progress ? *item.progress : notation::Progress(layout.side())},
         result,
         item.isUncertain,
         suggestsDiagonals,
         remark});
    if (item.isUncertain) {
        remark(Text::tr(
            R"(the clues are uncertain; compare them with the page, and pass them on without "status")"));
    } else if (const std::optional<puzzle::CageTotal> total = puzzle::wrongCageTotal(layout)) {
        remark(Text::tr("the sums of the cages come to %1, and must come to %2")
                   .arg(total->found)
                   .arg(total->wanted));
    } else if (suggestsDiagonals) {
        remark(Text::tr("if it is a Sudoku X, %1 gives one solution")
                   .arg(leavesRulesOpen(item) ? "--rules diagonal" : R"("diagonals": true in its record)"));
    } else if (result.outcome == solve::Outcome::gaveUp) {
        remark(Text::tr("the search gave up at its limit of %L1 steps, with the puzzle undecided")
                   .arg(solve::kExhaustiveWork));
    } else if (result.outcome == solve::Outcome::unsolvable) {
        if (const std::optional<puzzle::Clash> clash = puzzle::findClash(*item.board, layout)) {
            remark(describeClash(*clash, *item.board, layout));
        }
    }
    return status;
}

ExitStatus handleText(std::istream& text, const QString& name, const PuzzleInput& input,
                      const PuzzleHandler& handler) {
    ExitStatus status = ExitStatus::solved;
    formats::PuzzleReader reader(text, input.sizes);
    while (const std::optional<notation::TextItem> item = reader.next()) {
        status = std::max(status, handleItem(*item, name, input, handler));
        if (text.rdbuf()->in_avail() <= 0) { // Whoever feeds a pipe may be waiting for this answer.
            std::cout.flush();
        }
    }
    return status;
}

ExitStatus handleFile(const QString& path, const PuzzleInput& input, const PuzzleHandler& handler) {
    const QString name = path == "-" ? Text::tr("standard input") : path;
    try {
        if (path == "-") {
            return handleText(std::cin, name, input, handler);
        }
        store::requireReadable(path);
        std::ifstream file(store::nativePath(path), std::ios::binary);
        return handleText(file, name, input, handler);
    } catch (const store::FileError& error) {
        printMessage(error.text());
    } catch (const std::ios::failure& error) {
        printMessage(name + ": " + QString::fromStdString(error.code().message()));
    }
    return ExitStatus::badInput;
}

} // namespace

ExitStatus forEachPuzzle(const PuzzleInput& input, const PuzzleHandler& handler) {
    ExitStatus status = ExitStatus::solved;
    for (const QString& path : input.files) {
        status = std::max(status, handleFile(path, input, handler));
    }
    return status;
}

} // namespace sudokucam::cli
