#include "hint_command.h"
#include "os/process.h"
#include "scan_module.h"
#include "solve_command.h"

#include <iostream>

namespace sudokucam::cli {
namespace {

ExitStatus runProgram(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        arguments << QString::fromLocal8Bit(argv[index]);
    }
    const Command command = parseArguments(arguments);
    if (const auto* files = std::get_if<ScanCommand>(&command)) {
        return loadAndScan(*files, argv);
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
    sudokucam::os::prepareProcess();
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
