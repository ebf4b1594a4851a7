#include "hint_command.h"
#include "scan_command.h"
#include "solve_command.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include <iostream>

namespace sudokucam::cli {
namespace {

/// Each fault gets one message of our own; the decoders' would bury it.
void quietenLibraries() {
    QLoggingCategory::setFilterRules("*.warning=false");
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
}

ExitStatus scanWithQt(const ScanCommand& command, char** argv) {
    quietenLibraries();
    cv::setNumThreads(1);
    int argc = 1; // Qt would take some of our arguments for its own.
    if (!command.overlay) {
        const QCoreApplication application(argc, argv);
        return run(command);
    }
    // The overlay needs fonts, but no display and no desktop theme.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(argc, argv);
    return run(command);
}

ExitStatus runProgram(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        arguments << QString::fromLocal8Bit(argv[index]);
    }
    const Command command = parseArguments(arguments);
    if (const auto* scan = std::get_if<ScanCommand>(&command)) {
        return scanWithQt(*scan, argv);
    }
    if (const auto* solve = std::get_if<SolveCommand>(&command)) {
        return run(*solve);
    }
    if (const auto* hint = std::get_if<HintCommand>(&command)) {
        return run(*hint);
    }
    std::cout << std::get<PrintCommand>(command).text.toStdString();
    return ExitStatus::solved;
}

} // namespace
} // namespace sudokucam::cli

int main(int argc, char** argv) {
    namespace cli = sudokucam::cli;
    std::ios::sync_with_stdio(false);
    try {
        const cli::ExitStatus status = cli::runProgram(argc, argv);
        if (std::cout.flush()) {
            return static_cast<int>(status);
        }
        cli::printMessage(cli::Text::tr("the results cannot be written to standard output"));
    } catch (const cli::UsageError& error) {
        cli::printMessage(error.what());
        std::cerr << cli::Text::tr("Try 'sudokucam-cli --help'.").toStdString() << '\n';
    } catch (const std::exception& error) {
        cli::printMessage(error.what());
    }
    return static_cast<int>(cli::ExitStatus::badInput);
}
