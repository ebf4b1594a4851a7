#include "model/puzzle_list.h"

#include "model/text_fault_wording.h"
#include "puzzle/text.h"
#include "source/file_access.h"

#include <fstream>
#include <sstream>

namespace sudokucam::model {
namespace {

/// Until `visit` returns false.
template <typename Visit>
void forEachEntry(const PuzzleList& list, Visit visit) {
    std::unique_ptr<std::istream> input;
    if (list.pasted) {
        input = std::make_unique<std::istringstream>(list.pasted->toStdString());
    } else {
        input = std::make_unique<std::ifstream>(source::nativePath(list.name), std::ios::binary);
    }
    try {
        puzzle::TextReader reader(*input);
        for (auto entry = reader.next(); entry && visit(*entry);) {
            entry = reader.next();
        }
    } catch (const std::ios::failure& error) {
        visit(
            puzzle::TextEntry{0, std::nullopt, {puzzle::TextFault::Kind::unreadable, error.code().value()}});
    }
}

} // namespace

PuzzleList surveyed(PuzzleList list) {
    forEachEntry(list, [&](const puzzle::TextEntry& entry) {
        ++list.entryCount;
        if (!entry.board && list.faultCount++ == 0) {
            list.firstFault = entry;
        }
        return true;
    });
    return list;
}

std::vector<puzzle::TextEntry> readPage(const PuzzleList& list, std::int64_t first, int count) {
    std::vector<puzzle::TextEntry> page;
    forEachEntry(list, [&](const puzzle::TextEntry& entry) {
        if (first-- <= 0) {
            page.push_back(entry);
        }
        return std::ssize(page) < count;
    });
    return page;
}

QString describeFault(const PuzzleList& list) {
    return list.name + ": " + describeFault(list.firstFault);
}

} // namespace sudokucam::model
