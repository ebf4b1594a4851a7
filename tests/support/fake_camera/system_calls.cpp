#include "fake_camera/system_calls.h"

#include "fake_camera/device.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <cstdarg>

namespace sudokucam::fake_camera {
namespace {

struct Bus {
    std::mutex mutex;
    std::vector<std::shared_ptr<Device>> devices;
};

/// Never destroyed: libraries open and close files before main and after it.
Bus& bus() {
    static Bus& only = *new Bus; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    return only;
}

template <typename Predicate>
std::shared_ptr<Device> findDevice(Predicate matches) {
    const std::lock_guard lock(bus().mutex);
    const auto found = std::find_if(bus().devices.begin(), bus().devices.end(), matches);
    return found == bus().devices.end() ? nullptr : *found;
}

std::shared_ptr<Device> deviceAt(const char* path) {
    return findDevice([path](const auto& device) {
        std::error_code noSuchFile;
        return std::filesystem::weakly_canonical(device->path(), noSuchFile) ==
               std::filesystem::canonical(path, noSuchFile);
    });
}

std::shared_ptr<Device> deviceOf(int descriptor) {
    return descriptor < 0 ? nullptr
                          : findDevice([descriptor](const auto& device) { return device->has(descriptor); });
}

/// The C library's own function, or a sanitizer's wrapper of it.
template <typename Function>
Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

/// Null unless the descriptor is a fake camera's.
void* mapBuffer(int descriptor, size_t length, off_t offset) {
    const auto device = deviceOf(descriptor);
    if (!device) {
        return nullptr;
    }
    void* memory = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    device->noteMapping(descriptor, offset, memory);
    return memory;
}

/// Converts a negative errno, as the kernel returns it, to -1 with `errno` set.
int withErrno(int result) {
    if (result >= 0) {
        return result;
    }
    errno = -result;
    return -1;
}

} // namespace

void attach(const std::shared_ptr<Device>& device) {
    const std::lock_guard lock(bus().mutex);
    bus().devices.push_back(device);
}

void detach(const std::shared_ptr<Device>& device) {
    const std::lock_guard lock(bus().mutex);
    std::erase(bus().devices, device);
}

// The assembler names make these the process's open, close, ioctl and mmap, without conflicting with the
// declarations in the C library's headers, which differ with _FORTIFY_SOURCE.
int fakeOpen(const char* path, int flags, ...) asm("open");
[[gnu::alias("open")]] int fakeOpen64(const char* path, int flags, ...) asm("open64");
int fakeClose(int descriptor) asm("close");
int fakeIoctl(int descriptor, unsigned long request, ...) asm("ioctl");
void* fakeMmap(void* address, size_t length, int protection, int flags, int descriptor,
               off_t offset) asm("mmap");

int fakeOpen(const char* path, int flags, ...) {
    if (const auto device = deviceAt(path)) {
        return withErrno(device->open());
    }
    va_list rest;
    va_start(rest, flags);
    const bool hasMode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = hasMode ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return original<int(const char*, int, ...)>("open")(path, flags, mode);
}

int fakeClose(int descriptor) {
    if (const auto device = deviceOf(descriptor)) {
        device->forget(descriptor);
    }
    return original<int(int)>("close")(descriptor);
}

int fakeIoctl(int descriptor, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (const auto device = deviceOf(descriptor)) {
        return withErrno(device->control(descriptor, request, argument));
    }
    return original<int(int, unsigned long, ...)>("ioctl")(descriptor, request, argument);
}

// Sanitizers map plain memory while they start, when no instrumented code may run yet.
__attribute__((no_sanitize("address", "thread"))) void* fakeMmap(void* address, size_t length, int protection,
                                                                 int flags, int descriptor, off_t offset) {
    auto* map = reinterpret_cast<decltype(&fakeMmap)>(dlsym(RTLD_NEXT, "mmap"));
    void* buffer = descriptor < 0 ? nullptr : mapBuffer(descriptor, length, offset);
    return buffer != nullptr ? buffer : map(address, length, protection, flags, descriptor, offset);
}

} // namespace sudokucam::fake_camera
