#include "session/settings_store.h"

namespace sudokucam::session {

SettingsStore::SettingsStore(QString path) : file_(std::move(path), {std::not_fn(isOfLaterFormat)}) {
    settings_ = settingsFromJson(file_.read().bytes);
    connect(&file_, &store::StoredFile::errorChanged, this, [this] {
        if (!file_.error().isEmpty()) {
            emit saveFailed(tr("Your settings cannot be saved. %1").arg(file_.error()));
        }
    });
}

} // namespace sudokucam::session
