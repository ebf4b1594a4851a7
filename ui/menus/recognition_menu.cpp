#include "menus/recognition_menu.h"

#include "session/puzzle_choice.h"
#include "session/session.h"
#include "widgets/actions.h"

namespace sudokucam::menus {

RecognitionMenu::RecognitionMenu(session::Session& session, QWidget* window)
    : QMenu(tr("&Recognition"), window), session_(session) {
    addOption(tr("&Finder"), &scan::Options::finder,
              {{tr("&Auto"), tr("By its lines, and failing that by its cells")},
               {tr("&Hough Lines"), tr("Find the grid by its lines alone")},
               {tr("&Cells"), tr("Find the grid by its cells alone")}});
    addOption(tr("&Reader"), &scan::Options::reader,
              {{tr("&Auto"), tr("Zone densities, with a second opinion where they are in doubt")},
               {tr("&Zones"), tr("Read each digit by the ink in its 5 × 5 zones")},
               {tr("&Network"), tr("Read each digit with a neural network")},
               {tr("&Shapes"), tr("Read each digit by features of its shape")}});
    addOption(tr("R&ules"), &scan::Options::rules,
              {{tr("&Auto"), tr("As the page shows them")},
               {tr("&Classic"), tr("Each digit once in every row, column and box")},
               {tr("&Diagonal"), tr("Sudoku X: each digit once on both diagonals too")},
               {tr("&Jigsaw"), tr("Each digit once in every piece between thick walls")},
               {tr("&Windoku"), tr("Each digit once in four more boxes too, shaded or not")},
               {tr("&Killer"), tr("The digits of each cage add up to its sum")}});
    addTracking();
    addSeparator();
    addNextPuzzle();
    addSeparator();
    connect(widgets::addCommand(*this, tr("Reset to &Auto"), {},
                                tr("Let SudokuCam choose, and track between frames")),
            &QAction::triggered, this, [this] { session_.setRecognition({}); });
}

template <typename Choice>
void RecognitionMenu::addOption(const QString& title, Choice scan::Options::*field,
                                const std::vector<widgets::ChoiceMenu::Entry>& entries) {
    auto* menu = new widgets::ChoiceMenu(*this, title, entries, [this, field](int index) {
        scan::Options options = session_.recognition();
        options.*field = static_cast<Choice>(index);
        session_.setRecognition(options);
    });
    widgets::follow(session_, *menu,
                    [this, menu, field] { menu->check(static_cast<int>(session_.recognition().*field)); });
}

void RecognitionMenu::addTracking() {
    QAction* action =
        widgets::addToggle(*this, tr("&Track Between Frames"), {},
                           tr("Follow the grid and add up what is seen; when off, each frame stands alone"));
    widgets::follow(session_, *action, [this, action] { action->setChecked(session_.recognition().track); });
    connect(action, &QAction::triggered, this, [this](bool on) {
        scan::Options options = session_.recognition();
        options.track = on;
        session_.setRecognition(options);
    });
}

void RecognitionMenu::addNextPuzzle() {
    QAction* action = widgets::addCommand(*this, tr("&Next Puzzle"), Qt::Key_N,
                                          tr("Make another grid the main puzzle, as a click on it does"));
    const auto next = [this] {
        const auto shown = session_.snapshot();
        return shown ? session::nextPuzzle(shown->scanned->result) : std::nullopt;
    };
    widgets::follow(session_, *action, [action, next] { action->setEnabled(next().has_value()); });
    connect(action, &QAction::triggered, this, [this, next] {
        if (const auto id = next()) {
            session_.setMainPuzzle(*id);
        }
    });
}

} // namespace sudokucam::menus
