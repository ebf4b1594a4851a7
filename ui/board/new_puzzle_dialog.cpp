#include "board/new_puzzle_dialog.h"

#include "board/layout_editing.h"
#include "puzzle/layout_plan.h"
#include "wording/place_wording.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace sudokucam::board {
namespace {

using puzzle::Rules;

/// One layout of each kind. The jigsaws' walls and the killer's cage are placeholders.
std::vector<puzzle::Layout> allKinds() {
    const auto jigsaw = [](int side) {
        return puzzle::LayoutPlan{side, Rules::jigsaw, puzzle::boxLetters(side, 1)};
    };
    const std::vector<puzzle::LayoutPlan> plans{{},
                                                {4},
                                                {6},
                                                {8},
                                                {12},
                                                {16},
                                                {.rules = Rules::diagonal},
                                                {.rules = Rules::windoku},
                                                jigsaw(puzzle::kClassicSide),
                                                jigsaw(5),
                                                jigsaw(7),
                                                {.cages = {{1, {0}}}},
                                                {puzzle::kLargestSide, Rules::samurai}};
    std::vector<puzzle::Layout> kinds;
    std::ranges::transform(plans, std::back_inserter(kinds), puzzle::makeLayout);
    return kinds;
}

void beginEmpty(game::GameModel& gameModel, const puzzle::Layout& kind, QWidget* window) {
    gameModel.begin(kind.rules() == Rules::killer ? puzzle::Layout::classic() : kind);
    if (kind.rules() == Rules::killer) {
        explainCages(window);
    } else if (kind.rules() == Rules::jigsaw) {
        gameModel.setWalls(puzzle::Walls(kind.side()));
    }
}

} // namespace

NewPuzzleDialog::NewPuzzleDialog(session::Session& session, QWidget* window) : QDialog(window) {
    setWindowTitle(tr("New Puzzle"));
    setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<puzzle::Layout> kinds = allKinds();
    auto* list = new QListWidget(this);
    list->setAccessibleName(tr("Kind of puzzle"));
    for (const puzzle::Layout& kind : kinds) {
        list->addItem(wording::kindName(kind));
    }
    list->setCurrentRow(0);
    list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Empty Board"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QPushButton* demo = buttons->addButton(tr("Play a &Demo"), QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(demo, &QPushButton::clicked, this, [this, &session, list, kinds] {
        session.feed().openDemoLike(kinds[list->currentRow()]);
        reject();
    });
    connect(this, &QDialog::accepted, this, [this, &session, list, kinds, window] {
        beginEmpty(session.gameModel(), kinds[list->currentRow()], window);
        emit begun();
    });
}

} // namespace sudokucam::board
