#pragma once

#include "puzzle/layout.h"
#include <QKeyEvent>
#include <QWidget>
#include <optional>

namespace sudokucam::widgets {

/// On-screen keys for a puzzle's digits and for a blank. It never takes the focus, so typing is not
/// disturbed.
class Keypad : public QWidget {
    Q_OBJECT

public:
    Keypad(QString blankText, QWidget* parent);

    void offer(const puzzle::Layout& layout);

    /// A tall keypad has more rows, to fit a narrow space.
    void setTall(bool isTall);

signals:
    void pressed(sudokucam::puzzle::Digit digit);

private:
    void arrange();

    QString blankText_;
    std::string symbols_;
    bool isTall_ = false;
};

/// The digit that a key types. A full stop gives a blank, and so does 0 unless the puzzle uses it as a
/// symbol. Empty for any other key.
std::optional<puzzle::Digit> digitOfKey(const QKeyEvent& event, const puzzle::Layout& layout);

/// A unit step for an arrow key, and (0, 0) for any other.
QPoint directionOfKey(const QKeyEvent& event);

} // namespace sudokucam::widgets
