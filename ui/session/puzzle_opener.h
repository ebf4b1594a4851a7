#pragma once

#include "formats/puzzle_list.h"
#include "store/workers.h"

#include <QObject>

namespace sudokucam::session {

/// Reads puzzle text off the GUI thread. The latest call to open ends in one of the first three signals.
class PuzzleOpener : public QObject {
    Q_OBJECT

public:
    /// Tries a file that could not be opened as a picture. If it does not look like puzzle text either,
    /// `refusal` is reported.
    void openFile(const QString& path, const QString& refusal);
    void openText(const QString& text);
    /// Discards the results of opens that are still running.
    void abandon() { ++latestText_; }
    /// Whether any open is still running, even an abandoned one.
    [[nodiscard]] bool isOpening() const { return textsOpening_ > 0; }
    void loadPage(const formats::PuzzleList& list, std::int64_t first, int count);

signals:
    void puzzleOpened(const sudokucam::notation::TextItem& item);
    void listOpened(const sudokucam::formats::PuzzleList& list);
    void refused(const QString& error);
    /// Emitted only for the latest page requested.
    void pageLoaded(std::int64_t first, const std::vector<sudokucam::notation::TextItem>& items);

private:
    void open(const formats::PuzzleList& unread, const QString& refusal);

    int latestText_ = 0;
    int textsOpening_ = 0;
    int latestPage_ = 0;
    store::Workers workers_;
};

} // namespace sudokucam::session
