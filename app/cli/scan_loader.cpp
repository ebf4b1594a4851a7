#include "scan_module.h"

#ifdef SUDOKUCAM_SCAN_MODULE
#include <dlfcn.h>
#endif

namespace sudokucam::cli {

#ifdef SUDOKUCAM_SCAN_MODULE
namespace {

/// OpenCV may link OpenBLAS, which allocates 128 MB for each thread when loaded, and retries for ever if that
/// fails. So limit it to one thread, check that the memory is available, and load OpenCV first. Loading it
/// first is also faster, as its symbols are then looked up in fewer libraries.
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
    // QLibrary would not search this program's RPATH.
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
