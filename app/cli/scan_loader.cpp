#include "scan_module.h"

#ifdef SUDOKUCAM_SCAN_MODULE
#include <dlfcn.h>
#endif

namespace sudokucam::cli {

#ifdef SUDOKUCAM_SCAN_MODULE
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

} // namespace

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
#else
ExitStatus loadAndScan(const ScanCommand& command, char** argv) {
    return sudokucamScan(command, argv);
}
#endif

} // namespace sudokucam::cli
