cmake_minimum_required(VERSION 3.22)
project(SudokuCam VERSION 1.0.0 DESCRIPTION "Solves the sudoku in front of the webcam" LANGUAGES CXX)

option(SUDOKUCAM_TESTS "Build the tests, the benchmarks and the trainer" OFF)
option(SUDOKUCAM_CORE_ONLY "Build only core, which needs no Qt" OFF)
option(SUDOKUCAM_DBUS "Use D-Bus if it is found, for pictures of the screen under Wayland" ON)
option(SUDOKUCAM_HEIC "Use libheif if it is found, for HEIC and AVIF" ON)
option(SUDOKUCAM_QT_CAMERA "Reach cameras through Qt Multimedia even on Linux" OFF)
option(SUDOKUCAM_FUZZ "Link the fuzzer with libFuzzer; needs Clang" OFF)
option(SUDOKUCAM_WERROR "Treat compiler warnings as errors" OFF)
# Parsing Qt and OpenCV takes most of a build. So names in unnamed namespaces must be unique within a folder.
option(CMAKE_UNITY_BUILD "Compile a folder's sources together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Sources compiled together; 0 for a whole folder")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Both take a version as a demand for that major version, so the least one is checked apart.
find_package(OpenCV REQUIRED COMPONENTS core dnn imgproc)
find_package(Eigen3 REQUIRED NO_MODULE)
if(OpenCV_VERSION VERSION_LESS 4.5 OR Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "OpenCV 4.5 and Eigen 3.4 or later are needed, not ${OpenCV_VERSION} and ${Eigen3_VERSION}")
endif()
find_package(Threads REQUIRED)
if(NOT SUDOKUCAM_CORE_ONLY)
    find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Network PrintSupport Widgets)
    find_package(PkgConfig REQUIRED)
endif()

string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux LINUX) # CMake sets it only from 3.25 on
include(GNUInstallDirs)
include(cmake/Compilers.cmake)
include(cmake/Modules.cmake)
include(cmake/QuickBuilds.cmake)
include(cmake/Processors.cmake)

# Each may use only those before it.
set(folders
    core/simd core/puzzle core/solve core/hints core/notation
    core/mesh core/find core/digits core/page core/verdict core/scan
    ui/os ui/language ui/store ui/formats ui/media ui/synth ui/capture ui/pipeline ui/game ui/wording ui/overlay
    ui/explain ui/session ui/widgets ui/board ui/menus ui/window
    app/cli app/desktop)
if(SUDOKUCAM_TESTS)
    list(APPEND folders app/scenes app/train)
endif()
if(SUDOKUCAM_CORE_ONLY)
    list(FILTER folders INCLUDE REGEX "^core/")
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()

if(WIN32 AND NOT SUDOKUCAM_CORE_ONLY)
    include(packaging/windows/Install.cmake)
elseif(LINUX AND NOT SUDOKUCAM_CORE_ONLY)
    include(cmake/Install.cmake)
endif()
if(SUDOKUCAM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
