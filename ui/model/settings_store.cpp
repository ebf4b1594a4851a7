#include "model/settings_store.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <utility>

namespace sudokucam::model {
namespace {

constexpr qint64 kMostSettingsBytes = 1 << 20;

} // namespace

SettingsStore::SettingsStore(QString path) : path_(std::move(path)) {
    if (QFile file(path_); file.open(QIODevice::ReadOnly)) {
        settings_ = settingsFromJson(file.read(kMostSettingsBytes));
    }
}

void SettingsStore::save() {
    disk_.add([this, path = path_, json = toJson(settings_)]() -> DiskQueue::Sequel {
        QDir().mkpath(QFileInfo(path).path());
        QSaveFile file(path);
        // Qt 6.4's commit overlooks a failure of its own flush, as on a full disk.
        if (file.open(QIODevice::WriteOnly) && file.write(json) == json.size() && file.flush() &&
            file.commit()) {
            return {};
        }
        return [this, cause = file.errorString()] {
            if (!std::exchange(hasFailed_, true)) {
                emit saveFailed(tr("Your settings will not be remembered. %1: %2").arg(path_, cause));
            }
        };
    });
}

} // namespace sudokucam::model
