#pragma once

#include "model/disk_queue.h"
#include "model/message.h"
#include "window/file_dialog.h"

#include <QObject>

class QMenu;

namespace sudokucam::model {
class Session;
class SettingsStore;
class Workbench;
} // namespace sudokucam::model

namespace sudokucam::window {

/// Getting the board's puzzle in and out: the list chooser, copy, save, export and print.
class PuzzleCommands : public QObject {
    Q_OBJECT

public:
    PuzzleCommands(model::Session& session, model::SettingsStore& settings, QWidget& window);

    void addTo(QMenu& menu);

signals:
    void announced(const sudokucam::model::Message& message);
    /// A puzzle was put on the board from text.
    void opened();

private:
    using Contents = std::function<QByteArray(const QString& suffix)>;

    void copy();
    void save();
    void exportPdf();
    void print();
    /// The usual kind comes first.
    void askAndWrite(const QString& title, const std::vector<FileKind>& kinds, const Contents& contents);

    model::Workbench& workbench_;
    model::SettingsStore& settings_;
    QWidget& window_;
    model::DiskQueue disk_;
};

} // namespace sudokucam::window
