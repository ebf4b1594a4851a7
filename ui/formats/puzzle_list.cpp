#include "formats/puzzle_list.h"

#include "formats/puzzle_reader.h"
#include "store/file_access.h"

#include <fstream>
#include <sstream>

namespace sudokucam::formats {
namespace {

/// Stops when `visit` returns false.
template <typename Visit>
void forEachItem(const PuzzleList& list, Visit visit) {
    std::unique_ptr<std::istream> input;
    if (list.pasted) {
        input = std::make_unique<std::istringstream>(list.pasted->toStdString());
    } else {
        input = std::make_unique<std::ifstream>(store::nativePath(list.name), std::ios::binary);
    }
    try {
        PuzzleReader reader(*input);
        for (auto item = reader.next(); item && visit(*item);) {
            item = reader.next();
        }
    } catch (const std::ios::failure& error) {
        visit(notation::TextItem{
            0, std::nullopt, {notation::TextFault::Kind::unreadable, error.code().value()}});
    }
}

} // namespace

PuzzleList withCounts(PuzzleList list) {
    forEachItem(list, [&](const notation::TextItem& item) {
        ++list.itemCount;
        if (!item.board && list.faultCount++ == 0) {
            list.firstFault = item;
        }
        return true;
    });
    return list;
}

std::vector<notation::TextItem> readPage(const PuzzleList& list, std::int64_t first, int count) {
    std::vector<notation::TextItem> page;
    forEachItem(list, [&](const notation::TextItem& item) {
        if (first-- <= 0) {
            page.push_back(item);
        }
        return std::ssize(page) < count;
    });
    return page;
}

} // namespace sudokucam::formats
