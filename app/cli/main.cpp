#include "hint_command.h"
#include "scan_module.h"
#include "solve_command.h"

#include <dlfcn.h>
#include <iostream>

namespace sudokucam::cli {
namespace {

/// OpenCV may bring in OpenBLAS, which takes 128 MB for each thread as it is loaded, and tries for ever if it
/// cannot. So it gets one thread, and is loaded first, once there is known to be room. That is quicker too,
/// as its symbols are then sought in few libraries.
void loadOpenCv() {
    constexpr std::size_t kRoomBytes = 256 << 20;
    qputenv("OPENBLAS_NUM_THREADS", "1");
    qputenv("OMP_NUM_THREADS", "1");
    void* const room = ::operator new(kRoomBytes, std::nothrow);
    if (room == nullptr) {
        throw std::runtime_error(Text::tr("the scanner cannot be loaded: memory ran out").toStdString());
    }
    ::operator delete(room);
    dlopen(SUDOKUCAM_OPENCV_LIBRARY, RTLD_LAZY);
}

ExitStatus loadAndScan(const ScanCommand& command, char** argv) {
    loadOpenCv();
    // QLibrary would not look along this program's run path.
    void* const module = dlopen(SUDOKUCAM_SCAN_MODULE, RTLD_LAZY);
    void* const entry = module == nullptr ? nullptr : dlsym(module, "sudokucamScan");
    if (entry == nullptr) {
        throw std::runtime_error(Text::tr("the scanner cannot be loaded: %1").arg(dlerror()).toStdString());
    }
    return reinterpret_cast<decltype(&sudokucamScan)>(entry)(command, argv);
}

ExitStatus runProgram(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        arguments << QString::fromLocal8Bit(argv[index]);
    }
    const Command command = parseArguments(arguments);
    if (const auto* scan = std::get_if<ScanCommand>(&command)) {
        return loadAndScan(*scan, argv);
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
