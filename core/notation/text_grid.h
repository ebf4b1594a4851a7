#pragma once

#include "notation/text_item.h"
#include "notation/text_line.h"

#include <vector>

namespace sudokucam::notation {

/// Gathers rows into grids. It looks beyond the ninth row, so that a grid with a row too few or too many is
/// reported and never borrows from its neighbour.
class GridGatherer {
public:
    void add(TextLine row);
    void addEmptyLine() { isAfterEmptyLine_ = true; }

    [[nodiscard]] bool isEmpty() const { return rows_.empty(); }

    /// Whether a grid is incomplete, so that the next line must be meant as a row.
    [[nodiscard]] bool expectsRow() const;

    /// Whether no further line could change the first grid.
    [[nodiscard]] bool isSettled() const;

    [[nodiscard]] int validRowCount() const;

    /// Removes and returns the first grid. Nothing if there were only separators.
    std::optional<TextItem> takeGrid();

    /// Removes the first line, and reports it as a malformed puzzle in a list. Nothing if it is a separator.
    std::optional<TextItem> takeLine();

private:
    struct Row {
        TextLine line;
        bool isAfterEmptyLine = false;
    };

    /// The rows, without the lines of dashes that have turned out to be separators.
    [[nodiscard]] std::vector<Row> realRows() const;

    std::vector<Row> rows_;
    bool isAfterEmptyLine_ = false;
};

} // namespace sudokucam::notation
