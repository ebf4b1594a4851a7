#include "widgets/choice_menu.h"

#include "widgets/actions.h"

#include <QActionGroup>

#include <utility>

namespace sudokucam::widgets {

ChoiceMenu::ChoiceMenu(QMenu& parent, const QString& title, const std::vector<Entry>& entries,
                       std::function<void(int)> choose)
    : QMenu(title, &parent), entries_(new QActionGroup(this)), choose_(std::move(choose)) {
    parent.addMenu(this);
    entries_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    setEntries(entries);
}

void ChoiceMenu::setEntries(const std::vector<Entry>& entries) {
    // Not deleted at once: choosing an entry can be what replaces it.
    for (QAction* old : entries_->actions()) {
        entries_->removeAction(old);
        removeAction(old);
        old->deleteLater();
    }
    for (int index = 0; index < std::ssize(entries); ++index) {
        QAction* action = entries_->addAction(addToggle(*this, entries[index].text, {}, entries[index].tip));
        connect(action, &QAction::triggered, this, [this, index] {
            if (index == checked_) {
                check(index);
            } else {
                choose_(index);
            }
        });
    }
    setEnabled(!entries.empty());
}

void ChoiceMenu::check(int index) {
    checked_ = index;
    for (int each = 0; QAction * action : entries_->actions()) {
        action->setChecked(each++ == index);
    }
}

} // namespace sudokucam::widgets
