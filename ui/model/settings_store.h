#pragma once

#include "model/disk_queue.h"
#include "model/settings.h"

#include <QObject>

namespace sudokucam::model {

/// The settings and their file. Each change is written at once and atomically, so a crash loses nothing.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// Reads the file, so make it before there is a window to keep waiting.
    explicit SettingsStore(QString path);

    [[nodiscard]] const Settings& current() const { return settings_; }

    template <typename Value, typename Argument>
    void set(Value Settings::*field, const Argument& value) {
        if (settings_.*field != value) {
            settings_.*field = value;
            save();
        }
    }

signals:
    /// At most once in a run.
    void saveFailed(const QString& message);

private:
    void save();

    QString path_;
    Settings settings_;
    bool hasFailed_ = false;
    DiskQueue disk_;
};

} // namespace sudokucam::model
