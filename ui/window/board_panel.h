#pragma once

#include "model/worksheet.h"
#include "window/board_menu.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace sudokucam::window {

class BoardView;

/// The board with its message, its digit pad and its choices.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(model::Session& session, const BoardMenu::Commands& commands, QWidget* parent);

    /// As for a click on the cell in the video.
    void pointAt(puzzle::Cell cell);

protected:
    bool event(QEvent* event) override;

private:
    /// What a digit or a click does. Under `reveal`, digits are the user's own.
    enum class Tool { clues, entries, reveal };

    QLayout* makeMessage();
    QLayout* makeTools();
    QLayout* makePad();
    QLayout* makeButtons(const BoardMenu::Commands& commands);
    QLayout* makeChoices();
    [[nodiscard]] Tool tool() const;
    [[nodiscard]] bool isTypingAPuzzle() const;
    void write(puzzle::Digit digit);
    void revealSelected();
    void refresh();
    void followChange();
    void suitTool();

    model::Session& session_;
    model::Workbench& workbench_;
    BoardView* view_;
    QButtonGroup* tools_;
    QLabel* badge_;
    QLabel* headline_;
    QLabel* advice_;
    model::Worksheet shown_;
    std::optional<Tool> suitedTool_;
    bool hadEntries_ = false; ///< Erasing the last one must not arm Reveal Cell.
};

} // namespace sudokucam::window
