#pragma once

#include "model/puzzle_list.h"
#include "source/workers.h"

#include <QObject>

namespace sudokucam::model {

/// Reads puzzle text off the GUI thread. Each call to open ends in one of the first three signals.
class PuzzleOpener : public QObject {
    Q_OBJECT

public:
    /// For a file that was refused as a picture. That refusal stands unless the file looks like puzzle text.
    void openFile(const QString& path, const QString& refusal);
    void openText(const QString& text);
    void loadPage(const PuzzleList& list, std::int64_t first, int count);

signals:
    void puzzleOpened(const sudokucam::puzzle::Board& clues);
    void listOpened(const sudokucam::model::PuzzleList& list);
    void refused(const QString& error);
    /// Only for the latest page asked for.
    void pageLoaded(std::int64_t first, const std::vector<sudokucam::puzzle::TextEntry>& entries);

private:
    void open(const PuzzleList& unread, const QString& refusal);

    int latestPage_ = 0;
    source::Workers workers_;
};

} // namespace sudokucam::model
