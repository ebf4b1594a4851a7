#pragma once

#include "session/settings.h"
#include "store/stored_file.h"

#include <QObject>

namespace sudokucam::session {

/// The settings and their file, which is written at each change.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// Blocks while it reads the file, so construct it before the window.
    explicit SettingsStore(QString path);

    [[nodiscard]] const Settings& current() const { return settings_; }

    template <typename Value, typename Argument>
    void set(Value Settings::*field, const Argument& value) {
        if (settings_.*field != value) {
            settings_.*field = value;
            file_.update([json = toJson(settings_)] { return json; });
        }
    }

signals:
    /// Emitted once, and not again until a save has succeeded.
    void saveFailed(const QString& message);

private:
    Settings settings_;
    store::StoredFile file_;
};

} // namespace sudokucam::session
