#pragma once

#include "model/puzzle_list.h"

#include <QDialog>

class QListWidget;
class QSpinBox;

namespace sudokucam::model {
class PuzzleOpener;
}

namespace sudokucam::window {

class BoardView;

/// Picks one puzzle of a list of any length, of which it holds a page at a time.
class PuzzleChooser : public QDialog {
    Q_OBJECT

public:
    PuzzleChooser(model::PuzzleOpener& opener, model::PuzzleList list, QWidget* window);

signals:
    void chosen(const sudokucam::puzzle::Board& clues);

private:
    void goTo(int number);
    void takePage(std::int64_t first, const std::vector<puzzle::TextEntry>& entries);
    void preview();
    void choose();
    [[nodiscard]] const puzzle::TextEntry* current() const;

    model::PuzzleOpener& opener_;
    model::PuzzleList list_;
    std::int64_t first_ = 0;
    std::vector<puzzle::TextEntry> page_;
    bool isLoading_ = false;
    bool choosesOnceLoaded_ = false;
    QSpinBox* number_;
    QListWidget* rows_;
    BoardView* view_;
    QPushButton* open_ = nullptr;
};

} // namespace sudokucam::window
