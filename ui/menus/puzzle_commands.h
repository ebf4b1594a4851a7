#pragma once

#include "formats/format_table.h"
#include "game/game_model.h"
#include "store/job_queue.h"
#include "widgets/file_dialog.h"
#include "wording/message.h"

#include <QObject>

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::menus {

/// Getting the board's puzzle in and out: the list chooser, copy, save, export and print.
class PuzzleCommands : public QObject {
    Q_OBJECT

public:
    PuzzleCommands(session::Session& session, session::SettingsStore& settings, QWidget& window);

    void copyClues();
    void copyAs(const formats::Format& format);
    /// The dialog offers every format that can hold the puzzle, or just `only`.
    void save(const formats::Format* only = nullptr);
    void exportPdf();
    void print();

signals:
    void announced(const sudokucam::wording::Message& message);
    /// A puzzle was put on the board from text.
    void opened();

private:
    using Contents = std::function<QByteArray(const QString& suffix)>;

    /// The first of `kinds` is the default.
    void askAndWrite(const QString& title, const std::vector<widgets::FileKind>& kinds,
                     const Contents& contents);

    game::GameModel& gameModel_;
    session::SettingsStore& settings_;
    QWidget& window_;
    store::JobQueue disk_;
};

} // namespace sudokucam::menus
