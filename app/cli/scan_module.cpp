#include "scan_module.h"

#include "overlay/canvas.h"
#include "scan_command.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <opencv2/core.hpp>
#include <opencv2/core/utils/logger.hpp>

sudokucam::cli::ExitStatus sudokucamScan(const sudokucam::cli::ScanCommand& command, char** argv) {
    // Each fault gets one message of our own; the decoders' would bury it.
    QLoggingCategory::setFilterRules("*.warning=false");
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    cv::setNumThreads(1);

    int argc = 1; // Qt would take some of our arguments for its own.
    if (!command.overlay) {
        const QCoreApplication application(argc, argv);
        return run(command);
    }
// The overlay needs fonts, but no display and no desktop theme.
#ifdef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "windows"); // its offscreen one knows no fonts
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false); // on Windows, Qt 6.4 would crash
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QGuiApplication application(argc, argv);
    sudokucam::overlay::addShippedFonts();
    return run(command);
}
