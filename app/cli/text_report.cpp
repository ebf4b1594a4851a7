#include "console.h"
#include "formats/choice_names.h"
#include "notation/text_writer.h"
#include "report.h"
#include "wording/attempt_wording.h"
#include "wording/place_wording.h"

#include <iostream>
#include <set>
#include <sstream>
#include <utility>

namespace sudokucam::cli {
namespace {

QString describeObstacle(const scan::Puzzle& found) {
    if (found.clash) {
        return Text::tr("%1; one may be the player's")
            .arg(describeClash(*found.clash, scan::cluesOf(found), found.layout));
    }
    switch (found.obstacle) {
    case scan::Obstacle::tooSmall:
        return Text::tr("the grid is too small");
    case scan::Obstacle::blurred:
        return Text::tr("the picture is blurred");
    case scan::Obstacle::tooDark:
        return Text::tr("the picture is too dark");
    case scan::Obstacle::partlyHidden:
        return found.isPartOfSamurai ? Text::tr("it is only part of a samurai")
                                     : Text::tr("part of the grid is hidden");
    case scan::Obstacle::cluesClash:
        return Text::tr("the clues clash");
    case scan::Obstacle::unclearDigits:
        return Text::tr("some digits are unclear");
    case scan::Obstacle::unknownSymbols:
        return Text::tr("the symbols do not read as the digits 1 to 9");
    case scan::Obstacle::unknownRule:
        return Text::tr("it has the marks of a rule that is not supported");
    case scan::Obstacle::severalSolutions:
    case scan::Obstacle::noSolution:
    case scan::Obstacle::filledIn:
    case scan::Obstacle::none:
        break;
    }
    return {};
}

QString describeStatus(verdict::Status status) {
    switch (status) {
    case verdict::Status::solved:
        return Text::tr("solved");
    case verdict::Status::multiple:
        return Text::tr("multiple solutions");
    case verdict::Status::unsolvable:
        return Text::tr("unsolvable");
    case verdict::Status::complete:
        return Text::tr("complete");
    case verdict::Status::uncertain:
        break;
    }
    return Text::tr("uncertain");
}

QString describeVerdict(const scan::Puzzle& found) {
    const QString status = describeStatus(found.status);
    QString rules = formats::nameOf(found.layout.rules(), formats::kRulesNames);
    if (found.layout.rules() != puzzle::Rules::diagonal && found.layout.has(puzzle::House::Kind::diagonal)) {
        rules = Text::tr("%1 and diagonal").arg(rules);
    }
    const QString verdict = found.layout.rules() == puzzle::Rules::classic
                                ? status
                                : Text::tr("%1 under %2 rules").arg(status, rules);
    const QString obstacle = describeObstacle(found);
    return obstacle.isEmpty() ? verdict : verdict + " (" + obstacle + ')';
}

/// Empty for a picture.
QString describeMoment(int index, Frames frames) {
    if (frames == Frames::picture) {
        return {};
    }
    return frames == Frames::video ? Text::tr("frame %1").arg(index) : Text::tr("page %1").arg(index + 1);
}

/// The clues as read, and beside them any solution and any entries.
void printBoards(const scan::Puzzle& found, bool hasEntries) {
    std::istringstream clues(notation::toGridText(scan::cluesText(found), found.layout));
    std::istringstream solution(
        found.solution ? notation::toGridText(toString(*found.solution, found.layout), found.layout) : "");
    std::istringstream entries(hasEntries ? notation::toGridText(scan::entriesText(found), found.layout)
                                          : "");
    for (std::string line; std::getline(clues, line);) {
        std::cout << "  " << line;
        for (std::istringstream* board : {&solution, &entries}) {
            std::cout << (std::getline(*board, line) ? "   " + line : "");
        }
        std::cout << '\n';
    }
}

void printRemarks(const scan::Puzzle& found, const puzzle::Tally& tally) {
    QStringList lines;
    if (found.hasWrittenClues) {
        lines << Text::tr("The clues are handwritten.");
    }
    if (found.suggestsDiagonals) {
        lines << Text::tr("If it is a Sudoku X, --rules diagonal gives one solution.");
    }
    for (const puzzle::Cell cell : found.questions) {
        lines << Text::tr("An answer depends on %1, which is unclear.").arg(wording::placeName(cell));
    }
    if (tally.entries > 0) {
        lines << Text::tr("Entries, on the right: %1").arg(wording::describeTally(tally).text());
    }
    QStringList notes;
    for (const puzzle::Cell cell : found.layout.cells()) {
        const verdict::Attempt& attempt = found.cells[cell].attempt;
        if (attempt.grade == verdict::Grade::wrong) {
            lines << Text::tr("The %1 in %2 is wrong.")
                         .arg(found.layout.symbolOf(attempt.digit))
                         .arg(wording::placeName(cell));
        } else if (attempt.kind == page::Kind::notes) {
            notes << Text::tr("r%1c%2 %3")
                         .arg(cell.row() + 1)
                         .arg(cell.column() + 1)
                         .arg(scan::notesText(attempt).c_str());
        }
    }
    if (!notes.isEmpty()) {
        lines << Text::tr("Notes: %1").arg(notes.join(", "));
    }
    for (const QString& line : lines) {
        std::cout << "  " << line.toStdString() << '\n';
    }
}

class TextReport final : public Report {
public:
    explicit TextReport(const QString& source) : source_(source.toStdString()) {}

    void addFrame(int index, const scan::Result& result, Frames frames) override {
        isVideo_ = frames == Frames::video;
        frames_ = index + 1;

        for (const scan::Puzzle& found : result.puzzles) {
            // A video prints each solution once, and skips unsolved readings.
            if (!isVideo_ ||
                (found.solution && solutionsShown_.insert(toString(*found.solution, found.layout)).second)) {
                print(found, describeMoment(index, frames));
            }
        }
        if (result.hasMoreGrids && !std::exchange(hasReportedMoreGrids_, isVideo_)) {
            printLine(describeMoment(index, frames),
                      Text::tr("there are more grids; %1 is the limit").arg(result.puzzles.size()));
        }
        solvedFrames_ += scan::countSolved(result) > 0 ? 1 : 0;
        if (!result.puzzles.empty()) {
            lastSeen_ = result.puzzles.front();
        }
    }

    void addError(const QString& /*message*/) override {}

    void finish() override {
        if (frames_ > 0 && !lastSeen_) {
            printLine({}, Text::tr("no puzzle found"));
        } else if (isVideo_ && solvedFrames_ > 0) {
            if (lastSeen_ && verdict::tallyOf(lastSeen_->cells).check() != puzzle::Check::none) {
                print(*lastSeen_, Text::tr("as last seen"));
            }
            printLine({}, Text::tr("solved in %1 of %2 frames").arg(solvedFrames_).arg(frames_));
        } else if (isVideo_ && lastSeen_) {
            print(*lastSeen_, Text::tr("as last seen"));
        }
        std::cout.flush();
    }

private:
    void printLine(const QString& moment, const QString& text) const {
        std::cout << source_ << (moment.isEmpty() ? "" : ", ") << moment.toStdString() << ": "
                  << text.toStdString() << '\n';
    }

    void print(const scan::Puzzle& found, const QString& moment) const {
        printLine(moment, describeVerdict(found));
        const puzzle::Tally tally = verdict::tallyOf(found.cells);
        printBoards(found, tally.entries > 0);
        printRemarks(found, tally);
    }

    std::string source_;
    std::set<std::string> solutionsShown_;
    std::optional<scan::Puzzle> lastSeen_;
    int frames_ = 0;
    int solvedFrames_ = 0;
    bool isVideo_ = false;
    bool hasReportedMoreGrids_ = false; ///< A video has already reported that there are too many grids.
};

} // namespace

std::unique_ptr<Report> makeTextReport(const QString& source) {
    return std::make_unique<TextReport>(source);
}

} // namespace sudokucam::cli
