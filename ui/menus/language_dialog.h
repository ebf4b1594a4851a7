#pragma once

#include <QInputDialog>

namespace sudokucam::session {
class SettingsStore;
}

namespace sudokucam::menus {

/// Stores the choice of a language. Putting it into effect is left to whoever owns the window.
class LanguageDialog : public QInputDialog {
    Q_OBJECT

public:
    /// Deletes itself when it is closed.
    LanguageDialog(session::SettingsStore& settings, QWidget* window);
};

} // namespace sudokucam::menus
