#include "session/puzzle_opener.h"

#include "wording/text_fault_wording.h"

#include <QFileInfo>

namespace sudokucam::session {

void PuzzleOpener::openFile(const QString& path, const QString& refusal) {
    formats::PuzzleList list;
    list.name = path;
    open(list, refusal);
}

void PuzzleOpener::openText(const QString& text) {
    formats::PuzzleList list;
    list.name = tr("Pasted text");
    list.pasted = text.toUtf8();
    open(list, {});
}

void PuzzleOpener::open(const formats::PuzzleList& unread, const QString& refusal) {
    ++textsOpening_;
    workers_.start([this, unread, refusal, number = ++latestText_, dispatcher = workers_.dispatcher()] {
        const formats::PuzzleList list =
            unread.pasted || QFileInfo(unread.name).isFile() ? formats::withCounts(unread) : unread;
        const bool isOnePuzzle = list.itemCount == 1 && list.faultCount == 0;
        const auto only = isOnePuzzle ? formats::readPage(list, 0, 1) : std::vector<notation::TextItem>();
        dispatcher.post([this, list, only, refusal, number] {
            --textsOpening_;
            if (number != latestText_) {
                return;
            }
            if (!only.empty() && only.front().board) {
                emit puzzleOpened(only.front());
            } else if (list.itemCount > list.faultCount) {
                emit listOpened(list);
            } else {
                emit refused(list.firstFault.line > 0 || refusal.isEmpty() ? wording::describeFault(list)
                                                                           : refusal);
            }
        });
    });
}

void PuzzleOpener::loadPage(const formats::PuzzleList& list, std::int64_t first, int count) {
    workers_.start([this, list, first, count, number = ++latestPage_, dispatcher = workers_.dispatcher()] {
        dispatcher.post([this, first, number, items = formats::readPage(list, first, count)] {
            if (number == latestPage_) {
                emit pageLoaded(first, items);
            }
        });
    });
}

} // namespace sudokucam::session
