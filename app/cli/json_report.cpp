#include "formats/choice_names.h"
#include "formats/json_records.h"
#include "formats/json_text.h"
#include "report.h"

#include <algorithm>
#include <iostream>

namespace sudokucam::cli {
namespace {

using formats::jsonArray;
using formats::JsonFields;
using formats::jsonNumber;
using formats::jsonObject;
using formats::jsonString;

std::string jsonPoint(cv::Point2f point) {
    return jsonArray(std::array{point.x, point.y}, jsonNumber);
}

std::string jsonCellsWhere(const scan::Puzzle& found, bool (*holds)(const verdict::Attempt&)) {
    std::vector<puzzle::Cell> cells;
    std::ranges::copy_if(found.layout.cells(), std::back_inserter(cells),
                         [&](puzzle::Cell cell) { return holds(found.cells[cell].attempt); });
    return jsonArray(cells,
                     [&](puzzle::Cell cell) { return std::to_string(cell.number(found.layout.side())); });
}

std::string_view checkName(puzzle::Check check) {
    constexpr std::array kNames{"none", "mistakes", "correct", "unsure"};
    return formats::nameOf(check, kNames);
}

std::string jsonReason(scan::Obstacle obstacle) {
    constexpr std::array kNames{"",        "small",   "blurred",     "dark",      "hidden",     "clash",
                                "unclear", "symbols", "unsupported", "ambiguous", "impossible", "complete"};
    return obstacle == scan::Obstacle::none ? "null" : jsonString(formats::nameOf(obstacle, kNames));
}

std::string_view statusName(verdict::Status status) {
    switch (status) {
    case verdict::Status::solved:
        return "solved";
    case verdict::Status::multiple:
        return "multiple";
    case verdict::Status::unsolvable:
        return "unsolvable";
    case verdict::Status::complete:
        return "complete";
    case verdict::Status::uncertain:
        break;
    }
    return "uncertain";
}

std::string jsonPuzzle(const scan::Puzzle& found) {
    const auto isWritten = [](const verdict::Attempt& attempt) { return attempt.isWrittenEntry(); };
    const auto isWrong = [](const verdict::Attempt& attempt) {
        return attempt.grade == verdict::Grade::wrong;
    };
    const auto notesOf = [](const verdict::CellReading& cell) {
        return jsonString(scan::notesText(cell.attempt));
    };
    return jsonObject(
        {{"id", std::to_string(static_cast<int>(found.id))},
         {"status", jsonString(statusName(found.status))},
         {"rules", jsonString(formats::nameOf(found.layout.rules(), formats::kRulesNames))},
         {"clues", jsonString(scan::cluesText(found))},
         {"solution", found.solution ? jsonString(toString(*found.solution, found.layout)) : "null"},
         {"reason", jsonReason(found.obstacle)},
         {"suggestedRules", formats::jsonSuggestedRules(found.suggestsDiagonals)},
         {"handwritten", jsonCellsWhere(found, isWritten)},
         {"entries", jsonString(scan::entriesText(found))},
         {"mistakes", jsonCellsWhere(found, isWrong)},
         {"check", jsonString(checkName(verdict::tallyOf(found.cells).check()))},
         {"notes", jsonArray(found.cells, notesOf)},
         {"struck", "[]"},
         {"size", std::to_string(found.layout.side())},
         {"regions", formats::jsonRegions(found.layout)},
         {"cages", formats::jsonCages(found.layout)},
         {"diagonals", formats::jsonHas(found.layout, puzzle::House::Kind::diagonal)},
         {"windows", formats::jsonHas(found.layout, puzzle::House::Kind::window)},
         {"corners", jsonArray(found.mesh.corners(), jsonPoint)},
         {"mesh", jsonArray(found.mesh.crossings(), jsonPoint)}});
}

class JsonReport final : public Report {
public:
    explicit JsonReport(const QString& source) : source_(jsonString(source.toStdString())) {}

    void addFrame(int index, const scan::Result& result, Frames /*frames*/) override {
        printLine({{"source", source_},
                   {"frame", std::to_string(index)},
                   {"ms", jsonNumber(result.timings.totalMs)},
                   {"puzzles", jsonArray(result.puzzles, jsonPuzzle)},
                   {"more", result.hasMoreGrids ? "true" : "false"}});
    }

    void addError(const QString& message) override {
        printLine({{"source", source_}, {"error", jsonString(message.toStdString())}});
    }

    void finish() override {}

private:
    static void printLine(const JsonFields& fields) { std::cout << jsonObject(fields) << '\n' << std::flush; }

    std::string source_;
};

} // namespace

std::unique_ptr<Report> makeJsonReport(const QString& source) {
    return std::make_unique<JsonReport>(source);
}

} // namespace sudokucam::cli
