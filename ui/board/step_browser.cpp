#include "board/step_browser.h"

#include "board/board_view.h"
#include "widgets/widget_helpers.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>

namespace sudokucam::board {

StepBrowser::StepBrowser(const QString& title, QWidget* window)
    : QDialog(window), rows_(new QListWidget(this)), view_(new BoardView(this)),
      text_(new QPlainTextEdit(this)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    const int line = fontMetrics().height();
    rows_->setAccessibleName(title);
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows_->setFixedWidth(15 * line);
    view_->setFocusPolicy(Qt::NoFocus);
    text_->setAccessibleName(tr("Explanation"));
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setFixedWidth(17 * line);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);

    auto* grid = new QGridLayout(this);
    grid->addWidget(rows_, 0, 0);
    grid->addWidget(view_, 0, 1);
    grid->addWidget(text_, 0, 2);
    grid->addWidget(buttons, 1, 0, 1, 3);
    resize((QSize(66, 36) * line).boundedTo(widgets::roomOnScreen(*window)));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(rows_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            showRow(row);
        }
    });
}

void StepBrowser::setRows(const QStringList& rows) {
    rows_->clear();
    rows_->addItems(rows);
    chooseRow(0);
}

void StepBrowser::chooseRow(int row) {
    rows_->setCurrentRow(row);
}

void StepBrowser::display(const game::BoardState& boardState, const QString& text) {
    view_->display(boardState);
    text_->setPlainText(text);
}

} // namespace sudokucam::board
