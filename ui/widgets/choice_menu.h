#pragma once

#include <QMenu>

#include <functional>
#include <vector>

class QActionGroup;

namespace sudokucam::widgets {

/// A submenu of which at most one entry is checked. The check follows the model, not the click.
class ChoiceMenu : public QMenu {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        QString tip;
    };

    /// Adds itself to `parent`. `choose` gets an entry's index.
    ChoiceMenu(QMenu& parent, const QString& title, const std::vector<Entry>& entries,
               std::function<void(int)> choose);

    void setEntries(const std::vector<Entry>& entries);
    /// An index that no entry has checks none.
    void check(int index);

private:
    QActionGroup* entries_;
    std::function<void(int)> choose_;
    int checked_ = -1;
};

} // namespace sudokucam::widgets
