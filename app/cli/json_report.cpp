#include "report.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <iostream>

namespace sudokucam::cli {
namespace {

// The lines are put together here because QJsonObject would sort the fields by name.

std::string jsonString(std::string_view text) {
    const QJsonArray array{QString::fromUtf8(text.data(), std::ssize(text))};
    return QJsonDocument(array).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
}

std::string jsonNumber(double number) {
    constexpr int kDecimals = 2;
    return std::isfinite(number) ? QByteArray::number(number, 'f', kDecimals).toStdString() : "null";
}

template <typename Items, typename Format>
std::string jsonArray(const Items& items, Format format) {
    std::string text = "[";
    for (const auto& item : items) {
        text += (text.size() > 1 ? ", " : "") + format(item);
    }
    return text + ']';
}

std::string jsonPoint(cv::Point2f point) {
    return jsonArray(std::array{point.x, point.y}, jsonNumber);
}

std::string jsonWrittenCells(const scan::Puzzle& found) {
    std::vector<puzzle::Cell> cells;
    std::copy_if(puzzle::kAllCells.begin(), puzzle::kAllCells.end(), std::back_inserter(cells),
                 [&](puzzle::Cell cell) { return found.cells[cell].written; });
    return jsonArray(cells, [](puzzle::Cell cell) { return std::to_string(cell.index()); });
}

std::string jsonPuzzle(const scan::Puzzle& found) {
    return R"({"id": )" + std::to_string(static_cast<int>(found.id)) +                               //
           R"(, "status": )" + jsonString(statusName(found.status)) +                                //
           R"(, "rules": )" + jsonString(puzzle::rulesName(found.rules)) +                           //
           R"(, "clues": )" + jsonString(scan::cluesText(found)) +                                   //
           R"(, "solution": )" + (found.solution ? jsonString(toString(*found.solution)) : "null") + //
           R"(, "handwritten": )" + jsonWrittenCells(found) +                                        //
           R"(, "corners": )" + jsonArray(found.mesh.corners(), jsonPoint) +                         //
           R"(, "mesh": )" + jsonArray(found.mesh.crossings(), jsonPoint) + '}';
}

class JsonReport final : public Report {
public:
    explicit JsonReport(const QString& source) : source_(jsonString(source.toStdString())) {}

    void addFrame(int index, const scan::Result& result, Frames /*frames*/) override {
        printLine(R"("frame": )" + std::to_string(index) + R"(, "ms": )" +
                  jsonNumber(result.timings.totalMs) + R"(, "puzzles": )" +
                  jsonArray(result.puzzles, jsonPuzzle));
    }
    void addError(const std::string& message) override { printLine(R"("error": )" + jsonString(message)); }
    void finish() override {}

private:
    void printLine(const std::string& fields) const {
        std::cout << R"({"source": )" << source_ << ", " << fields << "}\n" << std::flush;
    }

    std::string source_;
};

} // namespace

std::unique_ptr<Report> makeJsonReport(const QString& source) {
    return std::make_unique<JsonReport>(source);
}

std::string_view statusName(scan::Status status) {
    switch (status) {
    case scan::Status::solved:
        return "solved";
    case scan::Status::multiple:
        return "multiple";
    case scan::Status::unsolvable:
        return "unsolvable";
    case scan::Status::complete:
        return "complete";
    case scan::Status::uncertain:
        break;
    }
    return "uncertain";
}

} // namespace sudokucam::cli
