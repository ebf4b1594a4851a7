#include "session/settings_store.h"

namespace sudokucam::session {

SettingsStore::SettingsStore(QString path) : file_(std::move(path)) {
    settings_ = settingsFromJson(file_.read().value_or(QByteArray()));
    connect(&file_, &store::StoredFile::writeFailed, this, [this](const QString& error) {
        emit saveFailed(tr("Your settings will not be remembered. %1").arg(error));
    });
}

} // namespace sudokucam::session
