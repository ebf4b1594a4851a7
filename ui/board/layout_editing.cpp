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
    Q_DECLARE_TR_FUNCTIONS(EditingText)
};

void explainMarking(const QString& need, QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::Information, EditingText::tr("Walls and Cages"), need,
                                QMessageBox::Ok, parent);
    box->setInformativeText(
        EditingText::tr("Hold Shift to mark cells on the board, with the arrow keys or the mouse."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

using Cells = std::vector<puzzle::Cell>;

/// Asks for the sum of each group in turn, and then makes them all cages in one edit. The proposed sums add
/// up to `total`.
void askForSums(game::GameModel& gameModel, const puzzle::Layout& layout, const std::vector<Cells>& groups,
                int total, QWidget* parent) {
    const Cells& cells = groups.front();
    const auto size = static_cast<int>(cells.size());
    if (size > layout.digitCount()) {
        explainMarking(EditingText::tr("A cage has at most %n cells, and this one would have %1.", nullptr,
                                       layout.digitCount())
                           .arg(size),
                       parent);
        return;
    }
    // The lowest value stands for no cage.
    const int least = size * (size + 1) / 2;
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(EditingText::tr("Cage"));
    dialog->setLabelText(EditingText::tr("The sum of %1:").arg(wording::listed(cells)));
    dialog->setIntRange(least - 1, least + size * (layout.digitCount() - size));
    dialog->setIntValue(std::max(total, least));
    dialog->findChild<QSpinBox*>()->setSpecialValueText(EditingText::tr("No cage"));
    const auto take = [&gameModel, layout, groups, total, least, parent, id = gameModel.game().id](int sum) {
        const puzzle::Layout edited =
            puzzle::makeLayout(puzzle::withCage(layout, groups.front(), sum < least ? 0 : sum));
        if (groups.size() > 1 && gameModel.game().id == id) {
            askForSums(gameModel, edited, {groups.begin() + 1, groups.end()}, total - sum, parent);
        } else if (gameModel.game().id == id) { // the camera may have changed the board meanwhile
            gameModel.setLayout(edited);
        }
    };
    QObject::connect(dialog, &QInputDialog::intValueSelected, &gameModel, take, Qt::QueuedConnection);
    dialog->open();
}

puzzle::Walls wallsOnBoard(const game::GameModel& gameModel) {
    return gameModel.game().looseWalls().value_or(puzzle::Walls(gameModel.game().layout()));
}

} // namespace

void editCage(game::GameModel& gameModel, std::vector<puzzle::Cell> cells, QWidget* parent) {
    const puzzle::Layout layout = gameModel.game().layout();
    const puzzle::Cage* cage = cells.size() == 1 ? puzzle::cageOf(layout, cells.front()) : nullptr;
    if (cage != nullptr) {
        cells = cage->cells;
    }
    askForSums(gameModel, layout, {std::move(cells)}, cage != nullptr ? cage->sum : 0, parent);
}

void makeRegion(game::GameModel& gameModel, const std::vector<puzzle::Cell>& cells, QWidget* parent) {
    const puzzle::Layout layout = gameModel.game().layout();
    if (std::ssize(cells) != layout.digitCount()) {
        explainMarking(
            EditingText::tr("A region needs %n marked cells, not %1.", nullptr, layout.digitCount())
                .arg(cells.size()),
            parent);
    } else if (gameModel.game().looseWalls()) {
        puzzle::Walls walls = wallsOnBoard(gameModel);
        for (const puzzle::Edge& edge : puzzle::edgesOfSquare(layout.side())) {
            const auto inside = std::ranges::count(cells, edge.from) + std::ranges::count(cells, edge.to);
            walls.set(edge, inside == 0 ? walls.has(edge) : inside == 1);
        }
        gameModel.setWalls(walls);
    } else {
        gameModel.setLayout(puzzle::makeLayout(puzzle::withPiece(layout, cells)));
    }
}

void toggleEdge(game::GameModel& gameModel, const puzzle::Edge& edge, QWidget* parent) {
    const puzzle::Layout layout = gameModel.game().layout();
    if (layout.cages().empty() || gameModel.game().looseWalls()) {
        puzzle::Walls walls = wallsOnBoard(gameModel);
        walls.set(edge, !walls.has(edge));
        gameModel.setWalls(walls);
        return;
    }
    const auto cageAt = [&](puzzle::Cell cell) {
        const puzzle::Cage* cage = puzzle::cageOf(layout, cell);
        return cage != nullptr ? *cage : puzzle::Cage{0, {cell}};
    };
    const puzzle::Cage first = cageAt(edge.from);
    const puzzle::Cage second = cageAt(edge.to);
    if (first == second) {
        const std::array parts = puzzle::splitAt(first, edge);
        askForSums(gameModel, layout, {parts.begin(), parts.end()}, first.sum, parent);
        return;
    }
    Cells both = first.cells;
    both.insert(both.end(), second.cells.begin(), second.cells.end());
    std::ranges::sort(both);
    askForSums(gameModel, layout, {both}, first.sum + second.sum, parent);
}

void explainCages(QWidget* parent) {
    explainMarking(EditingText::tr("Mark the cells of each cage, and press Ctrl+G to give its sum."), parent);
}

} // namespace sudokucam::board
