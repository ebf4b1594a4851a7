#include "widgets/actions.h"

#include "session/session.h"

#include <QMenu>

namespace sudokucam::widgets {

QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip) {
    QAction* action = menu.addAction(text);
    action->setShortcut(shortcut);
    action->setAutoRepeat(false);
    action->setStatusTip(tip);
    return action;
}

QAction* addToggle(QMenu& menu, const QString& text, const QKeySequence& shortcut, const QString& tip) {
    QAction* action = addCommand(menu, text, shortcut, tip);
    action->setCheckable(true);
    return action;
}

void refreshOnChange(const session::Session& session, const QObject& control,
                     const std::function<void()>& refresh) {
    refresh();
    QObject::connect(&session, &session::Session::changed, &control, refresh);
}

} // namespace sudokucam::widgets
