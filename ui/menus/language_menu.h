#pragma once

#include <QMenu>

namespace sudokucam::session {
class SettingsStore;
}

namespace sudokucam::menus {

/// Stores the choice of a language. Putting it into effect is left to whoever owns the window.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(session::SettingsStore& settings, QWidget* parent);

signals:
    void chosen();
};

} // namespace sudokucam::menus
