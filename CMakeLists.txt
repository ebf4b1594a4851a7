cmake_minimum_required(VERSION 3.22)
project(SudokuCam VERSION 0.1.0 DESCRIPTION "Solves the sudoku in front of the webcam" LANGUAGES CXX)

option(SUDOKUCAM_TESTS "Build the tests, the benchmarks and the trainer" OFF)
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
# The libraries also go into a module; see app/cli. Nothing replaces their functions, so they may be inlined.
add_compile_options(-fPIC -fno-semantic-interposition)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Both take a version as a demand for that major version, so the least one is checked apart.
find_package(OpenCV REQUIRED COMPONENTS core dnn imgproc)
find_package(Eigen3 REQUIRED NO_MODULE)
if(OpenCV_VERSION VERSION_LESS 4.5 OR Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "OpenCV 4.5 and Eigen 3.4 or later are needed, not ${OpenCV_VERSION} and ${Eigen3_VERSION}")
endif()
find_package(Qt6 6.2 REQUIRED COMPONENTS Core DBus Gui Network PrintSupport Widgets)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

include(GNUInstallDirs)
include(cmake/Modules.cmake)
include(cmake/QuickBuilds.cmake)
include(cmake/Processors.cmake)

# Each may use only those before it.
foreach(folder
        core/puzzle core/solve core/hints core/notation
        core/mesh core/find core/digits core/page core/verdict core/scan
        ui/store ui/formats ui/media ui/synth ui/capture ui/pipeline ui/game ui/wording ui/overlay ui/explain
        ui/session ui/widgets ui/board ui/menus ui/window
        app/cli app/desktop)
    add_subdirectory(${folder})
endforeach()
include(cmake/Install.cmake)

if(SUDOKUCAM_TESTS)
    find_package(OpenCV REQUIRED COMPONENTS imgcodecs videoio)
    add_subdirectory(app/scenes)
    add_subdirectory(app/train)
    enable_testing()
    add_subdirectory(tests)
endif()
