#include "board/board_access.h"

#include "board/board_painter.h"
#include "board/board_view.h"
#include "wording/board_wording.h"

#include <QAccessibleWidget>
#include <map>

namespace sudokucam::board {

namespace {

/// Holds an index into the layout's cells. It becomes invalid if a smaller puzzle replaces the board's.
class AccessibleCell : public QAccessibleInterface {
public:
    AccessibleCell(BoardView& view, int index) : view_(view), index_(index) {}

    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] bool isValid() const override {
        return index_ < std::ssize(view_.boardState().layout.cells());
    }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return parent()->window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(&view_);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? wording::describeCell(view_.boardState(), cell()) : QString();
    }

    [[nodiscard]] QRect rect() const override {
        return cellRect(view_.square(), view_.boardState().layout, cell())
            .toRect()
            .translated(view_.mapToGlobal(QPoint()));
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State now;
        now.focusable = now.selectable = true;
        now.selected = cell() == view_.selected();
        now.focused = cell() == view_.selected() && view_.hasFocus();
        return now;
    }

private:
    [[nodiscard]] puzzle::Cell cell() const {
        return view_.boardState().layout.cells()[isValid() ? index_ : 0];
    }

    BoardView& view_;
    int index_;
};

int selectedIndex(const BoardView& view) {
    const auto& cells = view.boardState().layout.cells();
    return static_cast<int>(std::ranges::find(cells, view.selected()) - cells.begin());
}

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView& view) : QAccessibleWidget(&view, QAccessible::List), view_(view) {}

    ~AccessibleBoard() override {
        for (const auto& [index, id] : cells_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    [[nodiscard]] int childCount() const override {
        return static_cast<int>(view_.boardState().layout.cells().size());
    }
    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        return view_.hasFocus() ? child(selectedIndex(view_)) : nullptr;
    }

    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) {
            return nullptr;
        }
        if (!cells_.contains(index)) {
            cells_[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(view_, index));
        }
        return QAccessible::accessibleInterface(cells_[index]);
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell == nullptr ? -1 : cell->index();
    }

private:
    BoardView& view_;
    mutable std::map<int, QAccessible::Id> cells_;
};

} // namespace

void exposeCellsToScreenReaders() {
    // Qt ignores a factory that it has already.
    QAccessible::installFactory([](const QString& /*type*/, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<BoardView*>(object);
        return view == nullptr ? nullptr : new AccessibleBoard(*view);
    });
}

void announceSelection(BoardView& view) {
    if (view.hasFocus()) {
        for (const QAccessible::Event change : {QAccessible::NameChanged, QAccessible::Focus}) {
            QAccessibleEvent event(&view, change);
            event.setChild(selectedIndex(view));
            QAccessible::updateAccessibility(&event);
        }
    }
}

} // namespace sudokucam::board
