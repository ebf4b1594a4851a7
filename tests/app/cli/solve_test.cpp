#include "program.h"

#include "notation/text_writer.h"
#include "solve/generator.h"

#include <QRegularExpression>

namespace sudokucam::cli {
namespace {

using testing::HasSubstr;

class Solve : public Program {
protected:
    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, puzzle::Layout::classic(), 30);
    const std::string line = toString(made.clues) + '\n';
    const std::string solved = "solved " + toString(made.solution) + '\n';
};

TEST_F(Solve, ReadsFilesAndStandardInput) {
    write("a b.txt", line);
    const Outcome outcome = run({"solve", "a b.txt", "-"}, line + line);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output, solved + solved + solved);
    EXPECT_EQ(outcome.messages, "");
}

TEST_F(Solve, StepsAreIndentedUnderTheirPuzzle) {
    const std::string output = run({"solve", "--steps"}, line + std::string(81, '.') + '\n').output;
    EXPECT_THAT(output, testing::StartsWith(solved + "  1. "));
    EXPECT_THAT(output, HasSubstr("\n  51. "));
    EXPECT_TRUE(QString::fromStdString(output).contains(
        QRegularExpression("\n  Rating: [0-9]\\.[0-9] \\(.*\\)\n  Difficulty: [a-z]+ \\(.*\\)\nmultiple\n$")))
        << output;
}

TEST_F(Solve, TellsSeveralSolutionsFromNoneAndNamesAClash) {
    const Outcome outcome =
        run({"solve"}, std::string(81, '.') + "\n7.7" + std::string(78, '.') + '\n' + line);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.output, "multiple\nunsolvable\n" + solved);
    EXPECT_THAT(outcome.messages,
                HasSubstr("line 2: the 7 in row 1, column 1 clashes with the one in row 1, column 3"));
}

TEST_F(Solve, BadInputKeepsLinesPairedAndStopsNothing) {
    write("list.sdm", line + line.substr(1) + line);
    write("empty.txt", "");
    const Outcome outcome = run({"solve", "absent.txt", ".", "empty.txt", "list.sdm"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, solved + "invalid\n" + solved);
    for (const char* message :
         {"absent.txt: there is no such file", ".: this is a folder", "empty.txt: there is no puzzle",
          "list.sdm: line 2: the puzzle has 80 cells"}) {
        EXPECT_THAT(outcome.messages, HasSubstr(message));
    }
}

TEST_F(Solve, FollowsTheChosenRules) {
    const solve::GeneratedPuzzle diagonal = solve::generatePuzzle(1, puzzle::Layout::diagonal(), 0);
    const std::string answer = "solved " + toString(diagonal.solution) + '\n';
    const Outcome unasked = run({"solve"}, toString(diagonal.clues));
    EXPECT_EQ(unasked.output, "multiple\n");
    EXPECT_THAT(unasked.messages, HasSubstr("--rules diagonal gives one solution"));
    EXPECT_THAT(run({"solve", "--json"}, toString(diagonal.clues)).output,
                HasSubstr(R"("solution": null, "suggestedRules": "diagonal")"));
    EXPECT_THAT(run({"solve", "--json"}, line).output, HasSubstr(R"("suggestedRules": null)"));
    EXPECT_EQ(run({"solve", "--rules", "classic"}, toString(diagonal.clues)).output, "multiple\n");
    EXPECT_EQ(run({"solve", "--rules", "diagonal"}, toString(diagonal.clues) + '\n' + line).output,
              answer + "unsolvable\n");
}

TEST_F(Solve, ARecordStatesItsOwnRulesAndItsJsonReadsBack) {
    const std::string killer =
        R"({"clues": "..343...2..3.3..", "cages": [{"sum": 3, "cells": [0, 1]}, {"sum": 5, "cells": [6, 10]}]})";
    EXPECT_EQ(run({"solve", "--rules", "diagonal"}, killer).output, "solved 1234341221434321\n");
    const std::string json = run({"solve", "--json"}, killer).output;
    EXPECT_THAT(json, testing::StartsWith(R"({"size": 4, "rules": "killer", )"));
    EXPECT_EQ(run({"solve", "--json"}, json).output, json);
}

TEST_F(Solve, NamesSumsWithTheWrongTotal) {
    const std::string killer =
        R"({"clues": "................", "cages": [{"sum": 10, "cells": [0, 1, 2, 3]}, {"sum": 4, "cells": [4, 5]},)"
        R"( {"sum": 7, "cells": [6, 7]}, {"sum": 10, "cells": [8, 9, 10, 11]}, {"sum": 10, "cells": [12, 13, 14, 15]}]})";
    const auto outcome = run({"solve"}, killer);
    EXPECT_EQ(outcome.output, "unsolvable\n");
    EXPECT_THAT(outcome.messages, HasSubstr("come to 41, and must come to 40"));
}

TEST_F(Solve, DiagonalsCombineWithCagesAndTheirJsonReadsBack) {
    const std::string record = R"({"clues": "1234............", "cages": [{"sum": 3, "cells": [4]}])";
    EXPECT_EQ(run({"solve"}, record + '}').output, "multiple\n");
    const std::string json = run({"solve", "--json"}, record + R"(, "diagonals": true})").output;
    EXPECT_THAT(json, HasSubstr(R"("rules": "killer")"));
    EXPECT_THAT(json, HasSubstr(R"("solution": "1234341243212143")"));
    EXPECT_EQ(run({"solve", "--json"}, json).output, json);
}

TEST_F(Solve, ABareLineOfAnotherSizeNeedsTheOption) {
    EXPECT_EQ(run({"solve"}, "1.343.122.434.21\n").status, 2);
    EXPECT_EQ(run({"solve", "--size", "any"}, "1.343.122.434.21\n").output, "solved 1234341221434321\n");
    EXPECT_EQ(run({"solve", "--size", "any", "--rules", "diagonal"}, "1.343.122.434.21\n").output,
              "unsolvable\n");
}

TEST_F(Solve, NamesTheLineAndTheCauseOfAFaultyLayout) {
    const Outcome outcome = run({"solve"}, "\n"
                                           R"({"clues": "................", "regions": "aaaaabbbccccdddd"})");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.messages, testing::HasSubstr("line 2: the size of region 'a' is 5, not 4"));
}

TEST_F(Solve, ItsGridsReadBack) {
    const std::string grid = notation::toGridText(toString(made.solution));
    const std::string grids = run({"solve", "--grid"}, line + line).output;
    EXPECT_EQ(grids, grid + grid);
    EXPECT_EQ(run({"solve"}, grids).output, solved + solved);
}

TEST_F(Solve, AnswersALineBeforeTheNextArrives) {
    QProcess process;
    start(process, {"solve"});
    process.write(line.c_str());
    ASSERT_TRUE(process.waitForReadyRead(-1));
    EXPECT_EQ(process.readAll().toStdString(), solved);
    process.closeWriteChannel();
    process.waitForFinished(-1);
}

TEST_F(Solve, SaysWhenItsResultsAreLost) {
    write("a.txt", line);
    QProcess process;
    process.setStandardOutputFile("/dev/full");
    start(process, {"solve", "a.txt"});
    process.waitForFinished(-1);
    EXPECT_EQ(process.exitCode(), 2);
    EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("cannot be written"));
}

TEST_F(Solve, NothingFollowsFromTheCluesOfAnUncertainScan) {
    const std::string scan = R"({"source": "a.jpg", "puzzles": [{"status": "uncertain", "clues": ")" +
                             toString(made.clues) + R"(", "mesh": []}]})";
    for (const std::string& input : {scan, run({"solve", "--json"}, scan).output}) {
        const Outcome outcome = run({"solve"}, input);
        EXPECT_EQ(outcome.output, "uncertain\n");
        EXPECT_EQ(outcome.status, 1);
    }
    EXPECT_EQ(run({"hint"}, scan).output, "none\n");
    EXPECT_EQ(run({"hint"}, scan).status, 1);
}

TEST_F(Solve, ALinkToASolverOfOtherRulesIsNotSolvedAsClassic) {
    EXPECT_EQ(run({"solve"}, "https://www.sudokuwiki.org/sudoku.htm?bd=" + line).output, solved);
    EXPECT_EQ(run({"solve"}, "https://www.sudokuwiki.org/Jigsaw.aspx?shape=2&bd=" + line).output,
              "invalid\n");
}

} // namespace
} // namespace sudokucam::cli
