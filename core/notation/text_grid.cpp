#include "notation/text_grid.h"

#include <algorithm>
#include <utility>

namespace sudokucam::notation {
namespace {

using puzzle::kClassicSide;

constexpr std::size_t kGridRows = kClassicSide;

/// Enough for two grids with a separator after every row.
constexpr std::size_t kMostLinesHeld = 4 * kGridRows + 2;

bool isEmptySheetRow(const TextLine& line) {
    return line.isFromFields && line.cells.find_first_not_of('.') == std::string::npos;
}

/// Some programs end every spreadsheet row with a delimiter, which adds an empty tenth column. A clue in the
/// first column shows that the last one is the spare.
void dropSpareColumn(std::vector<TextLine>& rows) {
    const auto hasSpare = [](const TextLine& row) {
        return row.isFromFields && row.cells.size() == kClassicSide + 1 && row.cells.back() == '.';
    };
    const auto startsWithClue = [](const TextLine& row) { return !row.cells.starts_with('.'); };
    if (std::all_of(rows.begin(), rows.end(), hasSpare) &&
        std::any_of(rows.begin(), rows.end(), startsWithClue)) {
        for (TextLine& row : rows) {
            row.cells.pop_back();
            row.fault = faultInCells(row.cells, kClassicSide);
        }
    }
}

/// A spreadsheet's empty rows are spacing if none lies inside a band and there are nine other rows.
void dropSpareRows(std::vector<TextLine>& rows) {
    std::size_t filled = 0;
    for (const TextLine& row : rows) {
        if (!isEmptySheetRow(row)) {
            ++filled;
        } else if (filled % 3 != 0) {
            return;
        }
    }
    if (filled == kGridRows) {
        std::erase_if(rows, isEmptySheetRow);
    }
}

TextItem itemOfRows(std::vector<TextLine> rows) {
    dropSpareRows(rows);
    dropSpareColumn(rows);
    // A spreadsheet's header may number the columns. A spare row must not make a first row pass for that.
    if (rows.size() == kGridRows + 1 && rows.front().isFromFields && rows.front().cells == "123456789") {
        rows.erase(rows.begin());
    }
    std::string cells;
    for (const TextLine& row : rows) {
        if (row.fault) {
            return {row.number, std::nullopt, *row.fault};
        }
        cells += row.cells;
    }
    if (rows.size() != kGridRows) {
        return {rows.front().number, std::nullopt, {TextFault::Kind::rowCount, std::ssize(rows)}};
    }
    return {rows.front().number, boardFromCells(cells)};
}

} // namespace

void GridGatherer::add(TextLine row) {
    rows_.push_back({std::move(row), std::exchange(isAfterEmptyLine_, false)});
}

std::vector<GridGatherer::Row> GridGatherer::realRows() const {
    const auto mayBeSeparator = [](const Row& row) {
        return row.line.kind == TextLine::Kind::rowOrSeparator;
    };
    const auto isBlankElsewhere = [&](char symbol) {
        return std::any_of(rows_.begin(), rows_.end(), [&](const Row& row) {
            return row.line.kind == TextLine::Kind::row && row.line.cells.find(symbol) != std::string::npos;
        });
    };
    // If dashes are also used as blanks, lines of dashes are separators when they divide nine other rows into
    // three bands.
    const auto first = std::find_if_not(rows_.begin(), rows_.end(), mayBeSeparator);
    const bool separatesBands = rows_.end() - first >= kClassicSide + 2 && mayBeSeparator(first[3]) &&
                                mayBeSeparator(first[7]) &&
                                std::none_of(first + 1, first + kClassicSide + 2,
                                             [](const Row& row) { return row.isAfterEmptyLine; });

    std::vector<Row> rows;
    bool isAfterEmptyLine = false;
    for (const Row& row : rows_) {
        isAfterEmptyLine |= row.isAfterEmptyLine;
        if (!mayBeSeparator(row) || (!separatesBands && isBlankElsewhere(row.line.cells.front()))) {
            rows.push_back({row.line, std::exchange(isAfterEmptyLine, false)});
        }
    }
    return rows;
}

bool GridGatherer::expectsRow() const {
    return !isAfterEmptyLine_ && validRowCount() > 0 && realRows().size() % kGridRows != 0;
}

bool GridGatherer::isSettled() const {
    return rows_.size() >= kMostLinesHeld || (isAfterEmptyLine_ && realRows().size() >= kGridRows);
}

int GridGatherer::validRowCount() const {
    return static_cast<int>(std::count_if(rows_.begin(), rows_.end(), [](const Row& row) {
        return row.line.kind == TextLine::Kind::row && !row.line.fault;
    }));
}

std::optional<TextItem> GridGatherer::takeGrid() {
    const std::vector<Row> rows = realRows();
    if (rows.empty()) {
        rows_.clear();
        return std::nullopt;
    }
    // Whole paragraphs are taken while they fit.
    std::size_t count = 0;
    for (std::size_t end = 1; end <= rows.size(); ++end) {
        if ((end == rows.size() || rows[end].isAfterEmptyLine) && (count == 0 || end <= kGridRows)) {
            count = end;
        }
    }
    count = count >= 2 * kGridRows ? kGridRows : count; // Grids with nothing between them.
    const std::int64_t firstKept = count < rows.size() ? rows[count].line.number : INT64_MAX;
    std::erase_if(rows_, [&](const Row& row) { return row.line.number < firstKept; });

    std::vector<TextLine> lines(count);
    std::transform(rows.begin(), rows.begin() + count, lines.begin(),
                   [](const Row& row) { return row.line; });
    return itemOfRows(std::move(lines));
}

std::optional<TextItem> GridGatherer::takeLine() {
    const TextLine line = rows_.front().line;
    rows_.erase(rows_.begin());
    if (line.kind == TextLine::Kind::rowOrSeparator) {
        return std::nullopt;
    }
    return refusedAsPuzzle(line);
}

} // namespace sudokucam::notation
