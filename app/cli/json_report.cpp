#include "formats/choice_names.h"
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
std::string joinedByCommas(const Items& items, Format format) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : ", ") + format(item);
    }
    return text;
}

template <typename Items, typename Format>
std::string jsonArray(const Items& items, Format format) {
    return '[' + joinedByCommas(items, format) + ']';
}

std::string jsonPoint(cv::Point2f point) {
    return jsonArray(std::array{point.x, point.y}, jsonNumber);
}

std::string jsonWrittenCells(const scan::Puzzle& found) {
    std::vector<puzzle::Cell> cells;
    std::ranges::copy_if(found.layout.cells(), std::back_inserter(cells),
                         [&](puzzle::Cell cell) { return found.cells[cell].written; });
    return jsonArray(cells,
                     [&](puzzle::Cell cell) { return std::to_string(cell.number(found.layout.side())); });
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

/// The value is JSON already.
using Field = std::pair<std::string_view, std::string>;

std::string jsonObject(std::initializer_list<Field> fields) {
    const auto format = [](const Field& field) { return jsonString(field.first) + ": " + field.second; };
    return '{' + joinedByCommas(fields, format) + '}';
}

std::string jsonPuzzle(const scan::Puzzle& found) {
    return jsonObject({{"id", std::to_string(static_cast<int>(found.id))},
                       {"status", jsonString(statusName(found.status))},
                       {"rules", jsonString(formats::nameOf(found.layout.rules(), formats::kRulesNames))},
                       {"clues", jsonString(scan::cluesText(found))},
                       {"solution", found.solution ? jsonString(toString(*found.solution)) : "null"},
                       {"handwritten", jsonWrittenCells(found)},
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
                   {"puzzles", jsonArray(result.puzzles, jsonPuzzle)}});
    }

    void addError(const QString& message) override {
        printLine({{"source", source_}, {"error", jsonString(message.toStdString())}});
    }

    void finish() override {}

private:
    static void printLine(std::initializer_list<Field> fields) {
        std::cout << jsonObject(fields) << '\n' << std::flush;
    }

    std::string source_;
};

} // namespace

std::unique_ptr<Report> makeJsonReport(const QString& source) {
    return std::make_unique<JsonReport>(source);
}

} // namespace sudokucam::cli
