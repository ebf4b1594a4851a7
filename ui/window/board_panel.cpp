#include "window/board_panel.h"

#include "model/session.h"
#include "window/actions.h"
#include "window/board_view.h"
#include "window/look.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>
#include <QToolButton>
#include <QWheelEvent>

namespace sudokucam::window {
namespace {

constexpr int kAdviceLines = 3;

QToolButton* addWideButton(QBoxLayout& row, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMinimumHeight(parent->fontMetrics().height() * 7 / 4);
    row.addWidget(button);
    return button;
}

/// A stray turn of the wheel must not reveal the answer.
class WheelproofBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QHBoxLayout* makeTightRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    return row;
}

} // namespace

BoardPanel::BoardPanel(model::Session& session, const BoardMenu::Commands& commands, QWidget* parent)
    : QWidget(parent), session_(session), workbench_(session.workbench()), view_(new BoardView(this)),
      tools_(new QButtonGroup(this)), badge_(new QLabel(this)), headline_(makePlainLabel(this)),
      advice_(makePlainLabel(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(5);
    column->addWidget(view_, 1);
    column->addLayout(makeMessage());
    column->addLayout(makeTools());
    column->addLayout(makePad());
    column->addLayout(makeButtons(commands));
    column->addLayout(makeChoices());
    setFocusProxy(view_);

    connect(view_, &BoardView::typed, this, [this](puzzle::Digit digit) {
        write(digit);
        view_->moveSelection(isTypingAPuzzle() ? 1 : 0);
    });
    connect(view_, &BoardView::erased, this, [this](bool isBackspace) {
        const bool isPastIt =
            isBackspace && isTypingAPuzzle() && workbench_.face().cells[view_->selected()].clue.isBlank();
        view_->moveSelection(isPastIt ? -1 : 0);
        write({});
    });
    connect(view_, &BoardView::clicked, this, [this] {
        if (tool() == Tool::reveal) {
            revealSelected();
        }
    });
    connect(view_, &BoardView::entered, this, [this] {
        workbench_.sheet().standing == model::Standing::unchecked&& isTypingAPuzzle() ? workbench_.solve()
                                                                                      : revealSelected();
    });
    connect(&workbench_, &model::Workbench::changed, this, &BoardPanel::refresh);
    follow(session, *this,
           [this] { view_->setShowsCandidates(session_.layers().has(overlay::Layer::candidates)); });
    refresh();
}

QLayout* BoardPanel::makeMessage() {
    QFont bold = headline_->font();
    bold.setBold(true);
    headline_->setFont(bold);
    headline_->setObjectName("boardHeadline");
    advice_->setObjectName("boardAdvice");
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignTop);
    // Room for the usual message, so that the board holds still under the pointer.
    advice_->setMinimumHeight(kAdviceLines * fontMetrics().lineSpacing());
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    grid->addWidget(badge_, 0, 0);
    grid->addWidget(headline_, 0, 1);
    grid->addWidget(advice_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout* BoardPanel::makeTools() {
    const std::array<ChoiceMenu::Entry, 3> entries{
        {{tr("C&lues"), tr("Digits type or correct the puzzle's clues")},
         {tr("&My Digits"), tr("Digits are your own attempt, kept apart from the clues")},
         {tr("R&eveal Cell"), tr("A click shows the cell's answer, as Enter does")}}};
    QHBoxLayout* row = makeTightRow();
    for (int index = 0; index < std::ssize(entries); ++index) {
        auto* button = new QRadioButton(entries[index].text, this);
        row->addWidget(button);
        button->setToolTip(entries[index].tip);
        button->setChecked(index == 0);
        tools_->addButton(button, index);
    }
    connect(tools_, &QButtonGroup::idClicked, this, [this] { view_->setFocus(); });
    return row;
}

QLayout* BoardPanel::makePad() {
    QHBoxLayout* row = makeTightRow();
    for (const int value : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}) {
        QToolButton* key = addWideButton(*row, this);
        key->setText(value == 0 ? tr("Erase") : QString::number(value));
        key->setFocusPolicy(Qt::NoFocus); // the keyboard has its own digits
        connect(key, &QToolButton::clicked, this, [this, value] { write(puzzle::Digit(value)); });
    }
    return row;
}

QLayout* BoardPanel::makeButtons(const BoardMenu::Commands& commands) {
    QHBoxLayout* row = makeTightRow();
    for (QAction* action :
         {commands.solve, commands.nextStep, commands.check, commands.clear, commands.undo, commands.redo}) {
        action->setToolTip(
            tr("%1 (%2)").arg(action->statusTip(), action->shortcut().toString(QKeySequence::NativeText)));
        QToolButton* button = addWideButton(*row, this);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
    }
    return row;
}

QLayout* BoardPanel::makeChoices() {
    auto* row = new QHBoxLayout;
    const auto addChoice = [&](const QString& name, const QStringList& items, int stretch) {
        auto* box = new WheelproofBox(this);
        connect(box, &QComboBox::activated, view_, qOverload<>(&QWidget::setFocus));
        box->addItems(items);
        box->setAccessibleName(name);
        auto* label = new QLabel(name, this);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box, stretch);
        return box;
    };
    QStringList reveals;
    for (ChoiceMenu::Entry& entry : BoardMenu::revealEntries()) {
        reveals << entry.text.remove('&');
    }
    QComboBox* reveal = addChoice(tr("Reveal"), reveals, 1);
    connect(reveal, &QComboBox::activated, this,
            [this](int index) { workbench_.setReveal(static_cast<model::Reveal>(index)); });
    QComboBox* rules = addChoice(tr("Rules"), {tr("Auto"), tr("Classic"), tr("Diagonal")}, 0);
    connect(rules, &QComboBox::activated, this, [this](int index) {
        scan::Options options = session_.recognition();
        options.rules = static_cast<puzzle::RulesChoice>(index);
        session_.setRecognition(options);
    });
    const auto showChoices = [this, reveal, rules] {
        reveal->setCurrentIndex(static_cast<int>(workbench_.reveal()));
        rules->setCurrentIndex(static_cast<int>(session_.recognition().rules));
    };
    connect(&workbench_, &model::Workbench::changed, this, showChoices);
    showChoices();
    return row;
}

bool BoardPanel::event(QEvent* event) {
    // Space presses the button that has the focus, and pauses only from the board.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        !view_->hasFocus()) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

BoardPanel::Tool BoardPanel::tool() const {
    return static_cast<Tool>(tools_->checkedId());
}

bool BoardPanel::isTypingAPuzzle() const {
    return tool() == Tool::clues && workbench_.sheet().origin == model::Origin::typed;
}

void BoardPanel::write(puzzle::Digit digit) {
    if (tool() == Tool::clues) {
        workbench_.setClue(view_->selected(), digit);
    } else {
        workbench_.setEntry(view_->selected(), digit);
    }
}

void BoardPanel::revealSelected() {
    if (workbench_.reveal() != model::Reveal::everything) {
        workbench_.toggleRevealed(view_->selected());
    }
}

void BoardPanel::pointAt(puzzle::Cell cell) {
    view_->select(cell);
    view_->setFocus();
    if (tool() == Tool::reveal || !isVisible()) {
        revealSelected();
    }
}

void BoardPanel::refresh() {
    followChange();
    view_->display(workbench_.face());
    const model::Message message = workbench_.message();
    badge_->setPixmap(toneBadge(message.tone, fontMetrics().height(), devicePixelRatioF()));
    headline_->setText(message.headline);
    advice_->setText(message.advice);
    suitTool();
}

/// Puts the cursor where typing would go on: at the start of an empty board, or at the cell that Undo
/// changed.
void BoardPanel::followChange() {
    const model::Worksheet& sheet = workbench_.sheet();
    const model::Worksheet before = std::exchange(shown_, sheet);
    const auto wasEdited = [&](puzzle::Cell cell) {
        return sheet.entries[cell] != before.entries[cell] ||
               sheet.corrections[cell] != before.corrections[cell] ||
               (sheet.origin == model::Origin::typed && sheet.given[cell] != before.given[cell]);
    };
    if (sheet.serial != before.serial) {
        suitedTool_.reset();
        view_->select(puzzle::Cell(0));
    } else if (std::ranges::count_if(puzzle::kAllCells, wasEdited) == 1) {
        view_->select(*std::ranges::find_if(puzzle::kAllCells, wasEdited));
    }
}

/// The tool follows when the board comes to need another, and otherwise stays as the user set it.
void BoardPanel::suitTool() {
    const bool isHiding = workbench_.reveal() != model::Reveal::everything;
    Tool suited = suitedTool_.value_or(Tool::clues);
    if (!isHiding || workbench_.sheet().standing == model::Standing::unchecked) {
        suited = Tool::clues;
    } else if (workbench_.face().position) {
        // Someone who enters digits clicks to select, and must not be told the answer for it.
        const bool isEntering = workbench_.sheet().entries != puzzle::Board();
        suited =
            workbench_.reveal() == model::Reveal::clickedCells && !isEntering ? Tool::reveal : Tool::entries;
    }
    const bool isErasing = suited == Tool::reveal && hadEntries_;
    hadEntries_ = workbench_.sheet().entries != puzzle::Board() || (hadEntries_ && tool() == Tool::entries);
    if ((std::exchange(suitedTool_, suited) != suited && !isErasing) ||
        (tool() == Tool::reveal && !isHiding)) {
        tools_->button(static_cast<int>(suited))->setChecked(true);
    }
    tools_->button(static_cast<int>(Tool::reveal))->setEnabled(isHiding);
}

} // namespace sudokucam::window
