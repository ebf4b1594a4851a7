#include "menus/language_menu.h"

#include "language/language.h"
#include "session/settings_store.h"

#include <QActionGroup>

namespace sudokucam::menus {

LanguageMenu::LanguageMenu(session::SettingsStore& settings, QWidget* parent)
    : QMenu(tr("&Language"), parent) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& code) {
        QAction* action = group->addAction(addAction(name));
        action->setCheckable(true);
        action->setChecked(code.isEmpty() || code == settings.current().language);
        connect(action, &QAction::triggered, this, [this, &settings, code] {
            settings.set(&session::Settings::language, code);
            emit chosen();
        });
    };
    add(tr("System Language"), {});
    addSeparator();
    for (const QString& code : language::available()) {
        add(language::nativeName(code), code);
    }
}

} // namespace sudokucam::menus
