#pragma once

#include "page/reading.h"
#include "puzzle/clash.h"
#include "solve/budgeted_solver.h"
#include "solve/solver.h"
#include "verdict/cell_reading.h"

namespace sudokucam::verdict {

enum class Status {
    solved,     ///< Read with confidence, and exactly one solution.
    multiple,   ///< Read with confidence; several solutions.
    unsolvable, ///< Read with confidence; no solution.
    uncertain,  ///< Not read well enough to answer.
    complete    ///< Printed in full, such as a published solution.
};

/// The conclusion from a reading. Each frame fills in the cells' `paper`, `covered` and `visibility`.
struct Verdict {
    Status status = Status::uncertain;
    puzzle::Layout layout;
    bool isLayoutRead = true;    ///< If false, the layout is a rough guess.
    bool isLayoutStated = false; ///< By the user.
    digits::Alphabet alphabet = digits::Alphabet::fromOne;
    puzzle::PerCell<CellReading> cells;
    std::optional<puzzle::Board> solution; ///< Present exactly when solved.
    std::optional<puzzle::Clash> clash;
    std::vector<puzzle::Cell> questions; ///< See cellsToAskAbout.
    bool hasUnknownRule = false;         ///< It has no answer, and has marks that no known rule explains.
    bool suggestsDiagonals = false; ///< It has several solutions, and would have an answer as a Sudoku X.
    bool isVouched = false;         ///< The user has confirmed its clues, which replace the reading.
    bool hasWrittenClues = false;   ///< It was copied out by hand.
};

/// Whether two solved verdicts are of the same puzzle.
bool isSameAnswer(const Verdict& a, const Verdict& b);

Verdict decide(const page::Reading& reading, puzzle::RulesChoice choice, solve::BudgetedSolver& solver);

/// Reads what the player has put in the cells without a clue. This never affects the solution.
void readAttempts(Verdict& verdict, const page::Reading& reading);

} // namespace sudokucam::verdict
