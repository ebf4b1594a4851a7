#pragma once

#include "window/choice_menu.h"

namespace sudokucam::model {
class Session;
}

namespace sudokucam::scan {
struct Options;
}

namespace sudokucam::window {

/// How puzzles are found and read, and which is the main one.
class RecognitionMenu : public QMenu {
    Q_OBJECT

public:
    RecognitionMenu(model::Session& session, QWidget* window);

private:
    /// The entries are in the order of the enumeration.
    template <typename Choice>
    void addOption(const QString& title, Choice scan::Options::*field,
                   const std::vector<ChoiceMenu::Entry>& entries);
    void addTracking();
    void addNextPuzzle();

    model::Session& session_;
};

} // namespace sudokucam::window
