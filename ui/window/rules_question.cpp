#include "window/rules_question.h"

#include "game/game_model.h"
#include "widgets/widget_helpers.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace sudokucam::window {

RulesQuestion::RulesQuestion(game::GameModel& gameModel, QWidget* window)
    : QToolBar(window), gameModel_(gameModel) {
    setObjectName("rulesQuestion");
    setMovable(false);
    toggleViewAction()->setVisible(false);

    auto* content = new QWidget(this);
    QLabel* question = widgets::makePlainLabel(content);
    question->setText(tr("Is this a Sudoku X?"));
    QFont bold = question->font();
    bold.setBold(true);
    question->setFont(bold);
    QLabel* reason = widgets::makePlainLabel(content);
    reason->setText(
        tr("It has one solution only if both diagonals hold each digit once. The caption may say."));
    reason->setWordWrap(true);
    auto* row = new QHBoxLayout(content);
    row->addWidget(question);
    row->addWidget(reason, 1);
    for (const bool isSudokuX : {true, false}) {
        auto* button = new QPushButton(isSudokuX ? tr("Yes (Y)") : tr("No (N)"), content);
        button->setObjectName(isSudokuX ? "sudokuXButton" : "notSudokuXButton");
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this,
                [this, isSudokuX] { gameModel_.replyOnDiagonals(isSudokuX); });
        row->addWidget(button);
    }
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(content);
    connect(&gameModel, &game::GameModel::changed, this, &RulesQuestion::refresh);
}

void RulesQuestion::refresh() {
    const bool asks = gameModel_.boardState().asksAboutDiagonals;
    setVisible(asks);
    widgets::tellScreenReader(*this, asks ? tr("Is this a Sudoku X? Press Y or N.") : QString());
    if (asks) {
        qApp->installEventFilter(this);
    } else {
        qApp->removeEventFilter(this);
    }
}

bool RulesQuestion::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != window() ||
        (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if ((key->key() != Qt::Key_Y && key->key() != Qt::Key_N) ||
        (key->modifiers() & ~Qt::ShiftModifier) != 0) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat()) {
        gameModel_.replyOnDiagonals(key->key() == Qt::Key_Y);
    }
    return true;
}

} // namespace sudokucam::window
