#pragma once

#include "board/board_menu.h"
#include "game/board_tool.h"
#include "widgets/keypad.h"

class QBoxLayout;
class QButtonGroup;
class QPushButton;

namespace sudokucam::board {

class BoardMessage;
class BoardView;

/// The board with its message, its digit pad and the controls that apply.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(session::Session& session, const BoardMenu& menu, QWidget* parent);

    void select(puzzle::Cell cell);
    /// The width at which the cells suit the font size, as far as `height` allows.
    [[nodiscard]] int comfortableWidth(int height) const;

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void connectView(const BoardMenu::Commands& commands);
    QLayout* makeTools();
    [[nodiscard]] QSize controlsSize() const;
    [[nodiscard]] bool isTypingAPuzzle() const;
    void write(puzzle::Digit digit);
    void revealSelected();
    void refresh();

    game::GameModel& gameModel_;
    QBoxLayout* halves_; ///< The board and its controls.
    BoardView* view_;
    QWidget* controls_;
    BoardMessage* message_;
    QButtonGroup* toolButtons_;
    widgets::Keypad* keypad_;
    QPushButton* accept_;
    QPushButton* plainBoxes_;
    QPushButton* undo_;
    game::ToolChoice toolChoice_;
    game::Game shown_;
};

} // namespace sudokucam::board
