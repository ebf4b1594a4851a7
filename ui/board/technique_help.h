#pragma once

#include "board/step_browser.h"

namespace sudokucam::board {

/// A page for each technique, with an example.
class TechniqueHelp : public StepBrowser {
    Q_OBJECT

public:
    explicit TechniqueHelp(QWidget* window);

    void turnTo(hints::Technique technique);

private:
    void showRow(int row) override;
};

} // namespace sudokucam::board
