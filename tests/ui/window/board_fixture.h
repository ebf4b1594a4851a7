#pragma once

#include "board/board_view.h"
#include "window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QListWidget>
#include <QTest>

namespace sudokucam::window {

using puzzle::Cell;
using puzzle::Digit;

class BoardWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        press(Qt::Key_F9);
        QApplication::processEvents();
    }

    const game::BoardState& boardState() { return session().gameModel().boardState(); }
    const solve::GeneratedPuzzle& truth() { return scene().puzzle(); }

    puzzle::Board shown(Digit game::CellState::*part) {
        puzzle::Board board;
        std::ranges::transform(boardState().cells, board.begin(), part);
        return board;
    }

    Cell emptyCell(int skipped = 0) {
        return *std::ranges::find_if(puzzle::Layout::classic().cells(), [&](Cell cell) {
            return truth().clues[cell].isBlank() && skipped-- == 0;
        });
    }

    Digit wrongDigit(Cell cell) { return Digit(truth().solution[cell].value() % 9 + 1); }

    void type(const std::string& keys) {
        for (const char key : keys) {
            QTest::keyClick(window().windowHandle(), key);
        }
    }

    void clickOn(const QWidget& widget, QPoint place) {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, widget.mapTo(&window(), place));
    }

    void clickCell(Cell cell) { clickBoard({cell.column() + 0.5, cell.row() + 0.5}); }

    /// `place` is in cells from the board's top left corner.
    void clickBoard(QPointF place) {
        QApplication::processEvents();
        const auto* view = window().findChild<board::BoardView*>();
        clickOn(*view, view->square().topLeft() +
                           (place * view->square().width() / boardState().layout.side()).toPoint());
    }

    /// Presses Ctrl+N, and chooses that kind of puzzle.
    void beginEmpty(const QString& kind = "Sudoku") {
        press(Qt::CTRL | Qt::Key_N);
        auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>();
        list->setCurrentItem(list->findItems(kind, Qt::MatchExactly).at(0));
        QTest::keyClick(list, Qt::Key_Return);
        if (QApplication::activeModalWidget() == nullptr) {
            activate();
        }
    }

    /// Completes the dialog that asks for a cage's sum.
    void enterSum(int sum) {
        ASSERT_TRUE(
            test::eventually([] { return qobject_cast<QInputDialog*>(QApplication::activeModalWidget()); }));
        auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
        dialog->setIntValue(sum);
        dialog->accept();
        QApplication::processEvents();
        if (QApplication::activeModalWidget() == nullptr) {
            activate();
        }
    }

    void clickButton(const QString& text) {
        QApplication::processEvents();
        const QList<QAbstractButton*> buttons = window().findChildren<QAbstractButton*>();
        const auto button = std::ranges::find_if(buttons, [&](const QAbstractButton* other) {
            return other->isVisible() && other->text().remove('&') == text;
        });
        ASSERT_NE(button, buttons.end()) << text.toStdString();
        clickOn(**button, {8, (*button)->height() / 2});
    }

    void paste(const std::string& text) {
        QApplication::clipboard()->setText(QString::fromStdString(text));
        press(Qt::CTRL | Qt::Key_V);
    }

    [[nodiscard]] bool cluesBecome(const puzzle::Board& clues) {
        return test::eventually([&] { return shown(&game::CellState::clue) == clues; });
    }

    /// The cells of the main puzzle in which the overlay has drawn something.
    std::vector<Cell> cellsDrawnIn() {
        session::Snapshot snapshot = session().snapshot().value();
        snapshot.presentation.layers.set(overlay::Layer::grid, false);
        const QImage drawn = session::render(snapshot);
        const QImage bare = toImage(snapshot.scanned->frame.pixels);
        std::vector<Cell> cells;
        for (const Cell cell : puzzle::Layout::classic().cells()) {
            const cv::Point centre = snapshot.scanned->result.puzzles.at(0).mesh.toPicture(
                {cell.column() + 0.5F, cell.row() + 0.5F});
            const QRect middle(centre.x - 12, centre.y - 12, 24, 24);
            if (countChangedPixels(drawn.copy(middle), bare.copy(middle)) > 0) {
                cells.push_back(cell);
            }
        }
        return cells;
    }
};

} // namespace sudokucam::window
