#pragma once

#include "puzzle/layout.h"
#include <QKeyEvent>
#include <QWidget>
#include <optional>

namespace sudokucam::widgets {

/// A key for each digit of a puzzle, and one for none. It takes no focus, as the keyboard has its own.
class Keypad : public QWidget {
    Q_OBJECT

public:
    Keypad(QString blankText, QWidget* parent);

    void offer(const puzzle::Layout& layout);

    /// In more rows, for a narrow place.
    void setTall(bool isTall);

signals:
    void pressed(sudokucam::puzzle::Digit digit);

private:
    void arrange();

    QString blankText_;
    std::string symbols_;
    bool isTall_ = false;
};

/// Blank for a full stop, and for 0 unless that is a symbol. Nothing for a key that is no symbol.
std::optional<puzzle::Digit> digitOfKey(const QKeyEvent& event, const puzzle::Layout& layout);

/// One step, for an arrow key; else none.
QPoint directionOfKey(const QKeyEvent& event);

} // namespace sudokucam::widgets
