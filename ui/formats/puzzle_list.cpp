#include "formats/puzzle_list.h"

#include "notation/text.h"
#include "store/file_access.h"

#include <fstream>
#include <sstream>

namespace sudokucam::formats {
namespace {

/// Until `visit` returns false.
template <typename Visit>
void forEachEntry(const PuzzleList& list, Visit visit) {
    std::unique_ptr<std::istream> input;
    if (list.pasted) {
        input = std::make_unique<std::istringstream>(list.pasted->toStdString());
    } else {
        input = std::make_unique<std::ifstream>(store::nativePath(list.name), std::ios::binary);
    }
    try {
        notation::TextReader reader(*input);
        for (auto entry = reader.next(); entry && visit(*entry);) {
            entry = reader.next();
        }
    } catch (const std::ios::failure& error) {
        visit(notation::TextEntry{
            0, std::nullopt, {notation::TextFault::Kind::unreadable, error.code().value()}});
    }
}

} // namespace

PuzzleList surveyed(PuzzleList list) {
    forEachEntry(list, [&](const notation::TextEntry& entry) {
        ++list.entryCount;
        if (!entry.board && list.faultCount++ == 0) {
            list.firstFault = entry;
        }
        return true;
    });
    return list;
}

std::vector<notation::TextEntry> readPage(const PuzzleList& list, std::int64_t first, int count) {
    std::vector<notation::TextEntry> page;
    forEachEntry(list, [&](const notation::TextEntry& entry) {
        if (first-- <= 0) {
            page.push_back(entry);
        }
        return std::ssize(page) < count;
    });
    return page;
}

} // namespace sudokucam::formats
