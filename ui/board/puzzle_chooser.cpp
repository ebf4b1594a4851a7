#include "board/puzzle_chooser.h"

#include "board/board_view.h"
#include "session/puzzle_opener.h"
#include "widgets/widget_helpers.h"
#include "wording/text_fault_wording.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace sudokucam::board {
namespace {

constexpr int kPageLength = 1000;

} // namespace

PuzzleChooser::PuzzleChooser(session::PuzzleOpener& opener, formats::PuzzleList list, QWidget* window)
    : QDialog(window), opener_(opener), list_(std::move(list)), number_(new QSpinBox(this)),
      rows_(new QListWidget(this)), view_(new BoardView(this)) {
    setWindowTitle(tr("Choose a Puzzle"));
    setAttribute(Qt::WA_DeleteOnClose);
    number_->setRange(1, static_cast<int>(std::min<std::int64_t>(list_.itemCount, INT_MAX)));
    number_->setAccessibleName(tr("Puzzle number"));
    rows_->setAccessibleName(tr("Puzzles"));
    rows_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setFocusPolicy(Qt::NoFocus);
    auto* label = new QLabel(tr("&Puzzle, of %L1:").arg(list_.itemCount), this);
    label->setBuddy(number_);
    QLabel* faults = widgets::makePlainLabel(this);
    faults->setWordWrap(true);
    faults->setText(tr("Damaged entries: %L1. The first is in %2")
                        .arg(list_.faultCount)
                        .arg(wording::describeFault(list_)));
    faults->setVisible(list_.faultCount > 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel, this);
    open_ = buttons->button(QDialogButtonBox::Open);

    auto* grid = new QGridLayout(this);
    grid->addWidget(label, 0, 0);
    grid->addWidget(number_, 0, 1);
    grid->addWidget(rows_, 1, 0, 1, 2);
    grid->addWidget(view_, 0, 2, 2, 1);
    grid->addWidget(faults, 2, 0, 1, 3);
    grid->addWidget(buttons, 3, 0, 1, 3);

    connect(buttons, &QDialogButtonBox::accepted, this, &PuzzleChooser::choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(rows_, &QListWidget::itemDoubleClicked, this, &PuzzleChooser::choose);
    connect(rows_, &QListWidget::currentRowChanged, this,
            [this](int row) { number_->setValue(static_cast<int>(first_) + row + 1); });
    connect(number_, &QSpinBox::valueChanged, this, &PuzzleChooser::goTo);
    connect(&opener, &session::PuzzleOpener::pageLoaded, this, &PuzzleChooser::onPageLoaded);
    number_->selectAll();
    goTo(1);
}

const notation::TextItem* PuzzleChooser::current() const {
    const std::int64_t row = number_->value() - 1 - first_;
    return row >= 0 && row < std::ssize(page_) ? &page_[row] : nullptr;
}

void PuzzleChooser::goTo(int number) {
    if (current() == nullptr && !std::exchange(isLoading_, true)) {
        opener_.loadPage(list_, std::int64_t{number - 1} / kPageLength * kPageLength, kPageLength);
    }
    preview();
}

void PuzzleChooser::onPageLoaded(std::int64_t first, const std::vector<notation::TextItem>& entries) {
    const QSignalBlocker blocker(rows_);
    isLoading_ = false;
    first_ = first;
    page_ = entries;
    rows_->clear();
    for (const notation::TextItem& entry : page_) {
        const QString text = entry.board ? QString::fromStdString(puzzle::toString(
                                               *entry.board, entry.layout.value_or(puzzle::Layout())))
                                         : wording::describeFault(entry);
        rows_->addItem(QString::number(++first) + "  " + text);
    }
    if ((number_->value() - 1) / kPageLength != first_ / kPageLength) {
        goTo(number_->value()); // the number changed while the page was loading
        return;
    }
    preview();
    if (std::exchange(choosesOnceLoaded_, false)) {
        choose();
    }
}

void PuzzleChooser::preview() {
    const notation::TextItem* entry = current();
    const puzzle::Board clues = entry != nullptr ? entry->board.value_or(puzzle::Board()) : puzzle::Board();
    game::BoardState boardState(entry != nullptr && entry->board ? entry->layout.value_or(puzzle::Layout())
                                                                 : puzzle::Layout());
    for (const puzzle::Cell cell : boardState.layout.cells()) {
        boardState.cells[cell].clue = clues[cell];
    }
    view_->display(boardState);
    open_->setEnabled(entry == nullptr ? isLoading_ : entry->board.has_value());
    if (entry != nullptr) {
        rows_->setCurrentRow(static_cast<int>(entry - page_.data()));
    }
}

void PuzzleChooser::choose() {
    const notation::TextItem* entry = current();
    choosesOnceLoaded_ = entry == nullptr && isLoading_;
    if (entry != nullptr && entry->board) {
        emit chosen(*entry);
        accept();
    }
}

} // namespace sudokucam::board
