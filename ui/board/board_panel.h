#pragma once

#include "board/board_menu.h"
#include "game/board_tool.h"
#include "widgets/keypad.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;

namespace sudokucam::board {

class BoardMessage;
class BoardView;

/// The board with its message, its digit pad and its choices.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(session::Session& session, const BoardMenu& menu, QWidget* parent);

    /// As for a click on the cell in the video.
    void pointAt(puzzle::Cell cell);
    void select(puzzle::Cell cell);

    /// The least that will do, so that the board shrinks before a scroll bar appears.
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(session::Session& session, const BoardMenu& menu);
    QLayout* makeTools();
    QLayout* makeButtons(const BoardMenu::Commands& commands);
    [[nodiscard]] bool isTypingAPuzzle() const;
    void write(puzzle::Digit digit);
    void revealSelected();
    void refresh();

    game::Workbench& workbench_;
    QBoxLayout* halves_; ///< The board and its controls.
    BoardView* view_;
    QWidget* controls_;
    BoardMessage* message_;
    QButtonGroup* toolButtons_;
    widgets::Keypad* keypad_;
    game::ToolChoice toolChoice_;
    game::Game shown_;
};

} // namespace sudokucam::board
