#include "session/settings_store.h"

namespace sudokucam::session {

SettingsStore::SettingsStore(QString path)
    : file_(std::move(path), {std::not_fn(isOfLaterFormat), mergeSettings}) {
    const QByteArray stored = file_.read().bytes;
    settings_ = settingsFromJson(stored);
    if (holdsSecret(stored)) {
        file_.update([json = toJson(settings_)] { return json; });
    }
    connect(&file_, &store::StoredFile::errorChanged, this, [this] {
        if (!file_.error().isEmpty()) {
            emit saveFailed(tr("Your settings cannot be saved. %1").arg(file_.error()));
        }
    });
}

} // namespace sudokucam::session
