#pragma once

#include "notation/text_item.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace sudokucam::formats {

/// A file of puzzle text, or pasted text. A file is read again for each page, so its length costs no memory.
struct PuzzleList {
    QString name; ///< The file's path, or what to call the pasted text.
    std::optional<QByteArray> pasted;
    std::int64_t itemCount = 0; ///< Includes faults, so that numbering matches that of the `solve` command.
    std::int64_t faultCount = 0;
    notation::TextItem firstFault;
};

/// Reads the whole list, and fills in the counts and the first fault.
PuzzleList withCounts(PuzzleList list);

/// Items count from 0.
std::vector<notation::TextItem> readPage(const PuzzleList& list, std::int64_t first, int count);

} // namespace sudokucam::formats
