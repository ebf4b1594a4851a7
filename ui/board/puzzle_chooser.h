#pragma once

#include "formats/puzzle_list.h"

#include <QDialog>

class QListWidget;
class QSpinBox;

namespace sudokucam::session {
class PuzzleOpener;
}

namespace sudokucam::board {

class BoardView;

/// Picks one puzzle from a list of any length, loading one page of the list at a time.
class PuzzleChooser : public QDialog {
    Q_OBJECT

public:
    PuzzleChooser(session::PuzzleOpener& opener, formats::PuzzleList list, QWidget* window);

signals:
    void chosen(const sudokucam::notation::TextItem& item);

private:
    void goTo(int number);
    void onPageLoaded(std::int64_t first, const std::vector<notation::TextItem>& entries);
    void preview();
    void choose();
    [[nodiscard]] const notation::TextItem* current() const;

    session::PuzzleOpener& opener_;
    formats::PuzzleList list_;
    std::int64_t first_ = 0;
    std::vector<notation::TextItem> page_;
    bool isLoading_ = false;
    bool choosesOnceLoaded_ = false;
    QSpinBox* number_;
    QListWidget* rows_;
    BoardView* view_;
    QPushButton* open_ = nullptr;
};

} // namespace sudokucam::board
