#include "desktop/arguments.h"
#include "os/process.h"
#include "overlay/canvas.h"
#include "session/locations.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "window/window_host.h"

#include <QApplication>

#include <cstdlib>
#include <iostream>

namespace sudokucam::desktop {
namespace {

constexpr int kBadUsage = 2;

struct StartText {
    Q_DECLARE_TR_FUNCTIONS(StartText)
};

int refuseToStart(const QString& reason) {
    std::cerr << "sudokucam: " << reason.toStdString() << '\n';
    return kBadUsage;
}

void openFirstSource(session::Feed& feed, const Arguments& arguments) {
    if (arguments.file) {
        feed.openFile(*arguments.file);
    } else if (arguments.cameraPath) {
        feed.openCamera({*arguments.cameraPath, {}});
    } else if (arguments.address) {
        feed.openAddress(*arguments.address);
    } else if (arguments.demo) {
        feed.openDemo();
    } else {
        feed.openUsualCamera();
    }
}

int runWindow(int argc, char** argv, const Arguments& arguments) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("SudokuCam");
    QApplication::setDesktopFileName("app.sudokucam.SudokuCam");
    QApplication::setApplicationVersion(SUDOKUCAM_VERSION);

    overlay::addShippedFonts();

    const session::Locations locations = session::Locations::standard();
    session::SettingsStore settings(locations.settingsFile);
    session::Session session(settings, locations.deviceFolder, locations.boardFile);
    const window::WindowHost host(session, settings,
                                  arguments.snapshotFolder.value_or(locations.snapshotFolder));
    if (arguments.screen) {
        host.window().scanScreen();
    } else {
        openFirstSource(session.feed(), arguments);
        host.window().show();
    }
    return QApplication::exec();
}

int run(int argc, char** argv) {
    os::prepareProcess();
    QStringList words;
    for (int index = 0; index < argc; ++index) {
        words << QString::fromLocal8Bit(argv[index]);
    }
    Arguments arguments;
    try {
        arguments = parseArguments(words);
    } catch (const UsageError& error) {
        return refuseToStart(error.what() + ('\n' + StartText::tr("See sudokucam --help.")));
    }
    if (arguments.help || arguments.version) {
        std::cout << (arguments.help ? usageText().toStdString() : "sudokucam " SUDOKUCAM_VERSION "\n")
                  << std::flush;
        return EXIT_SUCCESS;
    }
    // Qt would abort, with advice to reinstall the program.
    if (!arguments.namesDisplay && !os::hasDisplay()) {
        return refuseToStart(
            StartText::tr("There is no display to open a window on. sudokucam-cli needs none."));
    }
    return runWindow(argc, argv, arguments);
}

} // namespace
} // namespace sudokucam::desktop

int main(int argc, char** argv) {
    // Everything is saved by now. Skip static destructors, since a thread stuck in a camera driver could wake
    // and use the destroyed objects.
    std::_Exit(sudokucam::desktop::run(argc, argv));
}
