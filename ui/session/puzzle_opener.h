#pragma once

#include "formats/puzzle_list.h"
#include "store/workers.h"

#include <QObject>

namespace sudokucam::session {

/// Reads puzzle text off the GUI thread. The latest call to open ends in one of the first three signals.
class PuzzleOpener : public QObject {
    Q_OBJECT

public:
    /// For a file that was refused as a picture. That refusal stands unless the file looks like puzzle text.
    void openFile(const QString& path, const QString& refusal);
    void openText(const QString& text);
    /// Nothing more is heard of what is still being opened.
    void abandon() { ++latestText_; }
    /// Whether anything is, abandoned or not.
    [[nodiscard]] bool isOpening() const { return textsOpening_ > 0; }
    void loadPage(const formats::PuzzleList& list, std::int64_t first, int count);

signals:
    void puzzleOpened(const sudokucam::notation::TextItem& item);
    void listOpened(const sudokucam::formats::PuzzleList& list);
    void refused(const QString& error);
    /// Only for the latest page asked for.
    void pageLoaded(std::int64_t first, const std::vector<sudokucam::notation::TextItem>& items);

private:
    void open(const formats::PuzzleList& unread, const QString& refusal);

    int latestText_ = 0;
    int textsOpening_ = 0;
    int latestPage_ = 0;
    store::Workers workers_;
};

} // namespace sudokucam::session
