#include "board/layout_editing.h"

#include "puzzle/layout_edits.h"
#include "wording/place_wording.h"
#include <QCoreApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QSpinBox>

namespace sudokucam::board {

namespace {

struct EditingText {
    Q_DECLARE_TR_FUNCTIONS(LayoutEditing)
};

void explainMarking(const QString& need, QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::Information, EditingText::tr("Walls and Cages"), need,
                                QMessageBox::Ok, parent);
    box->setInformativeText(
        EditingText::tr("Hold Shift to mark cells on the board, with the arrow keys or the mouse."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void editCage(game::Workbench& workbench, std::vector<puzzle::Cell> cells, QWidget* parent) {
    const puzzle::Layout layout = workbench.game().layout();
    const puzzle::Cage* cage = cells.size() == 1 ? puzzle::cageOf(layout, cells.front()) : nullptr;
    cells = cage != nullptr ? cage->cells : cells;
    const auto size = static_cast<int>(cells.size());
    if (size > layout.digitCount()) {
        explainMarking(EditingText::tr("A cage has at most %1 cells, and %2 are marked.")
                           .arg(layout.digitCount())
                           .arg(size),
                       parent);
        return;
    }
    // The lowest value stands for no cage.
    const int least = size * (size + 1) / 2;
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(EditingText::tr("Cage"));
    dialog->setLabelText(EditingText::tr("The sum of %1. Hold Shift on the board to mark other cells.")
                             .arg(wording::listed(cells)));
    dialog->setIntRange(least - 1, least + size * (layout.digitCount() - size));
    dialog->setIntValue(cage != nullptr ? cage->sum : least);
    dialog->findChild<QSpinBox*>()->setSpecialValueText(EditingText::tr("No cage"));
    QObject::connect(dialog, &QInputDialog::intValueSelected, &workbench,
                     [&workbench, cells, least, id = workbench.game().id](int sum) {
                         // The camera may have changed the board meanwhile.
                         if (workbench.game().id == id) {
                             workbench.setLayout(puzzle::makeLayout(
                                 puzzle::withCage(workbench.game().layout(), cells, sum < least ? 0 : sum)));
                         }
                     });
    dialog->open();
}

void makePiece(game::Workbench& workbench, const std::vector<puzzle::Cell>& cells, QWidget* parent) {
    const puzzle::Layout layout = workbench.game().layout();
    if (std::ssize(cells) == layout.digitCount()) {
        workbench.setLayout(puzzle::makeLayout(puzzle::withPiece(layout, cells)));
    } else {
        explainMarking(EditingText::tr("A piece needs %1 marked cells, not %2.")
                           .arg(layout.digitCount())
                           .arg(cells.size()),
                       parent);
    }
}

void beginDrawing(game::Workbench& workbench, puzzle::Rules rules, QWidget* parent) {
    workbench.begin(puzzle::Layout::classic());
    explainMarking(rules == puzzle::Rules::killer
                       ? EditingText::tr("Mark the cells of each cage, and press Ctrl+G to give its sum.")
                       : EditingText::tr("Mark the cells of each piece, and press Ctrl+J."),
                   parent);
}

} // namespace sudokucam::board
