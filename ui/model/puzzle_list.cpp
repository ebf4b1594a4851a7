#include "model/puzzle_list.h"

#include "puzzle/text.h"

#include <QCoreApplication>
#include <QFile>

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
        input = std::make_unique<std::ifstream>(QFile::encodeName(list.name).toStdString(), std::ios::binary);
    }
    try {
        puzzle::TextReader reader(*input);
        for (auto entry = reader.next(); entry && visit(*entry);) {
            entry = reader.next();
        }
    } catch (const std::ios::failure& error) {
        visit(puzzle::TextEntry{0, std::nullopt, error.code().message()});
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
    const QString cause = QString::fromStdString(list.firstFault.fault);
    return list.firstFault.line == 0 ? list.name + ": " + cause
                                     : QCoreApplication::translate("PuzzleList", "%1: line %2: %3")
                                           .arg(list.name, QString::number(list.firstFault.line), cause);
}

} // namespace sudokucam::model
