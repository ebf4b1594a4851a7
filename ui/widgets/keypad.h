#pragma once

#include "puzzle/layout.h"

#include <QWidget>
#include <string>

namespace sudokucam::widgets {

/// On-screen keys for a puzzle's digits and for a blank. It never takes the focus, so typing is not
/// disturbed.
class Keypad : public QWidget {
    Q_OBJECT

public:
    Keypad(QString blankText, QWidget* parent);

    void showDigitsOf(const puzzle::Layout& layout);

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

} // namespace sudokucam::widgets
