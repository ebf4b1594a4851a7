#include "model/puzzle_opener.h"

#include <QFileInfo>

namespace sudokucam::model {

void PuzzleOpener::openFile(const QString& path, const QString& refusal) {
    PuzzleList list;
    list.name = path;
    open(list, refusal);
}

void PuzzleOpener::openText(const QString& text) {
    PuzzleList list;
    list.name = tr("Pasted text");
    list.pasted = text.toUtf8();
    open(list, {});
}

void PuzzleOpener::open(const PuzzleList& unread, const QString& refusal) {
    workers_.start(source::Workers::Task::canHang, [this, unread, refusal, mailbox = workers_.mailbox()] {
        const PuzzleList list = unread.pasted || QFileInfo(unread.name).isFile() ? surveyed(unread) : unread;
        const bool isOnePuzzle = list.entryCount == 1 && list.faultCount == 0;
        const auto only = isOnePuzzle ? readPage(list, 0, 1) : std::vector<puzzle::TextEntry>();
        mailbox.post([this, list, only, refusal] {
            if (!only.empty() && only.front().board) {
                emit puzzleOpened(*only.front().board);
            } else if (list.entryCount > list.faultCount) {
                emit listOpened(list);
            } else {
                emit refused(list.firstFault.line > 0 || refusal.isEmpty() ? describeFault(list) : refusal);
            }
        });
    });
}

void PuzzleOpener::loadPage(const PuzzleList& list, std::int64_t first, int count) {
    workers_.start(source::Workers::Task::canHang,
                   [this, list, first, count, number = ++latestPage_, mailbox = workers_.mailbox()] {
                       mailbox.post([this, first, number, entries = readPage(list, first, count)] {
                           if (number == latestPage_) {
                               emit pageLoaded(first, entries);
                           }
                       });
                   });
}

} // namespace sudokucam::model
