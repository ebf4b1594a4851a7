#include "wording/board_wording.h"

#include "puzzle/clash.h"
#include "puzzle/layout_edits.h"
#include "store/file_access.h"
#include "verdict/cell_reading.h"
#include "wording/attempt_wording.h"
#include "wording/joining.h"
#include "wording/place_wording.h"
#include "wording/step_wording.h"
#include "wording/technique_wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace sudokucam::wording {
namespace {

using game::BoardState;
using game::CellState;
using game::Mode;
using game::Remark;

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)
};

template <typename Predicate>
int countCells(const BoardState& boardState, Predicate counts) {
    return static_cast<int>(std::ranges::count_if(
        boardState.layout.cells(), [&](puzzle::Cell cell) { return counts(boardState.cells[cell]); }));
}

Message describeUnchecked(const game::Game& game) {
    const bool hasCages = !game.layout().cages().empty();
    if (game.origin == game::Origin::scanned) {
        return {Tone::warning, BoardText::tr("No sure answer from the page"),
                hasCages
                    ? BoardText::tr("Compare each cage with the paper, the amber ones first. Click a sum or "
                                    "an outline to correct it.")
                    : BoardText::tr("Compare each clue with the paper, and correct any that is misread.")};
    }
    return {Tone::neutral,
            hasCages ? BoardText::tr("Cages so far: %1").arg(game.layout().cages().size())
                     : BoardText::tr("Clues so far: %1").arg(puzzle::countDigits(game.clues())),
            BoardText::tr("When they are all in, press Solve, Check or Hint.")};
}

Message describeUnique(const BoardState& boardState) {
    const QString difficulty =
        boardState.grade ? BoardText::tr("%1.", "ends a sentence").arg(describeDifficulty(*boardState.grade))
                         : QString();
    const bool isVariant = boardState.layout != puzzle::Layout::classic();
    const puzzle::Tally& tally = boardState.tally;
    if (boardState.isFinished() || (boardState.mode == Mode::check && tally.entries > 0) ||
        (boardState.mode == Mode::solve && tally.wrong > 0)) {
        return describeTally(tally);
    }
    if (boardState.mode == Mode::solve) {
        return {Tone::success,
                isVariant ? BoardText::tr("Solved as %1").arg(kindName(boardState.layout))
                          : BoardText::tr("Solved"),
                difficulty};
    }
    if (boardState.mode == Mode::check) {
        return {Tone::neutral, BoardText::tr("Nothing to check yet"),
                BoardText::tr("Write on the page or type here, and any mistake is ringed.")};
    }
    if (tally.open + tally.unseen == 0) {
        return {Tone::neutral, BoardText::tr("Every cell is filled"),
                BoardText::tr("Check tells whether all are right.")};
    }
    return {Tone::success,
            isVariant ? BoardText::tr("One solution, as %1").arg(kindName(boardState.layout))
                      : BoardText::tr("One solution"),
            joinSentences({difficulty, BoardText::tr("Press Hint when you are stuck.")})};
}

Message describeMistake(const hints::Mistake& mistake) {
    if (mistake.kind == hints::Mistake::Kind::wrongEntry) {
        return {Tone::warning, BoardText::tr("A mistake comes first"),
                joinSentences({explain(mistake), BoardText::tr("Correct it, or press Hint to erase it.")})};
    }
    return {Tone::warning, BoardText::tr("A pencil mark is missing"),
            joinSentences(
                {explain(mistake), BoardText::tr("Press Hint to bring back all its marks. If your notes are "
                                                 "only partial, switch off Puzzle > Notes Are Complete.")})};
}

Message describeStep(const hints::Step& step, game::Stage stage, const puzzle::Layout& layout) {
    if (stage == game::Stage::why) {
        const QString next = step.placed.isBlank() ? BoardText::tr("Press Hint to rule that out.")
                                                   : BoardText::tr("Press Hint to fill it in.");
        const puzzle::Cell named = step.blockers.empty() ? step.cells.front() : step.blockers.front();
        const QString words = explain(step, layout);
        const QString key = words.contains(briefName(named))
                                ? BoardText::tr("(%1 means %2.)").arg(briefName(named), placeName(named))
                                : QString();
        return {Tone::neutral, techniqueName(step.technique), joinSentences({words, key, next})};
    }
    if (stage == game::Stage::what) {
        return {Tone::neutral, techniqueName(step.technique),
                joinSentences({sayWhat(step, layout), describeTechnique(step.technique),
                               BoardText::tr("Press Hint to see it worked out.")})};
    }
    return {Tone::neutral, BoardText::tr("Where to look"),
            joinSentences({sayWhere(step, layout), BoardText::tr("Press Hint again for more.")})};
}

Message describeGame(const game::Game& game, const BoardState& boardState) {
    if (game.isBlank()) {
        return {Tone::neutral, BoardText::tr("The board is empty"),
                BoardText::tr("Scan a puzzle, or type its clues here.")};
    }
    if (boardState.hasOpenWalls) {
        return {Tone::warning, BoardText::tr("The walls are not complete"),
                BoardText::tr("Each region needs %n cells, and the amber ones have more or fewer. Click a "
                              "line to add or remove a wall, or choose a region's cells with Shift and "
                              "the arrows and press Ctrl+J.",
                              nullptr, boardState.layout.side())};
    }
    if (const std::optional<puzzle::CageTotal> total = puzzle::wrongCageTotal(boardState.layout)) {
        return {Tone::error, BoardText::tr("A sum is wrong"),
                joinSentences({describeTotal(*total), BoardText::tr("Click a sum to correct it.")})};
    }
    if (const auto clash = puzzle::findClash(game.clues(), boardState.layout)) {
        return {Tone::error, BoardText::tr("No solution"),
                BoardText::tr("The %1 in %2 clashes with the one in %3.")
                    .arg(textOf(game.clues()[clash->first], boardState.layout))
                    .arg(placeName(clash->first), placeName(clash->second))};
    }
    if (boardState.mistake) {
        return describeMistake(*boardState.mistake);
    }
    if (boardState.step) {
        return describeStep(*boardState.step, boardState.stage, boardState.layout);
    }
    if (boardState.isSeekingStep) {
        return {Tone::neutral, BoardText::tr("Looking for a step…"), BoardText::tr("Esc cancels.")};
    }
    if (boardState.asksAboutDiagonals) {
        return {Tone::warning, BoardText::tr("Several solutions"),
                BoardText::tr("As a Sudoku X it has just one.")};
    }
    if (game.trust == game::Trust::unchecked) {
        return describeUnchecked(game);
    }
    if (boardState.position) {
        return describeUnique(boardState);
    }
    if (boardState.outcome == solve::Outcome::gaveUp) {
        return {Tone::warning, BoardText::tr("Not settled yet"),
                BoardText::tr("Press Solve to search on. A clue or a cage may be missing.")};
    }
    if (boardState.outcome == solve::Outcome::unsolvable) {
        return {Tone::error, BoardText::tr("No solution"),
                game.hasOpenRules() ? BoardText::tr("One of the clues must be wrong.")
                                    : BoardText::tr("A clue, a wall or a cage must be wrong.")};
    }
    const int undecided = countCells(boardState, [](const CellState& cell) { return cell.isUndecided; });
    return {Tone::warning, BoardText::tr("Several solutions"),
            undecided == 0 ? BoardText::tr("A clue may be missing.")
                           : BoardText::tr("The %n hatched cells are left open. A clue may be missing.",
                                           nullptr, undecided)};
}

} // namespace

Message describeBoard(const game::GameModel& gameModel, bool isOfEarlierPicture) {
    switch (gameModel.remark().kind) {
    case Remark::Kind::cellHoldsClue:
        return {Tone::neutral, BoardText::tr("That cell holds a clue"),
                BoardText::tr("To correct it, choose Clues.")};

    case Remark::Kind::stepTaken:
        if (gameModel.boardState().isFinished()) {
            break;
        }
        return {Tone::neutral, BoardText::tr("Step taken"),
                BoardText::tr("Now known: %1.")
                    .arg(summarise(gameModel.remark().step.value(), gameModel.boardState().layout))};
    case Remark::Kind::fileSetAside:
        return {Tone::warning, BoardText::tr("The saved board could not be read"),
                BoardText::tr("It is damaged, or from a later version. It is kept as %1.")
                    .arg(store::displayPath(gameModel.remark().path))};
    case Remark::Kind::none:
        break;
    }
    Message message = describeGame(gameModel.game(), gameModel.boardState());
    const auto& cells = gameModel.boardState().cells;
    if (!gameModel.boardState().step &&
        std::ranges::any_of(cells, [](const CellState& cell) { return !cell.onPaper.isBlank(); })) {
        message.advice = joinSentences(
            {message.advice,
             BoardText::tr("Where the paper differs, its digit is boxed; erase yours to take it.")});
    }
    if (isOfEarlierPicture && !gameModel.boardState().showsHint()) {
        return {Tone::neutral, BoardText::tr("The last puzzle"), message.text()};
    }
    return message;
}

QString titleOf(const game::Game& game) {
    //: With the date and time.
    const std::array origins{BoardText::tr("typed %1"), BoardText::tr("opened %1"),
                             BoardText::tr("scanned %1")};
    const QString name =
        game.hasOpenRules()
            ? QString::fromStdString(puzzle::toString(game.clues())).left(puzzle::kClassicSide)
            : kindName(game.layout());
    const int clues = puzzle::countDigits(game.clues());
    const int entries = puzzle::countDigits(game.attempt());
    return name + QStringLiteral("…  ") +
           joinWithCommas({clues == 1 ? BoardText::tr("1 clue") : BoardText::tr("%n clues", nullptr, clues),
                           origins[static_cast<std::size_t>(game.origin)].arg(
                               QLocale().toString(game.begun.toLocalTime(), QLocale::ShortFormat)),
                           entries == 0 ? QString() : BoardText::tr("your digits: %1").arg(entries)});
}

QString describeCell(const BoardState& boardState, puzzle::Cell cell) {
    const CellState& shown = boardState.cells[cell];
    QStringList parts{placeName(cell)};
    const auto add = [&](bool applies, const QString& part) {
        parts += applies ? QStringList{part} : QStringList();
    };
    add(!shown.clue.isBlank(), BoardText::tr("clue %1").arg(textOf(shown.clue, boardState.layout)));
    add(!shown.entry.isBlank(), BoardText::tr("your digit %1").arg(textOf(shown.entry, boardState.layout)));
    add(!shown.onPaper.isBlank(),
        BoardText::tr("%1 on the paper").arg(textOf(shown.onPaper, boardState.layout)));
    add(!shown.answer.isBlank(), BoardText::tr("answer %1").arg(textOf(shown.answer, boardState.layout)));
    add(shown.isUnread, BoardText::tr("written in on the paper, but not legible"));
    for (const puzzle::Digit note : shown.notes.digits()) {
        parts << BoardText::tr("note %1").arg(textOf(note, boardState.layout));
    }
    add(parts.size() == 1, BoardText::tr("empty"));
    if (const puzzle::Cage* cage = puzzle::cageOf(boardState.layout, cell)) {
        parts << BoardText::tr("cage of %1 in %2").arg(cage->sum).arg(listed(cage->cells));
    }
    add(shown.isDoubtful || shown.isCageDoubtful, BoardText::tr("hard to read"));
    add(shown.isClashing, BoardText::tr("clashes"));
    add(shown.isWrong, BoardText::tr("wrong"));
    return joinWithCommas(parts);
}

} // namespace sudokucam::wording
