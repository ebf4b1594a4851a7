#include "report.h"

#include "console.h"
#include "puzzle/text.h"
#include "puzzle/text_writer.h"

#include <iostream>
#include <set>
#include <sstream>

namespace sudokucam::cli {
namespace {

std::string describeObstacle(const scan::Puzzle& found) {
    if (found.clash) {
        return describeClash(*found.clash, scan::cluesOf(found));
    }
    switch (found.obstacle) {
    case scan::Obstacle::tooSmall:
        return "the grid is too small";
    case scan::Obstacle::blurred:
        return "the picture is blurred";
    case scan::Obstacle::tooDark:
        return "the picture is too dark";
    case scan::Obstacle::partlyHidden:
        return "part of the grid is hidden";
    case scan::Obstacle::cluesClash:
        return "the clues clash";
    case scan::Obstacle::unclearDigits:
        return "some digits are unclear";
    case scan::Obstacle::none:
        break;
    }
    return {};
}

std::string describeVerdict(const scan::Puzzle& found) {
    std::string text(found.status == scan::Status::multiple ? "multiple solutions"
                                                            : statusName(found.status));
    text += found.rules == puzzle::Rules::diagonal ? " under diagonal rules" : "";
    const std::string obstacle = describeObstacle(found);
    return obstacle.empty() ? text : text + " (" + obstacle + ')';
}

/// The clues as read, and any solution beside them.
void printBoards(const scan::Puzzle& found) {
    std::istringstream clues(puzzle::toGridText(scan::cluesText(found)));
    std::istringstream solution(found.solution ? puzzle::toGridText(toString(*found.solution)) : "");
    for (std::string left, right; std::getline(clues, left);) {
        std::cout << "  " << left << (std::getline(solution, right) ? "   " + right : "") << '\n';
    }
}

class TextReport final : public Report {
public:
    explicit TextReport(const QString& source) : source_(source.toStdString()) {}

    void addFrame(int index, const scan::Result& result, Frames frames) override {
        isVideo_ = frames == Frames::video;
        const std::string moment =
            isVideo_ ? ", frame " + std::to_string(index)
                     : (frames == Frames::pages ? ", page " + std::to_string(index + 1) : "");
        frames_ = index + 1;
        bool isSolved = false;
        for (const scan::Puzzle& found : result.puzzles) {
            isSolved |= found.solution.has_value();
            // A video's passing doubts are left out.
            if (!isVideo_ || (found.solution && solutionsShown_.insert(toString(*found.solution)).second)) {
                print(found, moment);
            }
        }
        solvedFrames_ += isSolved ? 1 : 0;
        if (!result.puzzles.empty()) {
            lastSeen_ = result.puzzles.front();
        }
    }

    void addError(const std::string& /*message*/) override {}

    void finish() override {
        if (frames_ > 0 && !lastSeen_) {
            std::cout << source_ << ": no puzzle found\n";
        } else if (isVideo_ && solvedFrames_ > 0) {
            std::cout << source_ << ": solved in " << solvedFrames_ << " of " << frames_ << " frames\n";
        } else if (isVideo_ && lastSeen_) {
            print(*lastSeen_, ", as last seen");
        }
        std::cout.flush();
    }

private:
    void print(const scan::Puzzle& found, const std::string& moment) const {
        std::cout << source_ << moment << ": " << describeVerdict(found) << '\n';
        printBoards(found);
    }

    std::string source_;
    std::set<std::string> solutionsShown_;
    std::optional<scan::Puzzle> lastSeen_;
    int frames_ = 0;
    int solvedFrames_ = 0;
    bool isVideo_ = false;
};

} // namespace

std::unique_ptr<Report> makeTextReport(const QString& source) {
    return std::make_unique<TextReport>(source);
}

} // namespace sudokucam::cli
