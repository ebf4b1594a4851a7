#pragma once

#include "widgets/choice_menu.h"

namespace sudokucam::session {
class Session;
}

namespace sudokucam::scan {
struct Options;
}

namespace sudokucam::menus {

/// How puzzles are found and read, and which is the main one.
class RecognitionMenu : public QMenu {
    Q_OBJECT

public:
    RecognitionMenu(session::Session& session, QWidget* window);

private:
    /// The entries are in the order of the enumeration.
    template <typename Choice>
    void addOption(const QString& title, Choice scan::Options::*field,
                   const std::vector<widgets::ChoiceMenu::Entry>& entries);
    void addTracking();
    void addNextPuzzle();

    session::Session& session_;
};

} // namespace sudokucam::menus
