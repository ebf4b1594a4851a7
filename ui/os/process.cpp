#include "os/process.h"

#include <QByteArray>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

/// MinGW then expands *.jpg, which the shells of Windows leave to the program.
extern "C" int _dowildcard;
int _dowildcard = -1;
#else
#include <unistd.h>
#endif

namespace sudokucam::os {

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

bool isErrorOutputATerminal() {
    return isatty(fileno(stderr)) != 0;
}

void prepareProcess() {
#ifdef __MINGW32__
    // MinGW frees a thread's thread_local objects before it destroys them (GCC bug 83562), and Qt's JIT for
    // regular expressions has such an object.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN &&
        AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(fileno(stream), _O_BINARY);
    }
#endif
}

} // namespace sudokucam::os
