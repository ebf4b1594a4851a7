#include "model/settings_store.h"

namespace sudokucam::model {

SettingsStore::SettingsStore(QString path) : file_(std::move(path)) {
    settings_ = settingsFromJson(file_.read().value_or(QByteArray()));
    connect(&file_, &StoredFile::writeFailed, this, [this](const QString& error) {
        emit saveFailed(tr("Your settings will not be remembered. %1").arg(error));
    });
}

} // namespace sudokucam::model
