#include "wording/scan_wording.h"

#include "scan/result.h"
#include "wording/joining.h"
#include "wording/place_wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace sudokucam::wording {
namespace {

class ScanWording {
    Q_DECLARE_TR_FUNCTIONS(ScanWording)

public:
    explicit ScanWording(capture::SourceKind kind) : kind_(kind) {}

    [[nodiscard]] Message describe(const scan::Result& result) const {
        Message message = describeMain(result);
        if (result.hasMoreGrids) {
            message.advice = joinSentences(
                {tr("There are more grids; %1 at a time is the limit.").arg(result.puzzles.size()),
                 message.advice});
        }
        return message;
    }

private:
    [[nodiscard]] Message describeMain(const scan::Result& result) const {
        if (result.puzzles.empty()) {
            return noPuzzle();
        }
        const scan::Puzzle& main = result.puzzles.front();
        switch (main.status) {
        case verdict::Status::solved:
            return solved(result);
        case verdict::Status::complete:
            return {Tone::neutral, tr("This grid is already filled in"), {}};
        case verdict::Status::multiple:
            return {Tone::warning, tr("This puzzle has more than one solution"),
                    main.suggestsDiagonals ? tr("As a Sudoku X it has just one.")
                                           : tr("Check that no clue is covered.")};
        case verdict::Status::unsolvable:
            return main.clash ? clash(main) : noSolution(main);
        case verdict::Status::uncertain:
            break;
        }
        return unread(main);
    }

    [[nodiscard]] Message warning(const QString& headline, const QString& cameraAdvice,
                                  const QString& otherAdvice) const {
        return {Tone::warning, headline, kind_ == capture::SourceKind::camera ? cameraAdvice : otherAdvice};
    }

    [[nodiscard]] Message noPuzzle() const {
        if (kind_ == capture::SourceKind::picture) {
            return {Tone::warning, tr("No sudoku found in this picture"), {}};
        }
        return {Tone::neutral, tr("Looking for a sudoku"),
                kind_ == capture::SourceKind::camera ? tr("Hold the whole grid up to the camera.")
                                                     : QString()};
    }

    static Message solved(const scan::Result& result) {
        const int count = scan::countSolved(result);
        const scan::Puzzle& main = result.puzzles.front();
        QString headline = count > 1 ? tr("Solved %n puzzles", nullptr, count) : tr("Solved");
        if (count == 1 && main.layout == puzzle::Layout::diagonal()) {
            headline = tr("Solved as Sudoku X, with each digit once on both diagonals");
        } else if (count == 1 && main.layout != puzzle::Layout::classic()) {
            headline = tr("Solved as %1").arg(kindName(main.layout));
        }
        return {Tone::success, headline,
                main.hasWrittenClues ? tr("The clues were handwritten.") : QString()};
    }

    static QString adviceOnCages(const puzzle::Layout& layout) {
        const std::optional<puzzle::CageTotal> total = puzzle::wrongCageTotal(layout);
        return total ? describeTotal(*total) : tr("A sum or an outline may be misread.");
    }

    static Message noSolution(const scan::Puzzle& found) {
        return {Tone::warning, tr("This puzzle has no solution"),
                found.layout.cages().empty() ? tr("A clue may be misread, or be an entry of yours.")
                                             : adviceOnCages(found.layout)};
    }

    static Message clash(const scan::Puzzle& found) {
        if (!found.clash) {
            return {Tone::warning, tr("Two of the clues clash"), {}};
        }
        return {Tone::warning, tr("Two clues clash"),
                tr("The digit %1 was read at %2 and at %3. One of them may be your own entry.")
                    .arg(textOf(found.cells[found.clash->first].digit, found.layout))
                    .arg(placeName(found.clash->first), placeName(found.clash->second))};
    }

    [[nodiscard]] Message unread(const scan::Puzzle& found) const {
        switch (found.obstacle) {
        case scan::Obstacle::tooSmall:
            return warning(
                tr("The grid is too small to read"),
                tr("Move it closer, or choose a higher resolution under Camera > Camera Settings."),
                tr("A closer picture would help."));
        case scan::Obstacle::blurred:
            return warning(tr("The digits are blurred"), tr("Hold the page still, or a little further away."),
                           tr("A sharper picture would help."));
        case scan::Obstacle::tooDark:
            return warning(tr("The page is too dark to read"), tr("Give it more light."),
                           tr("A brighter picture would help."));
        case scan::Obstacle::partlyHidden:
            return warning(found.isPartOfSamurai ? tr("This is only part of a samurai")
                                                 : tr("Part of the grid is hidden"),
                           tr("Bring all of it into view."), tr("The picture must show all of it."));
        case scan::Obstacle::cluesClash:
            return clash(found);
        case scan::Obstacle::unknownSymbols:
            return {Tone::warning, tr("The symbols do not read as the digits 1 to 9"),
                    tr("You can type the puzzle on the board.")};
        case scan::Obstacle::unknownRule:
            return {
                Tone::warning, tr("This kind of sudoku is not supported"),
                tr("Its marks stand for a rule of their own, and the clues alone leave several solutions.")};
        case scan::Obstacle::unclearDigits:
        case scan::Obstacle::severalSolutions:
        case scan::Obstacle::noSolution:
        case scan::Obstacle::filledIn:
        case scan::Obstacle::none:
            break;
        }
        if (!found.layout.cages().empty()) {
            return {Tone::warning, tr("Some cages are too unclear to be sure of"),
                    adviceOnCages(found.layout)};
        }
        if (!found.isLayoutRead) {
            return warning(tr("The walls are too unclear to be sure of"),
                           tr("Hold the page flat and steady."), {});
        }
        return warning(tr("Some digits are too unclear to be sure of"), tr("Hold the page flat and steady."),
                       {});
    }

    capture::SourceKind kind_;
};

} // namespace

Message describeScan(const scan::Result& result, capture::SourceKind kind) {
    return ScanWording(kind).describe(result);
}

} // namespace sudokucam::wording
